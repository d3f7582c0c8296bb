"""A screen for a match that is played on this device, and saved in a slot."""

from collections.abc import Callable

import js

from base.ports import Action
from base.words import say
from formats.record import Record
from formats.routes import HOME, Route
from play.local import LocalMatch
from rules.game import Pen
from saves.preferences import Preferences
from saves.slot import Slot, Stored
from ui.browser.dom import clock, document, new_seed, on
from ui.layouts.match.page import MatchPage
from ui.navigation import Navigation, Screen
from ui.services.search import SearchService


class MatchServices:
    """`between_matches` is a time to take up an update."""

    def __init__(
        self,
        page: MatchPage,
        search: SearchService,
        preferences: Stored[Preferences],
        between_matches: Action,
    ) -> None:
        self.page = page
        self.search = search
        self.preferences = preferences
        self.between_matches = between_matches


class LocalMatchScreen(Screen):
    element_id = "match"
    match_class = LocalMatch

    def __init__(
        self, navigation: Navigation, services: MatchServices, slot: Callable[[], Slot[Record]]
    ) -> None:
        super().__init__(navigation)
        self.page = services.page
        self.slot = slot
        self.search = services.search
        self.preferences = services.preferences
        self.match: LocalMatch | None = None
        self._between_matches = services.between_matches
        on(js.window, "storage", lambda _: self._look_again())
        on(document, "visibilitychange", lambda _: self._look_again())

    def enter(self, route: Route) -> None:
        record = self.slot().load()
        if record:
            self._sit_down(record)
        else:
            self.navigation.back()

    def cover(self, covered: bool) -> None:
        if self.match:
            self.match.table.hold_while("covered", covered)

    def leave(self) -> None:
        if self.match:
            self.match.close()
            self.page.close()
        self.match = None

    def set_up(self, match: LocalMatch) -> None:
        """The match is on show, and about to start."""

    def names(self) -> dict[Pen, str]:
        return self.match.table.record.names if self.match else {}

    def way_on(self) -> str:
        return say("Rematch")

    def may_start_a_game(self) -> bool:
        return True

    def take_over(self) -> None:
        self.enter(HOME)

    def go_on(self) -> None:
        if self.match and self.match.check_slot():
            last = self.match.table.record
            record = Record(last.terms, new_seed(), sitters=last.sitters)
            self.slot().save(record)
            self._sit_down(record)
            self._between_matches()

    def _sit_down(self, record: Record) -> None:
        if self.match:
            self.match.table.close()
        self.search.downloads.set_welcome(record.terms.kind != "phone")
        self.match = self.match_class(record, self.slot(), clock, self.search.clients)
        self.page.open(self.match.table, self)
        self.set_up(self.match)
        self._look_again()
        self.match.table.release("opening")

    def _look_again(self) -> None:
        """A bot waits while the page is out of sight, so that its lines are seen."""
        if self.match:
            self.match.check_slot()
            self.match.table.hold_while("hidden", document.hidden)
