"""Shows what it understands of a game that is typed, pasted or picked from a file, and opens it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import numerals, say
from coach.sentences import joined
from formats.reading.placing import UnclearSizeError
from formats.reading.reader import MAX_BYTES, MAX_LENGTH, read
from rules.names import pen_name
from ui.browser.dom import by_id, make, on, on_press, set_text, text_of
from ui.browser.files import on_file
from ui.frames.analysis_route import analysis_route
from ui.widgets.board.drawing import board_markup

if TYPE_CHECKING:
    from typing import Any

    from formats.reading.reader import Reading
    from rules.board import Board
    from ui.browser.dom import Element, Event
    from ui.ports import Navigation

# A longer text takes too long to read at every key.
MOST_AS_TYPED = 600


class OpenDialog:
    """Nothing opens that has not been shown first."""

    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._dialog, self._field = by_id("open-dialog"), by_id("open-text")
        self._reading: Reading | None = None
        self._is_accepted = False
        on_press("open-review", self._accept)
        on_press("open-pick", by_id("open-file").click)
        on(self._field, "input", self._changed)
        on_file(by_id("open-file"), MAX_BYTES, self._take_file, self._show)

    def open(self) -> None:
        self._is_accepted, self._field.value = False, ""
        self._show("")
        self._navigation.open_dialog(self._dialog, self._closed)

    def _changed(self, event: Event) -> None:
        """A half-typed line is no fault, so only a paste is complained of at once."""
        is_pasted = getattr(event, "inputType", "") in ("insertFromPaste", "insertFromDrop")
        self._show("")
        if is_pasted or self._field.textLength <= MOST_AS_TYPED:
            self._read(complains=is_pasted)

    def _take_file(self, text: Any) -> None:
        self._field.value = text
        self._read()

    def _accept(self) -> None:
        if self._reading:
            self._is_accepted = True
            self._dialog.close()
        else:
            self._read()

    def _read(self, board: Board | None = None, complains: bool = True) -> None:
        try:
            self._show("", read(text_of(self._field, "value", MAX_LENGTH), board))
        except ValueError as error:
            self._show(str(error) if complains else "")
            if complains and isinstance(error, UnclearSizeError):
                by_id("open-sides").append(*map(self._size_button, error.boards))

    def _size_button(self, board: Board) -> Element:
        label = say("{columns} by {rows}", columns=board.columns, rows=board.rows)
        button = make("button", label, type="button", class_="button small")
        on(button, "click", lambda _: self._read(board))
        return button

    def _show(self, trouble: str, reading: Reading | None = None) -> None:
        self._reading = reading
        set_text(by_id("open-trouble"), trouble)
        set_text(by_id("open-understood"), _understood(reading) if reading else "")
        by_id("open-sides").replaceChildren()
        game = reading and reading.game
        by_id("open-board").innerHTML = board_markup(game.board, game) if game else ""

    def _closed(self) -> None:
        if self._reading and self._is_accepted:
            reading = self._reading
            self._navigation.go(analysis_route(reading.tree, tuple(reading.game.moves)))


def _understood(reading: Reading) -> str:
    game = reading.game
    variations = sum(1 for branch in reading.tree.branches if list(branch) != game.moves)
    scores = ", ".join(f"{pen_name(pen)} {numerals(str(game.score(pen)))}" for pen in game.pens)
    return joined(
        say("{columns} by {rows} boxes.", columns=game.board.columns, rows=game.board.rows),
        say("From a position that was set up.") if game.setup.lines else "",
        say("{pen} opens.", pen=pen_name(game.opener)),
        say(
            "Lines: {count} of {lines}.",
            count=len(game.moves),
            lines=game.board.line_count - len(game.setup.lines),
        ),
        say("Score: {scores}.", scores=scores),
        say("Variations: {count}.", count=variations) if variations else "",
        *reading.notes,
    )
