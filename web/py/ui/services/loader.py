"""A wait for code that the player has asked for: it shows itself, ends, and can be tried again."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from base.ports import Action
from base.timers import Timers
from base.words import say
from ui.browser.dom import GONE, OK, by_id, clock, on_press, root, set_text, spawn

# Gives the host's status, or 0 if it did not answer.
Load: TypeAlias = Callable[[], Awaitable[int]]

# What comes from the cache is there before anything is said of it.
NOTICED_MS = 600


class Loader:
    """One at a time: the latest press is what the player wants.

    `renew` starts the host's newer version, and says whether it could.
    """

    def __init__(self, renew: Callable[[], Awaitable[bool]]) -> None:
        self._timers = Timers(clock)
        self._renew = renew
        self._wait: tuple[Load, Action, Action | None] | None = None
        self._status = OK
        on_press("waiting-retry", lambda: spawn(self._try(is_gone=self._status == GONE)))
        on_press("waiting-stop", self._give_up)

    def start(self, load: Load, then: Action, given_up: Action | None = None) -> None:
        self.drop()
        self._wait = load, then, given_up
        spawn(self._try())

    def drop(self) -> None:
        if self._wait:
            self._wait = None
            self._show("")

    async def _try(self, is_gone: bool = False) -> None:
        wait = self._wait
        if not wait:
            return
        self._show("")
        self._timers.set("notice", NOTICED_MS, lambda: self._show(say("Loading…")))
        if is_gone and await self._renew():
            return
        status = await wait[0]()
        if wait is not self._wait:
            return
        self._status = status
        if status == OK:
            self.drop()
            wait[1]()
        else:
            self._show(say("That could not be loaded. Check your connection."), has_failed=True)

    def _give_up(self) -> None:
        wait = self._wait
        self.drop()
        if wait and wait[2]:
            wait[2]()

    def _show(self, words: str, has_failed: bool = False) -> None:
        self._timers.cancel("notice")
        notice = by_id("waiting")
        if words or not notice.hidden:
            notice.hidden = not words
            set_text(notice.firstElementChild, words)
            by_id("waiting-retry").hidden = not has_failed
            root.toggleAttribute("data-waiting", bool(words) and not has_failed)
