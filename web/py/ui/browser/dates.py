"""Dates by this device's calendar."""

import time

import js

from base.words import numerals


def today() -> int:
    """In days since 1970."""
    return int((int(time.time()) - 60 * js.Date.new().getTimezoneOffset()) // 86_400)


def date_text(seconds: int) -> str:
    # A large number reaches JavaScript whole only as a float.
    date = js.Date.new(seconds * 1000.0)
    return numerals(f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}")
