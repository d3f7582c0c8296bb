"""Finger, pen and mouse alike: down previews, moving moves the preview, lifting draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.browser.dom import on
from ui.widgets.board.aim import RIM, Aim
from ui.widgets.board.preview import Preview

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from rules.board import Board
    from rules.game import Game, Pen
    from ui.browser.dom import Element, Event
    from ui.widgets.board.aim import Point

    class Target(Protocol):
        svg: Element
        board: Board
        game: Game | None
        far_pens: tuple[Pen, ...]
        revision: int | None
        propose: Callable[[int, int], None]

        def takes(self, line: int) -> bool: ...


# A touch that stays this close to a tap that has just drawn is its echo. Gaps lie farther apart.
ECHO_BOXES = 0.3
ECHO_MS = 400


class PointerInput:
    def __init__(self, view: Target) -> None:
        self._view = view
        self._preview = Preview(view.svg, view.board)
        # Every pointer that is down on the board. One that rests elsewhere is not among them.
        self._down_here: set[int] = set()
        # The one that is drawing, with its aim, and where it and the board were as it came down.
        self._pointer: int | None = None
        self._aim: Aim | None = None
        self._start: Point = (0, 0)
        self._frame = (0.0, 0.0, 1.0)
        self._last_tap: tuple[Point, float] | None = None
        svg = view.svg
        on(svg, "pointerdown", self._down)
        on(svg, "pointermove", self._move)
        on(svg, "pointerup", self._up)
        on(svg, "pointercancel", self._cancel)
        on(svg, "pointerleave", lambda _: None if self._aim else self._preview.show(None))

    def forget(self) -> None:
        """Ends the gesture, so that its lift draws nothing."""
        self._pointer = self._aim = None
        self._preview.end()

    def _down(self, event: Event) -> None:
        self.forget()
        if event.isPrimary:
            # No other is down anywhere, even if its lift never reached the board.
            self._down_here.clear()
        self._down_here.add(event.pointerId)
        if len(self._down_here) == 1 and event.button == 0 and self._view.revision is not None:
            self._pointer, self._aim = event.pointerId, self._take_aim(event)
            if event.pointerType == "touch" and (game := self._view.game):
                self._preview.magnify(game, self._frame, game.turn in self._view.far_pens)
            # A mouse, unlike a finger, must be asked to report beyond the board.
            js.attempt(self._view.svg, "setPointerCapture", self._pointer)
            self._preview.show(self._line_at(self._aim, self._start))

    def _move(self, event: Event) -> None:
        if self._aim:
            if event.pointerId == self._pointer:
                self._preview.show(self._line_at(self._aim, self._point_of(event)))
        elif not event.buttons and self._view.revision is not None:
            self._preview.show(self._line_at(self._take_aim(event), self._start))

    def _up(self, event: Event) -> None:
        aim, pointer, point = self._aim, self._pointer, self._point_of(event)
        self._cancel(event)
        # If the phone was turned under the finger, the player was not aiming at what is there now.
        if not aim or event.pointerId != pointer or self._measure() != self._frame:
            return
        line, revision = self._line_at(aim, point), self._view.revision
        if line is not None and revision is not None and not self._is_echo(point, event.timeStamp):
            self._last_tap = (point, event.timeStamp) if _is_close(point, self._start) else None
            self._view.propose(line, revision)

    def _cancel(self, event: Event) -> None:
        self._down_here.discard(event.pointerId)
        if event.pointerId == self._pointer:
            self.forget()

    def _is_echo(self, point: Point, now: float) -> bool:
        if not self._last_tap:
            return False
        tap, then = self._last_tap
        return now - then < ECHO_MS and _is_close(tap, point) and _is_close(tap, self._start)

    def _take_aim(self, event: Event) -> Aim:
        self._frame = self._measure()
        self._start = self._point_of(event)
        return Aim(self._view.board, self._start, self._frame[2])

    def _measure(self) -> tuple[float, float, float]:
        """In pixels: the sheet's left and top, and the side of a box."""
        sheet = self._view.svg.getBoundingClientRect()
        return sheet.left, sheet.top, (sheet.width or 1) / (self._view.board.columns + 2 * RIM)

    def _point_of(self, event: Event) -> Point:
        left, top, box = self._frame
        return (event.clientX - left) / box - RIM, (event.clientY - top) / box - RIM

    def _line_at(self, aim: Aim, point: Point) -> int | None:
        """The preview never jumps from a drawn line to a farther gap."""
        line = aim.line_at(point)
        return line if line is not None and self._view.takes(line) else None


def _is_close(one: Point, other: Point) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) < ECHO_BOXES
