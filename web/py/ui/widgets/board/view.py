"""A board on the page. It knows no rules, and patches only the nodes that changed."""

from rules.board import Board
from rules.game import NO_SETUP, Game, Pen, Setup, Stroke
from ui.browser.dom import Element, set_attribute
from ui.widgets.board.drawing import PENCIL, TRACES, Ink, board_markup, lines_path


class BoardView:
    def __init__(self, place: Element, board: Board) -> None:
        place.innerHTML = f'<div class="viewport"><div>{board_markup(board)}</div></div>'
        self.board = board
        self.svg = place.querySelector("svg")
        self.lines = list(self.svg.querySelectorAll("[data-line]"))
        self.boxes = list(self.svg.querySelectorAll("[data-box]"))
        self._layers = {name: self.svg.querySelector(f".{name}") for name in TRACES}
        self._strokes: tuple[Stroke, ...] = ()
        self._setup = NO_SETUP

    def show(self, game: Game) -> None:
        """A single new line is drawn in a stroke; more than one appear at once."""
        old, new = self._strokes, game.strokes
        if new is old and old:
            return
        # A game that has only gone on still holds the very strokes that are on show.
        kept = len(old) if 0 < len(old) <= len(new) and old[-1] is new[len(old) - 1] else 0
        is_same_start = game.setup is self._setup
        while is_same_start and kept < min(len(old), len(new)) and _is_same(old[kept], new[kept]):
            kept += 1
        for stroke in old[kept:]:
            self._mark(stroke, None, fresh=False)
        if not is_same_start:
            self._set_up(game.setup)
        for stroke in new[kept:]:
            self._mark(stroke, stroke.pen, fresh=len(new) == kept + 1)
        self._strokes = new
        turn = [stroke.line for stroke in game.last_turn]
        self._trace("trail", turn[:-1])
        self._trace("band", turn[-1:])
        self.svg.setAttribute("data-turn", game.turn or "")

    def mark_line(self, line: int, ink: Ink | None, fresh: bool) -> None:
        set_attribute(self.lines[line], "data-pen", ink)
        self.lines[line].toggleAttribute("data-fresh", fresh)

    def mark_box(self, box: int, pen: Pen | None, fresh: bool) -> None:
        element = self.boxes[box]
        set_attribute(element, "data-pen", pen)
        element.toggleAttribute("data-fresh", fresh)
        set_attribute(element.lastElementChild, "href", f"#mark-{pen}" if pen else None)

    def _mark(self, stroke: Stroke, pen: Pen | None, fresh: bool) -> None:
        self.mark_line(stroke.line, pen, fresh)
        for box in stroke.boxes:
            self.mark_box(box, pen, fresh)

    def _set_up(self, setup: Setup) -> None:
        old, self._setup = self._setup, setup
        for line in set(old.lines) ^ set(setup.lines):
            self.mark_line(line, PENCIL if line in setup.lines else None, False)
        for box in set(old.owners) | set(setup.owners):
            self.mark_box(box, setup.owners.get(box), False)

    def _trace(self, layer: str, lines: list[int]) -> None:
        set_attribute(self._layers[layer], "d", lines_path(self.board, lines) or None)


def _is_same(one: Stroke, other: Stroke) -> bool:
    return one.line == other.line and one.pen == other.pen
