"""Says why a bot or the coach is still waiting for the search, and offers the ways on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from play.bot_seat import STAND_IN, BotSeat
from ui.browser.dom import make, on, set_attribute, set_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from play.search_link import Searches, SearchLink
    from play.table import Table
    from ui.browser.dom import Element
    from ui.browser.downloads import Downloads


class SearchStatus:
    def __init__(
        self,
        panel: Element,
        searches: Searches,
        downloads: Downloads,
        restart: Callable[[SearchLink], None],
    ) -> None:
        self._searches = searches
        self._downloads = downloads
        self._restart = restart
        self._panel = panel
        self._parts = [make("p", role="status"), make("progress", aria_label=say("Progress"))] + [
            make("button", label, type="button", class_="button small")
            for label in ("", say("Let Hard stand in"))
        ]
        panel.append(make("div"), *self._parts[2:])
        panel.firstChild.append(*self._parts[:2])
        self._table: Table | None = None
        self._coach_waits = False
        self._do_without: Callable[[], str] | None = None
        self._meanwhile = ""
        self._awaited: SearchLink = searches.light
        for source in (searches.light, searches.heavy, downloads):
            source.watchers.append(self._show)
        on(self._parts[2], "click", lambda _: self._retry())
        on(self._parts[3], "click", lambda _: self._go_on())

    def follow(self, table: Table | None) -> None:
        self._table = table
        self._show()

    def wait_for_coach(self, waits: bool, do_without: Callable[[], str] | None = None) -> None:
        """If the search fails, `do_without` is called, and gives words to show meanwhile."""
        self._coach_waits, self._do_without, self._meanwhile = waits, do_without, ""
        self._show()

    def _state_of(self, search: SearchLink) -> str:
        return self._downloads.state if search.state == "fetching" else search.state

    def _bots(self) -> list[BotSeat]:
        table = self._table
        seats = table.seats.values() if table and table.match.game.turn else ()
        return [seat for seat in seats if isinstance(seat, BotSeat)]

    def _retry(self) -> None:
        if self._awaited.state == "fetching":
            self._downloads.go_ahead()
        else:
            self._restart(self._awaited)

    def _go_on(self) -> None:
        for bot in self._bots():
            if self._table:
                bot.take_a_stand_in(self._table)

    def _show(self) -> None:
        light, heavy, bots = self._searches.light, self._searches.heavy, self._bots()
        stuck = next((bot for bot in bots if bot.is_stuck), None)
        guesser = next((bot for bot in bots if bot.level.guesses), None)
        for_coach = self._coach_waits and light.state == "failed"
        if for_coach and self._do_without:
            do_without, self._do_without = self._do_without, None
            self._meanwhile = do_without()
        self._panel.toggleAttribute("data-stuck", bool(stuck))
        self._panel.toggleAttribute("data-coach", for_coach)
        if for_coach:
            self._tell(light, say("The coach"), before=self._meanwhile)
        elif stuck:
            level = STAND_IN if stuck.has_stand_in else stuck.level
            self._tell(stuck.search, level.label, stuck.lacks_its_search)
        elif guesser and self._state_of(heavy) in ("asking", "fetching", "failed"):
            self._tell(heavy, guesser.level.label)
        else:
            self._panel.hidden = True

    def _tell(
        self, search: SearchLink, level: str, may_stand_in: bool = False, before: str = ""
    ) -> None:
        self._awaited, self._panel.hidden = search, False
        state = self._state_of(search)
        words, progress, retry, go_on = self._parts
        set_text(words, f"{before} {self._explain(state, level)}".strip())
        progress.hidden = state in ("asking", "failed")
        set_attribute(
            progress, "value", str(self._downloads.progress) if state == "fetching" else None
        )
        set_text(retry, say("Download") if state == "asking" else say("Retry"))
        # A download or a start that is going well is left to finish.
        retry.hidden = state not in ("asking", "failed", "ready")
        go_on.hidden = not may_stand_in

    def _explain(self, state: str, level: str) -> str:
        if state == "asking":
            size = self._downloads.megabytes
            return say("{level}’s search is a {size} MB download.", level=level, size=size)
        if state == "failed" and self._awaited.state == "fetching":
            return say("{level}’s search could not be downloaded.", level=level)
        if state == "failed" and not self._awaited.has_ever_run:
            return say("{level}’s search could not start. Check your connection.", level=level)
        if state == "failed":
            return say("{level}’s search has stopped.", level=level)
        if state == "ready":
            return say("{level} is still searching.", level=level)
        if state == "fetching":
            return say("{level}’s search is downloading.", level=level)
        return say("{level}’s search is starting.", level=level)
