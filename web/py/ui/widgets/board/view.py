"""A board on the page. It knows no rules, and patches only the nodes that changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.browser.dom import set_attribute
from ui.widgets.board.drawing import TRACES, board_markup, lines_path

if TYPE_CHECKING:
    from rules.board import Board
    from rules.game import Game, Stroke
    from ui.browser.dom import Element


class BoardView:
    def __init__(self, place: Element, board: Board) -> None:
        place.innerHTML = board_markup(board)
        self.board = board
        self.svg = place.firstElementChild
        self.lines = list(self.svg.querySelectorAll("[data-line]"))
        self.boxes = list(self.svg.querySelectorAll("[data-box]"))
        self._layers = {name: self.svg.querySelector(f".{name}") for name in TRACES + ("overlay",)}
        self._strokes: tuple[Stroke, ...] = ()

    def show(self, game: Game) -> None:
        """A single new line is drawn in a stroke; more than one appear at once."""
        old, new = self._strokes, game.strokes
        if new is old and old:
            return
        # A game that has only gone on still holds the very strokes that are on show.
        kept = len(old) if 0 < len(old) <= len(new) and old[-1] is new[len(old) - 1] else 0
        while kept < len(old) and kept < len(new) and _is_same(old[kept], new[kept]):
            kept += 1
        for stroke in old[kept:]:
            self.mark(stroke, drawn=False, fresh=False)
        for stroke in new[kept:]:
            self.mark(stroke, drawn=True, fresh=len(new) == kept + 1)
        self._strokes = new
        turn = [stroke.line for stroke in game.last_turn]
        self._trace("trail", turn[:-1])
        self._trace("band", turn[-1:])
        self.svg.setAttribute("data-turn", game.turn or "")

    def mark(self, stroke: Stroke, drawn: bool, fresh: bool) -> None:
        pen = stroke.pen if drawn else None
        boxes = [self.boxes[box] for box in stroke.boxes]
        for element in [self.lines[stroke.line]] + boxes:
            set_attribute(element, "data-pen", pen)
            element.toggleAttribute("data-fresh", fresh)
        for element in boxes:
            set_attribute(element.lastElementChild, "href", f"#mark-{pen}" if pen else None)

    def suggest(self, line: int | None) -> None:
        self._trace("suggested", [] if line is None else [line])

    def lay_over(self, markup: str) -> None:
        self._layers["overlay"].innerHTML = markup

    def _trace(self, layer: str, lines: list[int]) -> None:
        set_attribute(self._layers[layer], "d", lines_path(self.board, lines) or None)


def _is_same(one: Stroke, other: Stroke) -> bool:
    return one.line == other.line and one.pen == other.pen
