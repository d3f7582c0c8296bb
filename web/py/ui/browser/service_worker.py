"""The page's end of the service worker, which keeps Kotha's files."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

import js

from ui.browser.dom import QUIET_MS, next_event, within

# Its path, its size, and whether only the search needs it.
File: TypeAlias = tuple[str, int, bool]


class ServiceWorkerClient:
    """`registered` is given the registration, once there is one."""

    def __init__(self, registered: Callable[[Any], None]) -> None:
        # Absent on plain HTTP and in some web views, and forbidden along with cookies.
        self.workers = js.attempt(js.Reflect, "get", js.navigator, "serviceWorker").value
        self.is_possible = bool(self.workers)
        self.registration: Any = None
        self._registered = registered

    async def lacking(self, search: set[str]) -> list[File] | None:
        """What is not cached, or None if no worker keeps the version that has this search."""
        if not self.workers or not await self._is_in_control():
            return None
        channel = js.MessageChannel.new()
        reply = next_event(channel.port1, "message")
        channel.port1.start()
        self.workers.controller.postMessage("missing", js.Array.of(channel.port2))
        event = await within(QUIET_MS, reply)
        channel.port1.close()
        # The first release's worker answers in plain text.
        answer = json.loads(event.data) if event and event.data.startswith("{") else None
        if answer and set(answer["search"]) == search:
            return [(path, size, is_search) for path, size, is_search in answer["files"]]
        return None

    async def _is_in_control(self) -> bool:
        if not (self.registration and self.registration.active):
            await self._register()
        registration = self.registration
        if registration and not self.workers.controller:
            # This ends, since the worker gives up on a quiet connection.
            worker = registration.active or registration.waiting or registration.installing
            while worker and worker.state not in ("activated", "redundant"):
                await next_event(worker, "statechange")
            if registration.active and not self.workers.controller:
                # A hard refresh opens the page past the worker.
                claimed = next_event(self.workers, "controllerchange")
                registration.active.postMessage("claim")
                await within(QUIET_MS, claimed)
        return bool(self.workers.controller)

    async def _register(self) -> None:
        """`register` queues behind a check for updates that hangs, so it is the last resort."""

        def note_refusal(outcome: Any = None) -> Any:
            # The network's failures are TypeErrors. Any other is the browser's no.
            name = getattr(outcome, "name", None) if outcome else "refused"
            self.is_possible = name in (None, "TypeError")
            return None if name else outcome

        registration = await within(QUIET_MS, self.workers.getRegistration())
        if not (registration and registration.active):
            registering = self.workers.register("sw.js", updateViaCache="none")
            registration = await within(QUIET_MS, registering.then(note_refusal, note_refusal))
        if registration and registration is not self.registration:
            self.registration = registration
            self._registered(registration)
