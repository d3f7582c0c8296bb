"""Says why a bot that needs the search has not drawn, and offers the ways on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from play.bot_seat import BotSeat
from ui.browser import by_id, on_press, set_attribute, set_text
from ui.words import level_label, say

if TYPE_CHECKING:
    from play.table import Table
    from ui.app import App


class SearchStatus:
    def __init__(self, app: App) -> None:
        self._search = app.search
        self._downloads = app.downloads
        self._panel = by_id("search")
        self._table: Table | None = None
        app.search.watchers.append(self._show)
        app.downloads.watchers.append(self._show)
        on_press("search-retry", self._retry)
        on_press("search-count", self._go_on)

    def follow(self, table: Table | None) -> None:
        self._table = table
        self._show()

    def _bots(self) -> list[BotSeat]:
        seats = self._table.seats.values() if self._table else ()
        return [seat for seat in seats if isinstance(seat, BotSeat) and seat.level.searches]

    def _retry(self) -> None:
        self._downloads.start_now()
        if self._search.state != "fetching":
            self._search.restart()

    def _go_on(self) -> None:
        for bot in self._bots():
            if self._table:
                bot.count_instead(self._table)

    def _show(self) -> None:
        bots = self._bots()
        stuck = [bot for bot in bots if bot.is_stuck]
        playing = self._table is not None and self._table.match.game.turn is not None
        state = self._downloads.state if self._search.state == "fetching" else self._search.state
        needs_player = state in ("asking", "failed")
        shown = playing and bool(stuck or (bots and (needs_player or state == "fetching")))
        self._panel.hidden = not shown
        if not shown:
            return
        level = level_label((stuck or bots)[0].level.name)
        text = self._explain(state, level)
        if stuck:
            text += " " + say("Wait, or it can go on by counting chains, which is weaker.")
        set_text(by_id("search-text"), text)
        progress, retry = by_id("search-progress"), by_id("search-retry")
        progress.hidden = needs_player
        set_attribute(
            progress, "value", str(self._downloads.progress) if state == "fetching" else None
        )
        set_text(retry, say("Download") if state == "asking" else say("Retry"))
        retry.parentElement.hidden = not (stuck or needs_player)
        by_id("search-count").hidden = not stuck

    def _explain(self, state: str, level: str) -> str:
        if state == "asking":
            return say("{level}’s search is a 6 MB download.", level=level)
        if state == "failed" and self._search.state == "fetching":
            return say("{level}’s search could not be downloaded.", level=level)
        if state == "failed":
            return say("{level}’s search has stopped.", level=level)
        if state == "ready":
            return say("{level} is still searching.", level=level)
        if state == "fetching":
            return say("{level}’s search is downloading.", level=level)
        return say("{level}’s search is starting.", level=level)
