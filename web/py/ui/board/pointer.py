"""Finger, pen and mouse alike: down previews, sliding moves the preview, lifting draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.board.aim import nearest_line
from ui.browser import on

if TYPE_CHECKING:
    from ui.board.playable import PlayableBoard
    from ui.browser import Event


class PointerInput:
    def __init__(self, view: PlayableBoard) -> None:
        self._view = view
        # The pointer that is drawing, and where the board was when it came down.
        self._pointer: int | None = None
        self._frame = (0.0, 0.0, 1.0, 1.0)
        svg = view.svg
        on(svg, "pointerdown", self._down)
        on(svg, "pointermove", self._move)
        on(svg, "pointerup", self._up)
        on(svg, "pointercancel", lambda _: self.forget())
        on(svg, "pointerleave", lambda _: view.preview(None))
        on(svg, "contextmenu", lambda event: event.preventDefault())

    def forget(self) -> None:
        """Ends the gesture, so that its lift draws nothing."""
        self._pointer = None
        self._view.preview(None)

    def _down(self, event: Event) -> None:
        self.forget()
        if event.isPrimary and event.button == 0 and self._view.revision is not None:
            self._pointer = event.pointerId
            self._frame = self._measure()
            # A mouse, unlike a finger, must be asked to report beyond the board.
            js.attempt(self._view.svg, "setPointerCapture", self._pointer)
            self._view.preview(self._aimed(event, self._frame))

    def _move(self, event: Event) -> None:
        if event.pointerId == self._pointer:
            self._view.preview(self._aimed(event, self._frame))
        elif self._pointer is None and not event.buttons and self._view.revision is not None:
            self._view.preview(self._aimed(event, self._measure()))

    def _up(self, event: Event) -> None:
        if event.pointerId != self._pointer:
            return
        # If the phone was turned under the finger, the player was not aiming at what is there now.
        line = self._aimed(event, self._frame) if self._measure() == self._frame else None
        self.forget()
        if line is not None and self._view.revision is not None:
            self._view.propose(line, self._view.revision)

    def _measure(self) -> tuple[float, float, float, float]:
        box = self._view.svg.getBoundingClientRect()
        return box.left, box.top, box.width or 1, box.height or 1

    def _aimed(self, event: Event, frame: tuple[float, float, float, float]) -> int | None:
        """The nearest gap if it is free. The preview never jumps to a farther one."""
        left, top, width, height = frame
        across, down = (event.clientX - left) / width, (event.clientY - top) / height
        line = nearest_line(self._view.board, across, down)
        return line if line is not None and self._view.is_free(line) else None
