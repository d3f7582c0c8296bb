"""Starts and restarts the search's workers, and says why one is being waited for."""

from collections.abc import Awaitable, Callable

from base.ports import Json
from base.signal import Signal
from base.words import say
from play.bot_seat import STAND_IN, BotSeat
from play.search_client import Launch, SearchClient, SearchClients
from play.table import Table
from ui.browser.dom import clock, spawn
from ui.browser.downloads import Downloads
from ui.widgets.buttons import Button
from ui.widgets.search_panel import UNMEASURED, SearchStatus

# Of the heavy worker, before a bot is stuck for want of it.
_WORTH_TELLING = ("asking", "unable", "fetching", "failed")


class SearchService:
    """`renew` starts the host's newer version, and says whether it could."""

    def __init__(
        self, files: Json, downloads: Downloads, renew: Callable[[], Awaitable[bool]]
    ) -> None:
        self.downloads = downloads
        self.clients = SearchClients(
            clock,
            lambda fetched: fetched(self._launcher("micropython")),
            lambda fetched: downloads.when_done(lambda: fetched(self._launcher("pyodide"))),
        )
        self.coach = self.clients.light
        self.changed = Signal()
        self._files = files
        self._renew = renew
        for source in (self.clients.light, self.clients.heavy, downloads):
            source.changed.connect(self.changed.emit)

    def status_of_coach(self, before: str = "") -> SearchStatus | None:
        """Its worker starts at once, so only a failure is told of."""
        if self.coach.state != "failed":
            return None
        words = (before + " " + self._explain(self.coach, say("The coach"))).strip()
        return SearchStatus(words, None, [self._retry_button(self.coach)])

    def status_at(self, table: Table) -> SearchStatus | None:
        seats = table.seats.values() if table.match.game.turn else ()
        bots, heavy = [seat for seat in seats if isinstance(seat, BotSeat)], self.clients.heavy
        if stuck := next((bot for bot in bots if bot.is_stuck), None):
            stand_in = Button(say("Let Hard stand in"), lambda: stuck.take_a_stand_in(table))
            level = STAND_IN if stuck.has_stand_in else stuck.level
            offers = [stand_in] * stuck.lacks_its_search
            return self._status(stuck.search, level.label, offers, is_stuck=True)
        for bot in bots:
            if bot.level.uses_network and self._state_of(heavy) in _WORTH_TELLING:
                return self._status(heavy, bot.level.label, [], is_stuck=False)
        return None

    def _status(
        self, client: SearchClient, name: str, offers: list[Button], is_stuck: bool
    ) -> SearchStatus:
        state = self._state_of(client)
        progress = self.downloads.progress if state == "fetching" else UNMEASURED
        # A download or a start that is going well is left to finish.
        retry = [self._retry_button(client)] * (state in ("asking", "failed", "ready"))
        is_idle = state in ("asking", "unable", "failed")
        return SearchStatus(
            self._explain(client, name), None if is_idle else progress, retry + offers, is_stuck
        )

    def _retry_button(self, client: SearchClient) -> Button:
        async def restart() -> None:
            if not (client.is_gone and await self._renew()):
                client.restart()

        label = say("Download") if self._state_of(client) == "asking" else say("Retry")
        is_downloading = client.state == "fetching"
        return Button(
            label, self.downloads.go_ahead if is_downloading else lambda: spawn(restart())
        )

    def _state_of(self, client: SearchClient) -> str:
        return self.downloads.state if client.state == "fetching" else client.state

    def _explain(self, client: SearchClient, level: str) -> str:
        state = self._state_of(client)
        if state == "asking":
            size = self.downloads.megabytes
            return say("{level}’s search is a {size} MB download.", level=level, size=size)
        if state == "unable":
            return say("{level} needs a newer browser.", level=level)
        if state == "failed" and client.state == "fetching":
            return say("{level}’s search could not be downloaded.", level=level)
        if state == "failed" and not client.has_ever_run:
            return say("{level}’s search could not start. Check your connection.", level=level)
        if state == "failed":
            return say("{level}’s search has stopped.", level=level)
        if state == "ready":
            return say("{level} is still searching.", level=level)
        if state == "fetching":
            return say("{level}’s search is downloading.", level=level)
        return say("{level}’s search is starting.", level=level)

    def _launcher(self, python: str) -> Launch:
        from ui.browser.search_worker import SearchWorker

        return lambda heard: SearchWorker(self._files, python, heard)
