"""Dates by this device's calendar."""

import time

import js

from base.words import numerals, say


def now() -> int:
    """In seconds since 1970."""
    return int(time.time())


def today() -> int:
    """In days since 1970."""
    return int((now() - 60 * js.Date.new().getTimezoneOffset()) // 86_400)


def civil(day: int) -> tuple[int, int, int]:
    """The year, the month from 1 and the date, of a day since 1970."""
    date = js.Date.new(day * 86_400_000.0)
    return date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()


def month_name(month: int) -> str:
    """Not every browser has its own in Nepali."""
    return say("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[month - 1]


def day_text(day: int) -> str:
    _, month, date = civil(day)
    return say("{date} {month}", date=date, month=month_name(month))


def date_text(seconds: int) -> str:
    return numerals(iso_date(seconds))


def iso_date(seconds: int) -> str:
    # A large number reaches JavaScript whole only as a float.
    date = js.Date.new(seconds * 1000.0)
    return f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"
