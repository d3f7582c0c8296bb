"""A match against a bot, or between people on this phone, with its aids."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.browser.dom import by_id, on_press, set_attribute, set_pressed, set_text
from ui.frames.local_match import LocalMatchScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from formats.record import Record
    from play.local import LocalMatch
    from play.table import Table
    from rules.game import Pen
    from ui.frames.match.helper import Helper

    NewHelper = Callable[[Table, Callable[[str, bool], None]], Helper]
    # The coach's code is fetched when it is first wanted.
    NeedHelper = Callable[[Callable[[NewHelper], None]], None]


class PlayScreen(LocalMatchScreen):
    def equip(
        self, file: Callable[[Record, dict[Pen, str]], None], need_helper: NeedHelper
    ) -> None:
        """`file` puts a finished match in the history."""
        self._file = file
        self._need_helper = need_helper
        self._helper: Helper | None = None
        self.view.add_to_tray(by_id("advice"), by_id("aids"))
        on_press("hint", lambda: self._help(lambda helper: helper.hint()))
        on_press("chains", lambda: self._help(lambda helper: helper.toggle_chains()))
        on_press("flat", lambda: self.preferences.change(flat=not self.preferences.value.flat))
        on_press("take-back", self._take_back)
        self.preferences.watchers.append(self._show_aids)

    def leave(self) -> None:
        self._dismiss_helper()
        super().leave()
        self._show_aids()

    def set_up(self, match: LocalMatch) -> None:
        self._dismiss_helper()
        self._show_aids()
        match.table.watch(lambda: self._follow(match.table))

    def _follow(self, table: Table) -> None:
        # It keeps the focus, which a disabled button would lose.
        set_attribute(by_id("take-back"), "aria-disabled", None if table.can_take_back else "true")
        if table.match.is_over and table.record.terms.people:
            self._file(table.record, self.names())

    def _take_back(self) -> None:
        if self.match:
            self.match.table.take_back()

    def _show_aids(self) -> None:
        terms = self.match.table.record.terms if self.match else None
        kind = terms.kind if terms else ""
        by_id("take-back").hidden = not (
            terms and terms.people and self.preferences.value.take_back
        )
        by_id("aids").hidden = not kind
        by_id("hint").hidden = by_id("chains").hidden = kind != "bots"
        by_id("flat").hidden = not (terms and terms.people[1:])
        set_pressed(by_id("flat"), self.preferences.value.flat)

    def _help(self, action: Callable[[Helper], None]) -> None:
        def give(new_helper: NewHelper) -> None:
            if self.match:
                self._helper = self._helper or new_helper(self.match.table, _advise)
                action(self._helper)

        self._need_helper(give)

    def _dismiss_helper(self) -> None:
        if self._helper:
            self._helper.close()
        self._helper = None


def _advise(words: str, shows_chains: bool) -> None:
    set_text(by_id("advice"), words)
    set_pressed(by_id("chains"), shows_chains)
