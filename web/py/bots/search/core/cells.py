"""The core's memory. Uncompiled, an array refuses a number that would not fit in it."""

from array import array
from collections.abc import Iterable

Wide = int


def shorts(values: int | Iterable[int]) -> "array[int]":
    """Of 16 bits each: so many zeros, or those values."""
    return _filled("h", values)


def ints(values: int | Iterable[int]) -> "array[int]":
    return _filled("i", values)


def wides(count: int) -> "array[Wide]":
    return _filled("q", count)


def _filled(code: str, values: int | Iterable[int]) -> "array[int]":
    return array(code, [0]) * values if isinstance(values, int) else array(code, values)
