"""Where boxes are small, two fingers zoom and pan the board within its place."""

from base.words import say
from rules.board import Board
from ui.browser.dom import Element, icon, make, on
from ui.widgets.board.aim import RIM, SMALL_BOX, Point, distance

# In pixels.
LARGEST_BOX = 64
# Less than this is no zoom, so that two fingers that only brush the board change nothing.
LEAST_SCALE = 1.12


class Zoom:
    """It moves the `sheet` behind its parent, the viewport. An offset is in viewports."""

    def __init__(self, sheet: Element, board: Board) -> None:
        self._sheet, self._viewport, self._board = sheet, sheet.parentElement, board
        self._scale, self._offset = 1.0, (0.0, 0.0)
        # As two fingers came down: the scale for each pixel between them, and the spot they hold.
        self._grip: tuple[float, Point] | None = None
        self._frame = (0.0, 0.0, 1.0, 1.0)
        self._button = make(
            "button", type="button", class_="tool unzoom", aria_label=say("Whole board")
        )
        self._button.innerHTML = icon("icon-unzoom")
        self._button.hidden = True
        self._viewport.after(self._button)
        on(self._button, "click", lambda _: self.reset())

    def grip(self, fingers: list[Point]) -> None:
        self._measure()
        self._grip = None
        if len(fingers) == 2 and self._box < SMALL_BOX:
            middle, (left, top) = self._middle_of(fingers), self._offset
            held = (middle[0] - left) / self._scale, (middle[1] - top) / self._scale
            self._grip = self._scale / max(1, distance(*fingers)), held

    def pinch(self, fingers: list[Point]) -> None:
        if self._grip:
            scale = min(self._grip[0] * distance(*fingers), LARGEST_BOX / self._box)
            self._put(self._grip[1], self._middle_of(fingers), scale if scale > LEAST_SCALE else 1)

    def reset(self) -> None:
        if self._scale > 1:
            self._put((0, 0), (0, 0), 1)

    def reveal(self, line: int) -> None:
        """Brings it to the middle, if it is out of sight."""
        if self._scale > 1:
            (x, y), board = self._board.line_centre(line), self._board
            spot = (x / 2 + RIM) / (board.columns + 2 * RIM), (y / 2 + RIM) / (board.rows + 2 * RIM)
            if not all(0 < at * self._scale + by < 1 for at, by in zip(spot, self._offset)):
                self._put(spot, (0.5, 0.5), self._scale)

    def hides(self, point: Point) -> bool:
        """Whether the part of the sheet at that point of the screen is out of sight."""
        if self._scale > 1:
            self._measure()
        return self._scale > 1 and not all(0 <= at <= 1 for at in self._middle_of([point, point]))

    @property
    def _box(self) -> float:
        """With no zoom, in pixels."""
        return self._frame[2] / (self._board.columns + 2 * RIM)

    def _measure(self) -> None:
        frame = self._viewport.getBoundingClientRect()
        self._frame = frame.left, frame.top, frame.width or 1, frame.height or 1

    def _middle_of(self, fingers: list[Point]) -> Point:
        ((x, y), (far_x, far_y)), (left, top, width, height) = fingers, self._frame
        return ((x + far_x) / 2 - left) / width, ((y + far_y) / 2 - top) / height

    def _put(self, spot: Point, place: Point, scale: float) -> None:
        """That spot of the sheet at that place in the viewport, so far as the sheet fills it."""
        left, top = (max(1 - scale, min(0, to - at * scale)) for at, to in zip(spot, place))
        self._scale, self._offset = scale, (left, top)
        moved = f"translate({100 * left}%,{100 * top}%) scale({scale})"
        self._sheet.style.transform = moved if scale > 1 else ""
        self._viewport.toggleAttribute("data-zoomed", scale > 1)
        self._button.hidden = scale == 1
