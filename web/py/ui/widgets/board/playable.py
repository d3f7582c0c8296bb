"""A board that can be played on: by pointer, by keys, and through a screen reader."""

from collections.abc import Callable

from base.words import say
from formats.notation import box_name, line_name
from rules.board import Board
from rules.game import Game, Pen
from rules.names import pen_name
from ui.browser.dom import Element, Event, on, set_attribute
from ui.widgets.board.aim import line_after_key
from ui.widgets.board.drawing import PENCIL, Ink
from ui.widgets.board.pointer import PointerInput
from ui.widgets.board.view import BoardView
from ui.widgets.board.zoom import Zoom


class PlayableBoard(BoardView):
    """Calls `propose` with a line and the revision that the player saw when they began."""

    def __init__(
        self,
        place: Element,
        board: Board,
        propose: Callable[[int, int], None],
        is_for_editing: bool = False,
    ) -> None:
        super().__init__(place, board)
        # Whether a line that is drawn may be chosen too, to rub it out.
        self.is_for_editing = is_for_editing
        self._notes: dict[int, str] = {}
        self.propose = propose
        # The revision on show while a person may draw, and otherwise None.
        self.revision: int | None = None
        self.game: Game | None = None
        # Those whose players sit at the top of the screen.
        self.far_pens: tuple[Pen, ...] = ()
        self._cursor = 0
        self.zoom = Zoom(self.svg.parentElement, board)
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
            if self.game is None or self.game.is_free(line):
                element.setAttribute("aria-label", self._gap_name(line))

    def offer(self, game: Game, revision: int | None) -> None:
        self.show(game)
        if game is not self.game and game.turn and game.strokes:
            self.zoom.reveal(game.strokes[-1].line)
        elif game is not self.game and not self.is_for_editing:
            self.zoom.reset()
        self.game = game
        if revision != self.revision:
            self.revision = revision
            self._pointer.forget()
        self.svg.toggleAttribute("data-live", revision is not None)

    def takes(self, line: int) -> bool:
        """Whether a touch there is heeded."""
        return self.game is not None and (self.is_for_editing or self.game.is_free(line))

    def focus(self) -> None:
        self.lines[self._cursor].focus()

    def describe_gaps(self, notes: dict[int, str]) -> None:
        """For a screen reader, in place of any earlier notes."""
        for line in set(notes) | set(self._notes):
            if notes.get(line) != self._notes.get(line) and self.takes(line):
                label = self._gap_name(line) + (f", {notes[line]}" if line in notes else "")
                self.lines[line].setAttribute("aria-label", label)
        self._notes = notes

    def mark_line(self, line: int, ink: Ink | None, fresh: bool) -> None:
        super().mark_line(line, ink, fresh)
        label = self._gap_name(line)
        if ink == PENCIL:
            label = say("{gap}, drawn", gap=label)
        elif ink:
            label = say("{gap}, drawn by {pen}", gap=label, pen=pen_name(ink))
        self._notes.pop(line, None)
        self.lines[line].setAttribute("aria-label", label)
        is_closed = ink and not self.is_for_editing
        set_attribute(self.lines[line], "aria-disabled", "true" if is_closed else None)

    def mark_box(self, box: int, pen: Pen | None, fresh: bool) -> None:
        super().mark_box(box, pen, fresh)
        set_attribute(self.boxes[box], "role", "img" if pen else None)
        set_attribute(self.boxes[box], "aria-label", pen and box_words(self.board, box, pen))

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


def box_words(board: Board, box: int, pen: Pen) -> str:
    return say("Box {place}, taken by {pen}", place=box_name(board, box), pen=pen_name(pen))


def _line_of(event: Event) -> int | None:
    element = event.target.closest("[data-line]")
    return int(element.dataset.line) if element else None
