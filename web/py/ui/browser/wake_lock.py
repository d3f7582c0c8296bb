"""Keeps the screen lit during a game, in which a player may think, or wait, without touching it."""

from typing import Any

import js

from base.timers import Timers
from ui.browser.dom import clock, document, on

# A game that stands still this long has been put down.
IDLE_MS = 5 * 60_000


class WakeLock:
    def __init__(self) -> None:
        self._timers = Timers(clock)
        self._game: object = None
        self._is_wanted = False
        self._lock: Any = None
        on(document, "visibilitychange", lambda _: self._renew())

    def keep_for(self, game: object) -> None:
        """Any value that changes as the game goes on, or None when no game is being played."""
        if game is not self._game:
            self._game = game
            self._renew()

    def _renew(self) -> None:
        """The browser takes the lock away from a page that is hidden."""
        self._want(self._game is not None and not document.hidden)
        self._timers.set("idle", IDLE_MS, lambda: self._want(False))

    def _want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted and hasattr(js.navigator, "wakeLock"):
            self._is_wanted = is_wanted
            self._hold(None)
            if is_wanted:
                # A phone that is saving power may refuse; the game goes on.
                js.navigator.wakeLock.request("screen").then(self._hold, lambda _: None)

    def _hold(self, lock: Any) -> None:
        if self._lock:
            self._lock.release()
        self._lock = lock
        if lock and not self._is_wanted:
            self._hold(None)
