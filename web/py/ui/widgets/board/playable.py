"""A board that can be played on: by pointer, by keys, and through a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import line_name, point_name
from rules.names import pen_name
from ui.browser.dom import on, set_attribute
from ui.widgets.board.aim import line_after_key
from ui.widgets.board.pointer import PointerInput
from ui.widgets.board.view import BoardView

if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.board import Board
    from rules.game import Game, Pen, Stroke
    from ui.browser.dom import Element, Event


class PlayableBoard(BoardView):
    """Calls `propose` with a line and the revision that the player saw when they began."""

    def __init__(self, place: Element, board: Board, propose: Callable[[int, int], None]) -> None:
        super().__init__(place, board)
        self.propose = propose
        # The revision on show while a person may draw, and otherwise None.
        self.revision: int | None = None
        self.game: Game | None = None
        # Those whose players sit at the top of the screen.
        self.far_pens: tuple[Pen, ...] = ()
        self._cursor = 0
        self._pointer = PointerInput(self)
        self.svg.id = "board"
        self.svg.setAttribute("role", "application")
        self.svg.setAttribute("aria-label", say("Board"))
        self.svg.setAttribute("aria-describedby", "board-keys")
        on(self.svg, "keydown", self._key)
        on(self.svg, "click", self._click)

    def name_the_gaps(self) -> None:
        """Apart from the rest of the setting up, which is then quicker to show."""
        for line, element in enumerate(self.lines):
            element.setAttribute("role", "button")
            element.setAttribute("tabindex", "0" if line == self._cursor else "-1")
            if self.game is None or self.is_free(line):
                element.setAttribute("aria-label", self._gap_name(line))

    def offer(self, game: Game, revision: int | None) -> None:
        self.show(game)
        self.game = game
        if revision != self.revision:
            self.revision = revision
            self._pointer.forget()
        self.svg.toggleAttribute("data-live", revision is not None)

    def is_free(self, line: int) -> bool:
        return self.game is not None and self.game.is_free(line)

    def focus(self) -> None:
        self.lines[self._cursor].focus()

    def mark(self, stroke: Stroke, drawn: bool, fresh: bool) -> None:
        super().mark(stroke, drawn, fresh)
        pen, name = pen_name(stroke.pen), self._gap_name(stroke.line)
        element = self.lines[stroke.line]
        label = say("{gap}, drawn by {pen}", gap=name, pen=pen) if drawn else name
        element.setAttribute("aria-label", label)
        set_attribute(element, "aria-disabled", "true" if drawn else None)
        for box in stroke.boxes:
            place = point_name(self.board, *self.board.box_centre(box))
            label = say("Box {place}, taken by {pen}", place=place, pen=pen)
            set_attribute(self.boxes[box], "role", "img" if drawn else None)
            set_attribute(self.boxes[box], "aria-label", label if drawn else None)

    def _gap_name(self, line: int) -> str:
        x, y = self.board.line_centre(line)
        name, row, column = line_name(self.board, line), y // 2 + 1, x // 2 + 1
        if x % 2:
            return say("{name}, across, row {row}, gap {gap}", name=name, row=row, gap=column)
        return say("{name}, down, row {row}, gap {gap}", name=name, row=row, gap=column)

    def _key(self, event: Event) -> None:
        line = _line_of(event)
        if line is None or event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in ("Enter", " "):
            event.preventDefault()
            if self.revision is not None and not event.repeat:
                self.propose(line, self.revision)
            return
        following = line_after_key(self.board, line, event.key)
        if following is not None:
            event.preventDefault()
            self.lines[self._cursor].setAttribute("tabindex", "-1")
            self._cursor = following
            self.lines[following].setAttribute("tabindex", "0")
            self.focus()

    def _click(self, event: Event) -> None:
        """A screen reader may press a gap with no pointer at all: such a click counts to zero."""
        line = _line_of(event)
        if event.detail == 0 and line is not None and self.revision is not None:
            self.propose(line, self.revision)


def _line_of(event: Event) -> int | None:
    element = event.target.closest("[data-line]")
    return int(element.dataset.line) if element else None
