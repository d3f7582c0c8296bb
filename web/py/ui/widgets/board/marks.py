"""Draws marks over a board, each above the one before. Only those that have changed are touched."""

from collections.abc import Callable, Sequence

from coach.marks import Mark
from formats.notation import point_name
from rules.board import Board
from ui.browser.dom import Element
from ui.widgets.board.drawing import HALF_BOX, line_path


class MarkLayer:
    def __init__(self, svg: Element, board: Board) -> None:
        self._layer = svg.querySelector(".overlay")
        self._board = board
        self._elements: dict[Mark, Element] = {}

    def render(self, marks: Sequence[Mark]) -> None:
        for mark in set(self._elements) - set(marks):
            self._elements.pop(mark).remove()
        below = None
        for mark in marks:
            if mark not in self._elements:
                shape, beside = _SHAPES[mark.kind](self._board, mark), below or self._layer
                beside.insertAdjacentHTML("afterend" if below else "afterbegin", shape)
                self._elements[mark] = below.nextSibling if below else beside.firstChild
            below = self._elements[mark]


def _suggested(board: Board, mark: Mark) -> str:
    return f'<path class="suggested" d="{line_path(board, mark.places[0])}"/>'


def _safe(board: Board, mark: Mark) -> str:
    dash = "m-13 0h26" if board.is_horizontal(mark.places[0]) else "m0-13v26"
    return f'<path class="safe" d="M{_at(board.line_centre(mark.places[0]))}{dash}"/>'


def _chain(board: Board, mark: Mark) -> str:
    centres = [board.box_centre(box) for box in mark.places]
    path = "L".join(map(_at, centres)) + ("Z" if mark.kind == "loop" else "h.01")
    disc = _disc(centres[len(centres) // 2], 23, mark.label)
    return f'<g class="{mark.kind}"><path d="M{path}"/>{disc}</g>'


def _value(board: Board, mark: Mark) -> str:
    """A win is a solid disc, a draw a ring and a loss bare, so that no colour is needed."""
    line, radius = mark.places[0], min(34, 16 + 2 * max(board.rows, board.columns))
    start = f'<g class="value {mark.kind}" data-value="{line}" style="font-size:{radius * 1.16}px">'
    return start + _disc(board.line_centre(line), radius, mark.label) + "</g>"


def _coordinates(board: Board, mark: Mark) -> str:
    across, down = 2 * board.columns, 2 * board.rows
    labels = [
        (x, x * HALF_BOX, down * HALF_BOX + 20, point_name(board, x, 0)[0])
        for x in range(across + 1)
    ]
    labels += [(y, -22, y * HALF_BOX, point_name(board, 0, y)[1:]) for y in range(down + 1)]
    # As large as fits in the margin.
    size = min(25, 7 + 3 * max(board.rows, board.columns))
    kinds = ("of-a-dot", "of-a-gap")
    texts = "".join(
        f'<text x="{x}" y="{y}" class="{kinds[index % 2]}">{label}</text>'
        for index, x, y, label in labels
    )
    return f'<g class="coordinates" font-size="{size}">{texts}</g>'


def _disc(centre: tuple[int, int], radius: int, label: str) -> str:
    x, y = centre[0] * HALF_BOX, centre[1] * HALF_BOX
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/><text x="{x}" y="{y}">{label}</text>'


def _at(point: tuple[int, int]) -> str:
    return f"{point[0] * HALF_BOX} {point[1] * HALF_BOX}"


_SHAPES: dict[str, Callable[[Board, Mark], str]] = {
    "suggested": _suggested,
    "safe": _safe,
    "coordinates": _coordinates,
}
_SHAPES.update(dict.fromkeys(("short", "long", "loop"), _chain))
_SHAPES.update(dict.fromkeys(("won", "level", "lost"), _value))
