"""New versions, which are taken up between matches."""

from collections.abc import Callable
from typing import Any

import js

from base.words import say
from ui.browser.dom import QUIET_MS, document, next_event, on, spawn, within
from ui.browser.downloads import Downloads
from ui.browser.service_worker import ServiceWorkerClient
from ui.services.notices import Notices
from ui.shell.router import Router

TAKING_OVER_MS = 5000


class Updates:
    def __init__(
        self,
        router: Router,
        notices: Notices,
        downloads: Downloads,
        is_all_saved: Callable[[], bool],
    ) -> None:
        self.is_in_a_match: Callable[[], bool] = lambda: False
        self._router = router
        self._notices = notices
        self._is_all_saved = is_all_saved
        self._service_worker = ServiceWorkerClient(self._watch)
        self._asked_to_take_over = False
        router.came_home.connect(self._apply_if_idle)
        downloads.connect(self._service_worker)

    def apply(self) -> None:
        """Starts a version that is waiting, unless that would lose something."""
        registration = self._service_worker.registration
        if not (registration and registration.waiting):
            self._look_for_update()
        elif self._is_all_saved():
            self._asked_to_take_over = True
            registration.waiting.postMessage("take over")

    async def renew(self) -> bool:
        """Starts the host's version now, even in a match, which then goes on from its save."""
        registration = self._service_worker.registration
        if registration and not registration.waiting:
            if not await within(QUIET_MS, registration.update()):
                return False
            if await _has_failed_to_install(registration.installing):
                return False
        if not (registration and registration.waiting):
            js.location.reload()
            return True
        self.apply()
        if await within(
            TAKING_OVER_MS, next_event(self._service_worker.workers, "controllerchange")
        ):
            return True
        self._notices.show(say("Close Kotha’s other tabs, so that its new version can start."))
        return False

    def _watch(self, registration: Any) -> None:
        on(self._service_worker.workers, "controllerchange", lambda _: self._reload_if_updated())
        on(document, "visibilitychange", lambda _: self._come_back())
        on(js.window, "online", lambda _: self._look_for_update())
        on(registration, "updatefound", lambda _: spawn(self._follow_update(registration)))
        spawn(self._follow_update(registration))

    def _apply_if_idle(self) -> None:
        if self._router.is_at_rest and not document.hidden:
            self.apply()

    def _come_back(self) -> None:
        (self._apply_if_idle if self._router.is_at_rest else self._look_for_update)()

    def _reload_if_updated(self) -> None:
        if self._asked_to_take_over:
            js.location.reload()

    def _look_for_update(self) -> None:
        registration = self._service_worker.registration
        if registration and not document.hidden and js.navigator.onLine:
            registration.update().catch(lambda _: None)

    async def _follow_update(self, registration: Any) -> None:
        worker = registration.installing or registration.waiting
        if not worker or not registration.active:
            return
        notices = self._notices
        if await _has_failed_to_install(worker):
            notices.show(say("An update was cut off. Kotha will try again later."))
        elif self._router.is_at_rest:
            self._apply_if_idle()
        elif self.is_in_a_match():
            notices.show(say("A new version is ready. It will start after this match."))
        else:
            notices.show(say("A new version is ready. It will start on the first page."))


async def _has_failed_to_install(worker: Any) -> bool:
    while worker and worker.state == "installing":
        await next_event(worker, "statechange")
    return bool(worker and worker.state == "redundant")
