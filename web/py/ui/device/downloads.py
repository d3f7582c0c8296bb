"""Fetches, with progress, whatever the service worker lacks: above all the search's 6 MB.

The worker is started only afterwards, because Pyodide hangs on a file that fails to arrive.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import JsException

from ui.browser import on, root, set_attribute, spawn

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Literal

    from base.ports import Action, Clock

    State = Literal["waiting", "checking", "asking", "fetching", "failed", "done"]

STALLED_MS = 30_000
USUAL_SIZE = 20_000


class Downloads:
    def __init__(self, search_sizes: dict[str, int], clock: Clock) -> None:
        self.state: State = "waiting"
        self.progress = 0.0
        self.is_cached = False
        self.watchers: list[Action] = []
        self._sizes = search_sizes
        self._clock = clock
        self._list_missing: Callable[[], Awaitable[list[str] | None]] | None = None
        self._welcome = False
        self._consented = False
        self._then: Action | None = None
        self._abort = js.AbortController.new()
        self._start_again = False
        on(js.window, "online", lambda _: self._back_online())

    def connect(self, list_missing: Callable[[], Awaitable[list[str] | None]]) -> None:
        """`list_missing` names the files that are not cached, or None where nothing can be."""
        self._list_missing = list_missing
        self._check()

    def set_welcome(self, welcome: bool) -> None:
        """Whether a download may begin by itself. Two people playing have no use for it."""
        self._welcome = welcome
        if welcome and self.state == "waiting":
            self._check()

    def start_now(self) -> None:
        """The player has asked, so Save-Data no longer stands in the way."""
        self._consented = True
        if self.state in ("asking", "failed"):
            self._check()
        elif self.state == "fetching":
            self._start_again = True
            self._abort.abort()

    def when_done(self, action: Action) -> None:
        """Looks at the cache afresh, since the browser may have emptied it."""
        self._then = action
        if self.state in ("done", "failed"):
            self._check()

    def _back_online(self) -> None:
        if not self.is_cached and self.state != "asking":
            self._check()

    def _check(self) -> None:
        if self._list_missing and self.state not in ("checking", "fetching"):
            self.state, self._start_again = "checking", False
            spawn(self._complete(self._list_missing))

    async def _complete(self, list_missing: Callable[[], Awaitable[list[str] | None]]) -> None:
        missing = await list_missing()
        wanted = list(self._sizes) if missing is None else missing
        is_large = any(path in self._sizes for path in wanted)
        if is_large and not self._welcome:
            self._become("waiting")
        elif is_large and _saving_data() and not self._consented:
            self._become("asking")
        elif wanted and not await self._fetch_all(wanted):
            self._become("failed")
            if self._start_again:
                self._check()
        else:
            self.is_cached = not wanted or await list_missing() == []
            self._become("done")
            then, self._then = self._then, None
            if then:
                then()

    async def _fetch_all(self, paths: list[str]) -> bool:
        self.progress, self.is_cached = 0.0, False
        self._become("fetching")
        total = sum(self._sizes.get(path, USUAL_SIZE) for path in paths)
        try:
            for path in paths:
                if not await self._fetch(path, total):
                    return False
        except JsException:
            return False
        return True

    async def _fetch(self, path: str, total: int) -> bool:
        abort = self._abort = js.AbortController.new()
        # The browser never gives up on a connection that has gone quiet.
        stop_watching = self._clock.after(STALLED_MS, abort.abort)
        response = await js.fetch(path, signal=abort.signal)
        reader, size = response.body.getReader(), 0
        while response.ok and not (chunk := await reader.read()).done:
            stop_watching()
            stop_watching = self._clock.after(STALLED_MS, abort.abort)
            size += chunk.value.length
            self._advance(chunk.value.length / total)
        stop_watching()
        return bool(response.ok) and size == self._sizes.get(path, size)

    def _advance(self, share: float) -> None:
        percent = int(self.progress * 100)
        self.progress = min(1.0, self.progress + share)
        if int(self.progress * 100) != percent:
            self._become("fetching")

    def _become(self, state: State) -> None:
        self.state = state
        set_attribute(root, "data-offline", "ready" if state == "done" and self.is_cached else None)
        for watcher in self.watchers:
            watcher()


def _saving_data() -> bool:
    return hasattr(js.navigator, "connection") and js.navigator.connection.saveData is True
