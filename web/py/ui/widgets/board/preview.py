"""The pale line under a finger. It is a layer above the board, and moving it repaints nothing."""

from rules.board import Board
from rules.game import Game
from ui.browser.dom import Element
from ui.widgets.board.aim import SMALL_BOX
from ui.widgets.board.drawing import HALF_BOX, MARGIN
from ui.widgets.board.lens import Lens

_MARKUP = """<svg class="preview" viewBox="-50 -50 100 100" aria-hidden="true">
<path d="M-50 0h100"/></svg>"""
_UNSEEN = "scale(0)"


class Preview:
    """It is one box in size, so a hundredth of it is one of the board's units."""

    def __init__(self, svg: Element, board: Board) -> None:
        svg.insertAdjacentHTML("afterend", _MARKUP)
        self._svg = svg
        self._board = board
        self._lens: Lens | None = None
        self._is_magnified = False
        self._line: int | None = None
        self._style = svg.nextElementSibling.style
        self._style.width = f"{10_000 / (100 * board.columns + 2 * MARGIN)}%"
        self._style.transform = _UNSEEN

    def magnify(self, game: Game, frame: tuple[float, float, float], from_above: bool) -> None:
        """Until `end`, if the boxes are small."""
        if frame[2] < SMALL_BOX:
            from ui.widgets.board.lens import Lens

            self._lens = self._lens or Lens(self._svg, self._board)
            self._lens.show(None)
            self._lens.open(game, frame, from_above)
            self._is_magnified = True

    def end(self) -> None:
        self.show(None)
        self._is_magnified = False

    def show(self, line: int | None) -> None:
        if line != self._line:
            self._line = line
            self._style.transform = _UNSEEN if line is None else self._place_of(line)
            if self._lens and self._is_magnified:
                self._lens.show(line)

    def _place_of(self, line: int) -> str:
        x, y = self._board.line_centre(line)
        left, top = (x - 1) * HALF_BOX + MARGIN, (y - 1) * HALF_BOX + MARGIN
        return f"translate({left}%,{top}%) rotate({0 if x % 2 else 90}deg)"
