"""The difficulties, from the weakest up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from bots import easy, hard, master, medium

if TYPE_CHECKING:
    from collections.abc import Callable

    from bots.dice import Dice
    from rules.position import Position


class Level:
    """`plain_line` gives None where the search is needed; `counted_line` does without it.

    The search of a `timed` level is bounded by the clock, and any other by nodes.
    """

    def __init__(
        self,
        name: str,
        label: str,
        counted_line: Callable[[Position, Dice], int],
        plain_line: Callable[[Position, Dice], int | None] | None = None,
        timed: bool = False,
    ) -> None:
        self.name = name
        self.label = label
        self.counted_line = counted_line
        self.plain_line = plain_line or counted_line
        self.searches = plain_line is not None
        self.timed = timed


LEVELS = (
    Level("easy", say("Easy"), easy.choose_line),
    Level("medium", say("Medium"), medium.choose_line),
    Level("hard", say("Hard"), hard.counted_line, hard.plain_line),
    Level("master", say("Master"), hard.counted_line, master.plain_line, timed=True),
)
LEVEL_NAMES = tuple(level.name for level in LEVELS)


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level.name == name:
            return level
    names = ", ".join(LEVEL_NAMES)
    raise ValueError(f"there is no level {name!r}: choose from {names}")
