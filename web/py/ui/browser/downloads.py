"""Fetches, with progress, whatever the service worker lacks: above all the megabytes of Pyodide.

Master's worker is started only afterwards, because Pyodide hangs on a file that fails to arrive.
"""

from collections.abc import Awaitable, Callable
from typing import Literal, TypeAlias

import js
from jsffi import JsException

from base.ports import Action, Json, Store
from base.signal import Signal
from ui.browser.dom import GONE, OK, on, root, set_attribute, spawn
from ui.browser.service_worker import File, ServiceWorkerClient

State: TypeAlias = Literal["waiting", "checking", "asking", "unable", "fetching", "failed", "done"]

# Carries the player's yes across the reload that starts a newer version.
CONSENT = "consent"


class Downloads:
    """`renew` starts the host's newer version, and says whether it could."""

    def __init__(self, search: Json, session: Store, renew: Callable[[], Awaitable[bool]]) -> None:
        self.state: State = "waiting"
        self.progress = 0.0
        # False where what is fetched will not be there on the next visit.
        self.can_keep = True
        self.changed = Signal()
        self._search = search
        self._session = session
        self._renew = renew
        self._service_worker: ServiceWorkerClient | None = None
        self._welcome = self._has_search = self._was_retried = self._is_gone = False
        self._consented = session.read(CONSENT) is not None
        self._then: Action | None = None
        session.remove(CONSENT)
        on(js.window, "online", lambda _: self._check() if self.state == "failed" else None)

    @property
    def megabytes(self) -> int:
        """What is left of Master's search."""
        return max(1, int(self._search["download"] * (1 - self.progress) / 2**20 + 0.5))

    def connect(self, service_worker: ServiceWorkerClient) -> None:
        self._service_worker = service_worker
        self._check()

    def set_welcome(self, welcome: bool) -> None:
        """Whether a download may begin by itself. Two people playing have no use for it."""
        self._welcome = welcome
        if welcome and self.state == "waiting":
            self._check()

    def go_ahead(self) -> None:
        """The player has pressed Download, or Retry. A download that is under way goes on."""
        self._consented |= self.state == "asking"
        self._was_retried |= self.state == "failed"
        if self.state in ("asking", "failed"):
            self._check(may_renew=self._is_gone)

    def when_done(self, action: Action) -> None:
        """Looks at the cache afresh, since the browser may have emptied it."""
        self._then = action
        if self.state == "fetching" and self._has_search:
            self._hand_over()
        elif self.state in ("done", "failed"):
            self._check()

    def _check(self, may_renew: bool = False) -> None:
        if self._service_worker and self.state not in ("checking", "fetching"):
            self._become("checking")
            spawn(self._run(self._service_worker, may_renew))

    async def _run(self, service_worker: ServiceWorkerClient, may_renew: bool) -> None:
        if may_renew:
            if self._consented:
                self._session.write(CONSENT, "true")
            if await self._renew():
                return
            self._session.remove(CONSENT)
        self._become(await self._fetch_what_is_lacking(service_worker))

    async def _fetch_what_is_lacking(self, service_worker: ServiceWorkerClient) -> State:
        """One file at a time. It goes on after a cut, for as long as that gains ground."""
        fetched: set[str] = set()
        may_fail, self.can_keep = False, True
        while (files := await self._lacking(service_worker, fetched)) is not None:
            large = [file for file in files if file[2]]
            total = self._search["download"] if self.can_keep else sum(self._sizes.values())
            self.progress = max(0.0, 1 - sum(file[1] for file in large) / total)
            self._has_search = not large
            if self._has_search:
                self._hand_over()
            hindrance = self._hindrance() if large else None
            queue = ([] if hindrance else large) + [file for file in files if not file[2]]
            if not queue:
                return hindrance or "done"
            status = await self._fetch(queue[0][0], total)
            self._is_gone = status == GONE
            if status == OK:
                fetched.add(queue[0][0])
            elif status or not (may_fail and self.can_keep):
                break
            may_fail = status == OK
        return "failed"

    @property
    def _sizes(self) -> dict[str, int]:
        sizes: dict[str, int] = self._search["sizes"]
        return sizes

    async def _lacking(
        self, service_worker: ServiceWorkerClient, fetched: set[str]
    ) -> list[File] | None:
        """None if the service worker could not be had, but is worth another try."""
        if self.can_keep:
            files = await service_worker.lacking(set(self._sizes))
            if files is None and service_worker.is_possible and not self._was_retried:
                return None
            if files is not None and not any(file[0] in fetched for file in files):
                return files
            self.can_keep = False
        # Then the whole files go into the browser's own cache, where the worker finds them.
        return [(path, size, True) for path, size in self._sizes.items() if path not in fetched]

    def _hindrance(self) -> State | None:
        if not js.canRunMaster:
            return "unable"
        if not self._welcome:
            return "waiting"
        is_costly = js.isMetered() or not self.can_keep
        return "asking" if is_costly and not self._consented else None

    async def _fetch(self, path: str, total: int) -> int:
        """Gives the host's status, or 0 if the connection failed."""

        def heard(size: int) -> None:
            percent = int(self.progress * 100)
            self.progress = min(1.0, self.progress + size / total)
            if int(self.progress * 100) != percent:
                self._become("fetching")

        self._become("fetching")
        try:
            response = await js.patientFetch(path, "default", heard)
            await response.blob()
        except JsException:
            return 0
        return int(response.status)

    def _hand_over(self) -> None:
        then, self._then = self._then, None
        if then:
            then()

    def _become(self, state: State) -> None:
        self.state = state
        # A look at the cache changes nothing until it has found something.
        if state != "checking":
            is_ready = state in ("done", "unable") and self.can_keep
            set_attribute(root, "data-offline", "ready" if is_ready else None)
        self.changed.emit()
