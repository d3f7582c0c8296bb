"""Which line a touch or an arrow key means. It needs no browser.

A point is (x, y) in boxes from the top left dot.
"""

from math import floor, sqrt
from typing import TypeAlias

from rules.board import Board
from ui.widgets.board.drawing import MARGIN

Point: TypeAlias = tuple[float, float]

RIM = MARGIN / 100
# A touch is on a dot within this many pixels, so far as the size of a box allows.
DOT_PIXELS = 14
LEAST_DOT, MOST_DOT = 0.12, 0.25
# How far a finger strays: in pixels, and in boxes where that is more. A stroke often overshoots.
STROKE_START, STROKE_BESIDE, STROKE_PAST = (5, 0.17), (7, 0.2), (7, 0.3)
SLIDE_START, SLIDE_END = (4, 0.12), (3, 0.1)
# A touch's misfit is the sum of the squares of its misses, each over how far a finger strays.
# One stroke in a thousand fits worse than this, and a stroke must fit best by the margin.
WORST_FIT, CLEAR_MARGIN = 18, 1
# A fingertip hides the whole of a box that is smaller than this, in pixels. There a stray stroke
# often looks like a slide, so a slide must fit that many times better.
SMALL_BOX, CAUTION = 40, 6
# In boxes. A touch with each end within SLACK of a gap's dots is a stroke, and one that moves
# less is none. A finger that goes WANDER farther than straight is looking for a gap.
SLACK, LONGEST_STROKE, WANDER = 0.36, 1.56, 0.6


class Aim:
    """One touch, from where it came down.

    A straight touch along a gap is a pen's stroke, and means the gap that it covers. Any other is a
    tap or a slide, and means the gap under the finger. One that could be either means nothing,
    until the finger `has_rested`.
    """

    def __init__(self, board: Board, start: Point, box_pixels: float) -> None:
        self.is_in_doubt = self.has_rested = False
        self._board = board
        self._box_pixels = box_pixels
        self._dot_radius = max(LEAST_DOT, min(MOST_DOT, DOT_PIXELS / box_pixels))
        self._start = self._last = start
        self._travelled = 0.0

    def pass_through(self, point: Point) -> None:
        if (step := distance(self._last, point)) > SLACK / 2:
            self._last, self._travelled = point, self._travelled + step

    def line_at(self, point: Point) -> int | None:
        under, moved = self._under(point), distance(self._start, point)
        self.is_in_doubt = False
        if self._travelled - moved > WANDER or moved > LONGEST_STROKE + 1:
            return under
        if moved < SLACK / 2 or (moved < SLACK and self._is_on_a_dot(self._start)):
            return None if self._is_on_a_dot(self._start) else under
        (misfit, line, is_clean), (next_best, _, _) = self._strokes(point)[:2]
        as_a_slide = self._misfit(_from_a_middle(self._start), SLIDE_START)
        as_a_slide += self._misfit(_from_a_middle(point), SLIDE_END)
        stands_out = misfit + 2 * CLEAR_MARGIN < next_best
        is_likeliest = stands_out and misfit + CLEAR_MARGIN < min(as_a_slide, WORST_FIT)
        if is_clean or (is_likeliest and line >= 0):
            return line
        caution = CAUTION if self._box_pixels < SMALL_BOX else 1
        is_a_slide = misfit > min(WORST_FIT, caution * (as_a_slide + CLEAR_MARGIN) + CLEAR_MARGIN)
        if is_a_slide or (line == under and stands_out):
            return under
        self.is_in_doubt = not self.has_rested
        return None if self.is_in_doubt else under

    def _under(self, point: Point) -> int | None:
        (x, y), board = point, self._board
        is_on_sheet = -RIM <= x <= board.columns + RIM and -RIM <= y <= board.rows + RIM
        return nearest_line(board, point) if is_on_sheet and not self._is_on_a_dot(point) else None

    def _strokes(self, end: Point) -> list[tuple[float, int, bool]]:
        """The likeliest first: its misfit, its line or -1, and whether it joins the dots."""
        start, strokes = self._start, []
        right, down = (1 if end[axis] > start[axis] else -1 for axis in (0, 1))
        for x in (floor(start[0]), floor(start[0]) + 1):
            for y in (floor(start[1]), floor(start[1]) + 1):
                miss, across, along = distance(start, (x, y)), end[0] - x, end[1] - y
                for line, length, beside in (
                    (self._board.line_at(2 * x + right, 2 * y), across * right, along),
                    (self._board.line_at(2 * x, 2 * y + down), along * down, across),
                ):
                    misfit = self._misfit(miss, STROKE_START) + self._misfit(beside, STROKE_BESIDE)
                    misfit += self._misfit(length - 1, STROKE_PAST)
                    is_clean = max(miss, distance((length, beside), (1, 0))) <= SLACK
                    if line is None or length > LONGEST_STROKE:
                        strokes.append((misfit, -1, False))
                    else:
                        strokes.append((0 if is_clean else misfit, line, is_clean))
        return sorted(strokes)

    def _misfit(self, miss: float, strays: tuple[int, float]) -> float:
        return (miss / max(strays[0] / self._box_pixels, strays[1])) ** 2

    def _is_on_a_dot(self, point: Point) -> bool:
        return distance(point, (round(point[0]), round(point[1]))) <= self._dot_radius


def nearest_line(board: Board, point: Point) -> int:
    x, y = point
    column = max(0, min(board.columns - 1, floor(x)))
    row = max(0, min(board.rows - 1, floor(y)))
    # Beyond the rim a distance is negative, so the side that was crossed wins.
    distances = [y - row, row + 1 - y, x - column, column + 1 - x]
    return board.box_lines[row * board.columns + column][distances.index(min(distances))]


def distance(one: Point, other: Point) -> float:
    return sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2)


def _from_a_middle(point: Point) -> float:
    """Of the nearest gap."""
    x, y = point
    return min(
        distance(point, (floor(x) + 0.5, round(y))), distance(point, (round(x), floor(y) + 0.5))
    )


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
