"""Where a comment on a line is written. One that is too long is refused, and stays to be cut."""

from collections.abc import Callable

from base.words import say
from formats.notation import line_name
from play.analysis import Analysis
from rules.comments import MAX_COMMENT, MAX_IN_ALL
from rules.terms import SizeError
from ui.browser.dom import by_id, on, on_press, set_text, text_of
from ui.navigation import Navigation


class CommentDialog:
    _analysis: Analysis

    def __init__(self, navigation: Navigation, write: Callable[[str], None]) -> None:
        self._navigation = navigation
        self._write = write
        self._dialog, self._field = by_id("comment-dialog"), by_id("comment-text")
        # The analysis and the line that the field's words are for, until Save or Cancel.
        # Back only closes the dialog, since that is also how a keyboard is put away.
        self._draft_for: object = None
        on(self._field, "input", lambda _: self._check())
        on_press("comment-cancel", self._forget_the_draft)
        on_press("comment-save", self._save)

    def open(self, analysis: Analysis) -> None:
        place = analysis, analysis.path, analysis.comment
        if place != self._draft_for:
            self._field.value = analysis.comment
        self._analysis, self._draft_for = analysis, place
        if analysis.path:
            line = line_name(analysis.game.board, analysis.path[-1])
            title = say("Comment on {line}", line=line)
        else:
            title = say("Comment on the start")
        set_text(by_id("comment-title"), title)
        set_text(by_id("comment-limit"), say("Up to {most} characters", most=MAX_COMMENT))
        self._check()
        self._navigation.open_dialog(self._dialog)

    @property
    def _text(self) -> str:
        return text_of(self._field, "value", MAX_IN_ALL)

    def _check(self) -> None:
        trouble = ""
        try:
            self._analysis.tree.with_comment(self._analysis.path, self._text)
        except SizeError as error:
            trouble = str(error)
        set_text(by_id("comment-trouble"), trouble)
        by_id("comment-save").disabled = bool(trouble)

    def _save(self) -> None:
        text = self._text
        self._forget_the_draft()
        self._navigation.after_dialog(lambda: self._write(text))
        self._dialog.close()

    def _forget_the_draft(self) -> None:
        self._draft_for = None
