"""Where boxes are small, the gap under the finger is shown again, larger and clear of it."""

import js

from rules.board import Board
from rules.game import Game
from ui.browser.dom import Element, make
from ui.widgets.board.aim import RIM
from ui.widgets.board.drawing import dots_path, inks_of, line_path

# In pixels: a box in the lens, the lens's radius, and how far its middle is from the gap.
BOX, RADIUS, REACH = 44, 52, 96
_UNSEEN = "scale(0)"


class Lens:
    """It holds the whole board, and only slides it about, so that a move repaints nothing."""

    def __init__(self, svg: Element, board: Board) -> None:
        lens = make("div", class_="lens", aria_hidden="true")
        lens.innerHTML = (
            f'<svg viewBox="0 0 {board.columns}00 {board.rows}00" width="{BOX * board.columns}">'
            f'<g></g><path class="dots" d="{dots_path(board)}"/></svg>'
            f'<svg class="aimed" viewBox="-50 -50 100 100" width="{BOX}">'
            '<path d="M-36 0h72"/></svg>'
        )
        svg.closest(".viewport").after(lens)
        self._element = lens
        self._board = board
        self._inks = lens.querySelector("g")
        self._styles = [part.style for part in (lens, lens.firstChild, lens.lastChild)]
        self._paths = [line_path(board, line) for line in range(board.line_count)]
        self._frame = (0.0, 0.0, 1.0)
        self._width, self._corner = 0, (0.0, 0.0)
        self._from_above = False

    def open(self, game: Game, frame: tuple[float, float, float], from_above: bool) -> None:
        """`frame` is the sheet's left and top on the screen, and the side of a box.

        The hand comes from below, unless its player sits across the table.
        """
        self._from_above = from_above
        self._frame, self._width = frame, js.innerWidth
        place = self._element.parentElement.getBoundingClientRect()
        self._corner, self._element.className = (place.left, place.top), f"lens {game.turn}"
        paths: dict[str, list[str]] = {}
        for line, ink in inks_of(game).items():
            paths.setdefault(ink, []).append(self._paths[line])
        inks = ((pen, "".join(path)) for pen, path in paths.items())
        self._inks.innerHTML = "".join(f'<path class="{pen}" d="{path}"/>' for pen, path in inks)

    def show(self, line: int | None) -> None:
        lens, sheet, aimed = self._styles
        if line is None:
            lens.transform = _UNSEEN
            return
        x, y = self._board.line_centre(line)
        left, top, box = self._frame
        across, down = left + (x / 2 + RIM) * box, top + (y / 2 + RIM) * box
        if self._from_above and down + REACH + RADIUS < js.innerHeight:
            down += REACH
        elif not self._from_above and down > REACH + RADIUS:
            down -= REACH
        else:
            across += REACH if across < self._width / 2 else -REACH
        across = max(RADIUS + 2, min(self._width - RADIUS - 2, across))
        down = max(RADIUS + 2, down)
        left, top = self._corner
        lens.transform = f"translate({across - left - RADIUS}px,{down - top - RADIUS}px)"
        sheet.transform = f"translate({-x * BOX // 2}px,{-y * BOX // 2}px)"
        aimed.transform = f"rotate({0 if x % 2 else 90}deg)"
