"""Grading a level on a solved position, the same way in CPython and in the worker."""

from time import monotonic
from typing import Any, NamedTuple

from bots.dice import Dice
from bots.search.steps import Steps
from bots.search.thinker import Thinker
from rules.board import board_of
from rules.position import Position


class Grade(NamedTuple):
    """`kept` says whether the line chosen keeps the win or the draw."""

    stage: str
    kept: bool
    nodes: int
    seconds: float


def stage_of(row: dict[str, Any]) -> str:
    return f"{row['board']}:{row['stage']}"


def position_of(row: dict[str, Any]) -> Position:
    return Position.from_bits(board_of(row["board"]), row["bits"], *row["score"])


def grade(level_name: str, row: dict[str, Any], seconds: float, seed: int = 0) -> Steps[Grade]:
    """Grades one row of the positions file, starting from empty tables."""
    thinker = Thinker()
    started = monotonic()
    lines = yield from thinker.choose(level_name, position_of(row), Dice(seed), seconds)
    return Grade(stage_of(row), lines[0] in row["keep"], thinker.nodes, monotonic() - started)
