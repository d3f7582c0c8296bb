"""Finger, pen and mouse alike: down previews, moving moves the preview, lifting draws."""

from collections.abc import Callable
from typing import Protocol

import js

from base.timers import Timers
from rules.board import Board
from rules.game import Game, Pen
from ui.browser.dom import Element, Event, clock, on
from ui.widgets.board.aim import RIM, Aim, Point, distance
from ui.widgets.board.preview import Preview
from ui.widgets.board.zoom import Zoom


class Target(Protocol):
    svg: Element
    zoom: Zoom
    board: Board
    game: Game | None
    far_pens: tuple[Pen, ...]
    revision: int | None
    propose: Callable[[int, int], None]

    def takes(self, line: int) -> bool: ...


# A tap this soon and this close to one that has just drawn is its echo. Gaps lie farther apart.
ECHO_MS, ECHO_BOXES, ECHO_PIXELS = 400, 0.3, 17
# A touch this near the screen's side may be the hand that holds the phone, until it has moved.
# It is that hand, if it stays so long or is so far outside the dots.
EDGE_PIXELS, THUMB_ROLL_PIXELS, THUMB_MS, OUTSIDE_PIXELS = 20, 16, 600, 5
# A finger that stays this long is choosing a gap, and drawing no stroke.
REST_MS, REST_PIXELS = 250, 4


class PointerInput:
    """Its points are on the screen, in pixels."""

    def __init__(self, view: Target) -> None:
        self._view = view
        self._preview = Preview(view.svg, view.board)
        self._timers = Timers(clock)
        # Every pointer that is down on the board, but for a resting thumb.
        self._fingers: dict[int, Point] = {}
        self._thumb: int | None = None
        # The one that is drawing, with its aim, and where it and the board were as it came down.
        self._pointer: int | None = None
        self._aim: Aim | None = None
        self._start = self._resting_at = (0.0, 0.0)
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
        self._timers.cancel_all()
        self._preview.end()

    def _down(self, event: Event) -> None:
        point, pointer, view = _point_of(event), event.pointerId, self._view
        is_touch = event.pointerType == "touch"
        is_at_edge = is_touch and min(point[0], js.innerWidth - point[0]) <= EDGE_PIXELS
        # With a primary pointer no other is down, even if its lift never reached the board.
        others = {} if event.isPrimary else self._fingers
        others.pop(-1 if self._thumb is None else self._thumb, None)
        self._thumb = pointer if is_at_edge and not others else None
        if is_at_edge and others:
            return
        self.forget()
        self._fingers, others[pointer] = others, point
        if len(others) == 2:
            view.zoom.grip(list(others.values()))
        elif len(others) == 1 and event.button == 0 and view.revision is not None:
            self._pointer, self._aim = pointer, self._take_aim(point)
            if is_touch and view.game:
                self._preview.magnify(view.game, self._frame, view.game.turn in view.far_pens)
            if is_at_edge:
                self._timers.set("rest", THUMB_MS, self._rest)
            # A mouse, unlike a finger, must be asked to report beyond the board.
            js.attempt(view.svg, "setPointerCapture", pointer)
            self._preview.show(self._line_at(self._aim, point))

    def _move(self, event: Event) -> None:
        point, pointer, aim = _point_of(event), event.pointerId, self._aim
        if pointer in self._fingers:
            self._fingers[pointer] = point
        if pointer in self._fingers and len(self._fingers) == 2:
            self._view.zoom.pinch(list(self._fingers.values()))
        elif aim and pointer == self._pointer:
            if distance(point, self._start) > THUMB_ROLL_PIXELS:
                self._thumb = None
            aim.pass_through(self._in_boxes(point))
            self._preview.show(self._line_at(aim, point))
            has_stirred = distance(point, self._resting_at) > REST_PIXELS
            if aim.is_in_doubt and (has_stirred or not self._timers.is_set("rest")):
                self._resting_at = point
                self._timers.set("rest", REST_MS, self._rest)
        elif not (aim or event.buttons) and self._view.revision is not None:
            self._preview.show(self._line_at(self._take_aim(point), point))

    def _rest(self) -> None:
        if self._aim and self._pointer in self._fingers:
            self._aim.has_rested = True
            self._preview.show(self._line_at(self._aim, self._fingers[self._pointer]))

    def _up(self, event: Event) -> None:
        aim, point, revision = self._aim, _point_of(event), self._view.revision
        # If the phone was turned under the finger, the player was not aiming at what is there now.
        is_aimed = event.pointerId == self._pointer and self._measure() == self._frame
        line = self._line_at(aim, point) if aim and is_aimed else None
        self._cancel(event)
        if line is not None and revision is not None and not self._is_echo(point, event.timeStamp):
            is_a_tap = distance(point, self._start) < ECHO_BOXES * self._frame[2]
            self._last_tap = (point, event.timeStamp) if is_a_tap else None
            self._view.propose(line, revision)

    def _cancel(self, event: Event) -> None:
        if self._fingers.pop(event.pointerId, None) and self._fingers:
            self._view.zoom.grip(list(self._fingers.values()))
        if event.pointerId == self._pointer:
            self._thumb = None
            self.forget()

    def _is_echo(self, point: Point, now: float) -> bool:
        if not self._last_tap:
            return False
        (tap, then), reach = self._last_tap, max(ECHO_PIXELS, ECHO_BOXES * self._frame[2])
        return (
            now - then < ECHO_MS and max(distance(tap, point), distance(tap, self._start)) < reach
        )

    def _take_aim(self, point: Point) -> Aim:
        self._frame, self._start = self._measure(), point
        return Aim(self._view.board, self._in_boxes(point), self._frame[2])

    def _measure(self) -> tuple[float, float, float]:
        """The sheet's left and top, and the side of a box."""
        sheet = self._view.svg.getBoundingClientRect()
        return sheet.left, sheet.top, (sheet.width or 1) / (self._view.board.columns + 2 * RIM)

    def _in_boxes(self, point: Point) -> Point:
        left, top, box = self._frame
        return (point[0] - left) / box - RIM, (point[1] - top) / box - RIM

    def _line_at(self, aim: Aim, point: Point) -> int | None:
        """The preview never jumps from a drawn line to a farther gap."""
        view, place = self._view, self._in_boxes(point)
        outside = max(-place[0], place[0] - view.board.columns) * self._frame[2]
        is_a_thumb = self._thumb is not None and (aim.has_rested or outside > OUTSIDE_PIXELS)
        line = None if is_a_thumb or view.zoom.hides(point) else aim.line_at(place)
        return line if line is not None and view.takes(line) else None


def _point_of(event: Event) -> Point:
    return event.clientX, event.clientY
