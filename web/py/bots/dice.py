"""Seeded chance that is the same on CPython and MicroPython."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_WORD = 0xFFFFFFFF


class Dice:
    """A counter passed through a hash, so that neighbouring seeds have nothing in common."""

    def __init__(self, seed: int) -> None:
        self._counter = _scramble(seed & _WORD)

    def below(self, limit: int) -> int:
        self._counter = (self._counter + 0x9E3779B9) & _WORD
        return _scramble(self._counter) * limit >> 32

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]


def _scramble(word: int) -> int:
    for multiplier in (0x85EBCA6B, 0xC2B2AE35):
        word = (word ^ word >> 16) * multiplier & _WORD
    return word ^ word >> 16
