"""A match against a bot, or between two people on this phone."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from play.local import LocalMatch
from rules.game import other
from ui.browser import by_id, document, on, on_press
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from formats.record import Record
    from saves.slot import Slot
    from ui.app import App


class PlayingScreen(Screen):
    element_id = "match"
    match_class = LocalMatch

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slot: Slot[Record] = app.saved_match
        self.match: LocalMatch | None = None
        on(js.window, "storage", lambda _: self._look_again())
        on(document, "visibilitychange", lambda _: self._look_again())
        on_press("play-here", self._play_here)

    def enter(self, route: str) -> None:
        record = self.slot.load()
        if record:
            self.sit_down(record)
        else:
            self.app.router.back()

    def cover(self, covered: bool) -> None:
        if self.match:
            (self.match.table.hold if covered else self.match.table.release)("covered")

    def leave(self) -> None:
        if self.match:
            self.match.close()
            self.app.match_view.close()
        self.match = None

    def sit_down(self, record: Record) -> None:
        app = self.app
        if self.match:
            self.match.table.close()
        app.downloads.set_welcome(record.settings.who != "phone")
        self.match = self.match_class(record, self.slot, app.clock, app.searches)
        app.match_view.open(self.match.table, self._rematch)
        self.set_up(self.match)
        self._look_again()
        self.match.table.release("opening")

    def set_up(self, match: LocalMatch) -> None:
        def show_elsewhere() -> None:
            by_id("elsewhere").hidden = "elsewhere" not in match.table.holds

        match.table.watch(show_elsewhere)
        match.table.watch(lambda: self._file(match.table.record))

    def _file(self, record: Record) -> None:
        settings = record.settings
        if record.match.is_over and settings.who != "watch":
            preferences = self.app.preferences
            second = preferences.second_name if settings.who == "phone" else ""
            names = {settings.pen: preferences.name, other(settings.pen): second}
            self.app.filing.file(record, settings.pen, names)

    def _look_again(self) -> None:
        """A bot waits while the page is out of sight, so that its lines are seen."""
        if self.match:
            self.match.check_slot()
            (self.match.table.hold if document.hidden else self.match.table.release)("hidden")

    def _play_here(self) -> None:
        if self.match:
            self.enter("")

    def _rematch(self) -> None:
        if self.match and self.match.check_slot():
            record = self.app.new_record(self.match.table.record.settings)
            self.slot.save(record)
            self.sit_down(record)
            if self.app.updates:
                self.app.updates.apply()
