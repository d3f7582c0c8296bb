"""`#rounds=NAME`: one tournament. Every change is saved as it is made."""

import js

from base.words import say
from formats.routes import Route
from school.saved import Tournaments
from school.tournament import Tournament
from ui.browser.dom import by_id, on
from ui.navigation import Navigation, Screen
from ui.screens.tournament.entrants import EntrantsTab
from ui.screens.tournament.rounds import Change, RoundsTab
from ui.screens.tournament.standings import StandingsTab
from ui.services.directory import Directory
from ui.services.notices import Notices

TABS = ("round", "standings", "players")


class TournamentScreen(Screen):
    element_id = "tournament"

    def __init__(
        self, navigation: Navigation, saved: Tournaments, directory: Directory, notices: Notices
    ) -> None:
        super().__init__(navigation)
        self._saved = saved
        self._notices = notices
        self._route = Route("rounds")
        self._rounds = RoundsTab(navigation, self._change, self._go_to)
        self._standings = StandingsTab()
        self._entrants = EntrantsTab(navigation, saved, directory, self._change)
        on(by_id("tournament-tabs"), "change", lambda event: self._go_to(event.target.value, None))
        on(js.window, "storage", lambda _: None if by_id("tournament").hidden else self._show())

    def enter(self, route: Route) -> None:
        self._route = route
        self._show()

    def cover(self, covered: bool) -> None:
        if not covered:
            self._show()

    def _load(self) -> Tournament | None:
        tournament = self._saved.named(self._route.value)
        if not tournament:
            self._notices.show(say("That tournament is not on this phone."))
            self.navigation.replace(Route("tournament"))
        return tournament

    def _change(self, change: Change) -> None:
        """It is applied to what is saved now, which another tab may have changed."""
        if before := self._load():
            self._saved.save(after := change(before))
            if after.is_over != before.is_over or len(after.rounds) != len(before.rounds):
                js.scrollTo(0, 0)
                self._go_to("standings" if after.is_over else "round", None)
            else:
                self._show()

    def _go_to(self, tab: str, number: int | None) -> None:
        self._route = self._route.but(show=tab, round=number)
        self.navigation.rename(self._route)
        self._show()

    def _show(self) -> None:
        if not (tournament := self._load()):
            return
        count = len(tournament.rounds)
        tab = self._route.choice("show", TABS) or ("standings" if tournament.is_over else "round")
        by_id("tournament").dataset.tab = tab
        by_id("tournament-tabs").querySelector(f"[value={tab}]").checked = True
        for name in TABS:
            by_id(f"tab-{name}").hidden = name != tab
        if tab == "round":
            self._rounds.show(tournament, self._route.number("round", count + 1) or count)
        else:
            (self._standings if tab == "standings" else self._entrants).show(tournament)
