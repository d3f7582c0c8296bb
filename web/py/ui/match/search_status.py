"""Says why a bot or the coach is still waiting for the search, and offers the ways on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from play.bot_seat import BotSeat
from ui.browser import on, set_attribute, set_text
from ui.words import level_label

if TYPE_CHECKING:
    from collections.abc import Callable

    from play.table import Table
    from ui.app import App
    from ui.browser import Element


class SearchStatus:
    def __init__(self, app: App, panel: Element) -> None:
        self._search = app.search
        self._downloads = app.downloads
        self._panel = panel
        self._parts = list(panel.querySelectorAll("p, progress, button"))
        self._table: Table | None = None
        self._coach_waits = False
        self._do_without: Callable[[], str] | None = None
        self._meanwhile = ""
        app.search.watchers.append(self._show)
        app.downloads.watchers.append(self._show)
        on(self._parts[2], "click", lambda _: self._retry())
        on(self._parts[3], "click", lambda _: self._go_on())

    def follow(self, table: Table | None) -> None:
        self._table = table
        self._show()

    def wait_for_coach(self, waits: bool, do_without: Callable[[], str] | None = None) -> None:
        """If the search is held up, `do_without` is called, and gives words to show meanwhile."""
        self._coach_waits, self._do_without, self._meanwhile = waits, do_without, ""
        self._show()

    @property
    def _state(self) -> str:
        return self._downloads.state if self._search.state == "fetching" else self._search.state

    def _bots(self) -> list[BotSeat]:
        seats = self._table.seats.values() if self._table else ()
        return [seat for seat in seats if isinstance(seat, BotSeat) and seat.level.searches]

    def _retry(self) -> None:
        if self._search.state == "fetching":
            self._downloads.go_ahead()
        else:
            self._search.restart()

    def _go_on(self) -> None:
        for bot in self._bots():
            if self._table:
                bot.count_instead(self._table)

    def _show(self) -> None:
        bots, state = self._bots(), self._state
        is_held_up = state in ("asking", "fetching", "failed")
        if is_held_up and self._do_without:
            do_without, self._do_without = self._do_without, None
            self._meanwhile = do_without()
        stuck = [bot for bot in bots if bot.is_stuck]
        playing = self._table is not None and self._table.match.game.turn is not None
        shown = playing and bool(stuck or (bots and is_held_up))
        for_coach = self._coach_waits and state != "ready"
        self._panel.hidden = not (shown or for_coach)
        if not (shown or for_coach):
            return
        level = say("The coach") if for_coach else level_label((stuck or bots)[0].level.name)
        text = self._explain(state, level)
        if stuck:
            text += " " + say("Wait, or it can go on by counting chains, which is weaker.")
        elif for_coach and self._meanwhile:
            text = self._meanwhile + " " + text
        self._panel.toggleAttribute("data-stuck", bool(stuck))
        self._panel.toggleAttribute("data-coach", for_coach)
        words, progress, retry, count = self._parts
        set_text(words, text)
        progress.hidden = state in ("asking", "failed")
        set_attribute(
            progress, "value", str(self._downloads.progress) if state == "fetching" else None
        )
        set_text(retry, say("Download") if state == "asking" else say("Retry"))
        # A download or a start that is going well is left to finish.
        retry.hidden = state not in ("asking", "failed", "ready")
        count.hidden = not stuck

    def _explain(self, state: str, level: str) -> str:
        if state == "asking":
            size = self._downloads.megabytes
            return say("{level}’s search is a {size} MB download.", level=level, size=size)
        if state == "failed" and self._search.state == "fetching":
            return say("{level}’s search could not be downloaded.", level=level)
        if state == "failed":
            return say("{level}’s search has stopped.", level=level)
        if state == "ready":
            return say("{level} is still searching.", level=level)
        if state == "fetching":
            return say("{level}’s search is downloading.", level=level)
        return say("{level}’s search is starting.", level=level)
