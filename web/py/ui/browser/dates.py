"""Dates by this device's calendar."""

import time

import js

from base.words import numerals


def now() -> int:
    """In seconds since 1970."""
    return int(time.time())


def today() -> int:
    """In days since 1970."""
    return int((now() - 60 * js.Date.new().getTimezoneOffset()) // 86_400)


def date_text(seconds: int) -> str:
    return numerals(iso_date(seconds))


def iso_date(seconds: int) -> str:
    # A large number reaches JavaScript whole only as a float.
    date = js.Date.new(seconds * 1000.0)
    return f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"
