"""Opens in review a game that is typed, pasted or picked from a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.game_tokens import game_in, token_for
from formats.tokens import link_trouble
from formats.transcript import MAX_BYTES, MAX_LENGTH, UnclearSizeError, read_game
from ui.browser.dom import by_id, make, on, on_press, set_text, text_of
from ui.browser.files import on_file

if TYPE_CHECKING:
    from typing import Any

    from rules.board import Board
    from rules.game import Game
    from ui.browser.dom import Element
    from ui.ports import Navigation

LINK_MARK = "#review="


class OpenDialog:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._dialog, self._field = by_id("open-dialog"), by_id("open-text")
        self._game: Game | None = None
        on_press("open-review", self._read)
        on_press("open-pick", by_id("open-file").click)
        on(self._field, "input", lambda _: self._complain(""))
        on_file(by_id("open-file"), MAX_BYTES, self._take_file, self._complain)

    def open(self) -> None:
        self._game, self._field.value = None, ""
        self._complain("")
        self._navigation.open_dialog(self._dialog, self._closed)

    def _take_file(self, text: Any) -> None:
        self._field.value = text
        self._read()

    def _read(self, board: Board | None = None) -> None:
        text = text_of(self._field, "value", MAX_LENGTH)
        is_link = len(text) <= MAX_LENGTH and LINK_MARK in text
        if "://" in text and not is_link and len(text.split()) == 1:
            self._complain(say("That link is not of a game to review. Open it in the browser."))
            return
        try:
            self._game = game_in(text.split(LINK_MARK)[1]) if is_link else read_game(text, board)
        except UnclearSizeError as unclear:
            self._complain(str(unclear))
            by_id("open-sides").append(*[self._size_button(board) for board in unclear.boards])
        except ValueError as error:
            self._complain(link_trouble(error) if is_link else str(error))
        else:
            self._dialog.close()

    def _size_button(self, board: Board) -> Element:
        label = say("{columns} by {rows}", columns=board.columns, rows=board.rows)
        button = make("button", label, type="button", class_="button small")
        on(button, "click", lambda _: self._read(board))
        return button

    def _complain(self, words: str) -> None:
        set_text(by_id("open-trouble"), words)
        by_id("open-sides").replaceChildren()

    def _closed(self) -> None:
        if self._game:
            self._navigation.go(f"review={token_for(self._game)}")
