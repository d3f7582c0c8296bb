"""The service worker's life: the first install, and new versions, taken up between matches."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import JsException

from base.words import say
from ui.browser import document, on, spawn

if TYPE_CHECKING:
    from typing import Any

    from ui.app import App


class Updates:
    def __init__(self, app: App) -> None:
        self._app = app
        self._registration: Any = None
        self._asked_to_take_over = False
        self._asked_to_persist = False
        # Absent on plain HTTP, and forbidden along with cookies.
        workers = js.attempt(js.Reflect, "get", js.navigator, "serviceWorker").value
        self._workers = workers
        if workers:
            on(workers, "controllerchange", lambda _: self._reload_if_updated())
            on(document, "visibilitychange", lambda _: self._look_for_update())
            on(js.window, "online", lambda _: self._look_for_update())
        app.downloads.connect(self._list_missing)

    def apply_if_idle(self) -> None:
        """On the first page, with nothing that a reload would lose."""
        if self._app.router.is_at_rest and self._app.is_all_saved:
            self.apply()

    def apply(self) -> None:
        if self._registration and self._registration.waiting:
            self._asked_to_take_over = True
            self._registration.waiting.postMessage("take over")
        else:
            self._look_for_update()

    def ask_to_persist(self) -> None:
        """Asks the browser not to clear Kotha's saves when the phone runs short of room."""
        storage = getattr(js.navigator, "storage", None)
        if storage and hasattr(storage, "persist") and not self._asked_to_persist:
            self._asked_to_persist = True
            storage.persist().catch(lambda _: None)

    async def _list_missing(self) -> list[str] | None:
        if not self._workers or not await self._register():
            return None
        channel = js.MessageChannel.new()
        reply = _next_event(channel.port1, "message")
        channel.port1.start()
        self._registration.active.postMessage("missing", js.Array.of(channel.port2))
        missing: list[str] = (await reply).data.split()
        channel.port1.close()
        return missing

    async def _register(self) -> bool:
        """Whether a service worker now stands between this page and the network."""
        if not (self._registration and self._registration.active):
            try:
                self._registration = await self._workers.register("sw.js", updateViaCache="none")
            except JsException:
                self._registration = None
            if not self._registration:
                return False
            on(self._registration, "updatefound", lambda _: spawn(self._follow_update()))
            spawn(self._follow_update())
        registration = self._registration
        worker = registration.active or registration.waiting or registration.installing
        while worker and worker.state not in ("activated", "redundant"):
            await _next_event(worker, "statechange")
        if registration.active and not self._workers.controller:
            # A hard refresh opens the page past the worker.
            claimed = _next_event(self._workers, "controllerchange")
            registration.active.postMessage("claim")
            await claimed
        return bool(registration.active)

    def _reload_if_updated(self) -> None:
        if self._asked_to_take_over:
            js.location.reload()

    def _look_for_update(self) -> None:
        if self._registration and not document.hidden and js.navigator.onLine:
            self._registration.update().catch(lambda _: None)

    async def _follow_update(self) -> None:
        registration = self._registration
        worker = registration.installing or registration.waiting
        if not worker or not registration.active:
            return
        while worker.state == "installing":
            await _next_event(worker, "statechange")
        if worker.state == "redundant":
            self._app.notices.show(say("An update was cut off. Kotha will try again later."))
        elif self._app.router.is_at_rest:
            self.apply_if_idle()
        else:
            self._app.notices.show(say("A new version is ready. It will start after this match."))


def _next_event(target: Any, kind: str) -> Any:
    return js.Promise.new(lambda resolve, _: target.addEventListener(kind, resolve, once=True))
