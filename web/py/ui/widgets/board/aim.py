"""Which line a touch or an arrow key means. It needs no browser.

A point is (x, y) in boxes from the top left dot.
"""

from __future__ import annotations

from math import floor, sqrt
from typing import TYPE_CHECKING

from ui.widgets.board.drawing import MARGIN

if TYPE_CHECKING:
    from rules.board import Board

    Point = tuple[float, float]

RIM = MARGIN / 100
# A touch is on a dot within this many pixels, so far as the size of a box allows.
DOT_PIXELS = 14
LEAST_DOT, MOST_DOT = 0.12, 0.25
# A stroke may miss either of its dots by this much, and is a stroke once it has gone this far.
SLACK = 0.36
# Past this, a stroke is nearer the far end of the next gap, and means neither.
LONGEST_STROKE = 1.5


class Aim:
    """One touch, from where it came down.

    From a dot it is a pen's stroke, and means the line along which it goes. From anywhere else,
    or once it has left the lines of that dot, it means the gap under the finger.
    """

    def __init__(self, board: Board, start: Point, box_pixels: float) -> None:
        self._board = board
        self._dot_radius = max(LEAST_DOT, min(MOST_DOT, DOT_PIXELS / box_pixels))
        self._dot = round(start[0]), round(start[1])
        self._miss = _from_a_dot(start)

    def line_at(self, point: Point) -> int | None:
        x, y = point
        if not (-RIM <= x <= self._board.columns + RIM and -RIM <= y <= self._board.rows + RIM):
            return None
        right, down = x - self._dot[0], y - self._dot[1]
        along, aside = max(abs(right), abs(down)), min(abs(right), abs(down))
        if self._miss <= self._dot_radius and aside <= SLACK and along <= 2 + SLACK:
            is_clear = max(SLACK, 2 * aside) <= along <= LONGEST_STROKE
            return self._line_towards(right, down) if is_clear else None
        if self._miss <= SLACK and (along - 1) ** 2 + aside**2 <= SLACK**2:
            return self._line_towards(right, down)
        return None if _from_a_dot(point) <= self._dot_radius else nearest_line(self._board, point)

    def _line_towards(self, right: float, down: float) -> int | None:
        x, y = 2 * self._dot[0], 2 * self._dot[1]
        if abs(right) > abs(down):
            return self._board.line_at(x + (1 if right > 0 else -1), y)
        return self._board.line_at(x, y + (1 if down > 0 else -1))


def nearest_line(board: Board, point: Point) -> int:
    x, y = point
    column = max(0, min(board.columns - 1, floor(x)))
    row = max(0, min(board.rows - 1, floor(y)))
    # Beyond the rim a distance is negative, so the side that was crossed wins.
    distances = [y - row, row + 1 - y, x - column, column + 1 - x]
    return board.box_lines[row * board.columns + column][distances.index(min(distances))]


def _from_a_dot(point: Point) -> float:
    x, y = point
    return sqrt((x - round(x)) ** 2 + (y - round(y)) ** 2)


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
