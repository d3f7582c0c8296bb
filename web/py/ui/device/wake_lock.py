"""Keeps the screen lit while nobody needs to touch it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import JsException

from ui.browser import spawn

if TYPE_CHECKING:
    from typing import Any


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted and hasattr(js.navigator, "wakeLock"):
            self._wanted = wanted
            self._release()
            if wanted:
                spawn(self._request())

    async def _request(self) -> None:
        try:
            lock = await js.navigator.wakeLock.request("screen")
        except JsException:
            return  # A phone that is saving power may refuse; the match goes on.
        self._release()
        self._lock = lock
        if not self._wanted:
            self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
