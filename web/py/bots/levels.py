"""The difficulties, from the weakest up."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
        counted_line: Callable[[Position, Dice], int],
        plain_line: Callable[[Position, Dice], int | None] | None = None,
        timed: bool = False,
    ) -> None:
        self.name = name
        self.counted_line = counted_line
        self.plain_line = plain_line or counted_line
        self.searches = plain_line is not None
        self.timed = timed


LEVELS = (
    Level("easy", easy.choose_line),
    Level("medium", medium.choose_line),
    Level("hard", hard.counted_line, hard.plain_line),
    Level("master", hard.counted_line, master.plain_line, timed=True),
)


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level.name == name:
            return level
    names = ", ".join(level.name for level in LEVELS)
    raise ValueError(f"there is no level {name!r}: choose from {names}")
