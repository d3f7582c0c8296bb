"""Which line a point or an arrow key means. It needs no browser."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from ui.board.drawing import MARGIN

if TYPE_CHECKING:
    from rules.board import Board


def nearest_line(board: Board, across: float, down: float) -> int | None:
    """The gap nearest to a point given in fractions of the sheet, or None off the sheet."""
    if not (0 <= across <= 1 and 0 <= down <= 1):
        return None
    margin = MARGIN / 100
    x = across * (board.columns + 2 * margin) - margin
    y = down * (board.rows + 2 * margin) - margin
    column = max(0, min(board.columns - 1, floor(x)))
    row = max(0, min(board.rows - 1, floor(y)))
    # Beyond the rim a distance is negative, so the side that was crossed wins.
    distances = [y - row, row + 1 - y, x - column, column + 1 - x]
    return board.box_lines[row * board.columns + column][distances.index(min(distances))]


def line_after_key(board: Board, line: int, key: str) -> int | None:
    """Left and right keep to a row of gaps; up and down go to the next row, across or upright."""
    x, y = board.line_centre(line)
    if key in ("ArrowUp", "ArrowDown"):
        y += 1 if key == "ArrowDown" else -1
        x += -1 if x % 2 or x == 2 * board.columns else 1
    elif key in ("ArrowLeft", "ArrowRight"):
        x += 2 if key == "ArrowRight" else -2
    elif key in ("Home", "End"):
        x = x % 2 if key == "Home" else 2 * board.columns - x % 2
    else:
        return None
    found = board.line_at(x, y)
    return line if found is None else found
