"""What the screens share. Each is handed only the few that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from formats.record import Record
from formats.settings import DEFAULTS, Settings
from play.search_link import Searches
from saves.preferences import Preferences
from saves.rooms import RoomList
from saves.saves import Kept, Saves
from ui.browser.dom import OK, BrowserClock, spawn
from ui.browser.downloads import Downloads
from ui.browser.persistence import Persistence
from ui.browser.storage import BrowserStore
from ui.browser.wake_lock import WakeLock
from ui.shell.stage import Stage
from ui.widgets.notices import Notices
from ui.widgets.waits import Waits

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypeVar

    from base.ports import Action, Json
    from play.search_link import Launch, SearchLink
    from ui.frames.filing import Filing
    from ui.shell.updates import Updates

    Part = TypeVar("Part")


class Services:
    def __init__(self, build: Json, load_bundle: Callable[[str], Awaitable[int]]) -> None:
        self.build = build
        self.clock = BrowserClock()
        self.session = BrowserStore("sessionStorage")
        self.notices = Notices(self.clock)
        self.waits = Waits(self.clock, self._renew)
        self.stage = Stage()
        self.downloads = Downloads(build["search"], self.session, self._renew)
        self.searches = Searches(self.clock, self._fetch_light_search, self._fetch_heavy_search)
        self.wake_lock = WakeLock(self.clock)
        self.persistence = Persistence()
        store = BrowserStore("localStorage", self.persistence.note_write)
        saves = self.saves = Saves(store, self.notices.storage_trouble)
        self.saved_match = saves.slot("match", Record.decode, None, Record.follows)
        self.rooms = saves.slot("rooms", RoomList.decode)
        self.preferences = Kept(saves.slot("preferences", Preferences.decode), Preferences())
        self.settings = Kept(saves.slot("settings", Settings.decode), Settings(DEFAULTS))
        # None until the background's work has begun.
        self.updates: Updates | None = None
        self._filing: Filing | None = None
        self._load_bundle = load_bundle
        self._parts: dict[object, Any] = {}

    @property
    def filing(self) -> Filing:
        from ui.frames.filing import Filing

        self._filing = self._filing or Filing(self.saves.store, self.notices)
        return self._filing

    def has(self, make: object) -> bool:
        return make in self._parts

    def once(self, make: Callable[[Services], Part]) -> Part:
        """What a function in `wiring.py` makes. Its code must have come."""
        if make not in self._parts:
            self._parts[make] = make(self)
        part: Part = self._parts[make]
        return part

    def need(
        self,
        make: Callable[[Services], Part],
        then: Callable[[Part], None],
        given_up: Action | None = None,
    ) -> None:
        """The same, once its code has been fetched."""
        self.waits.drop()
        if self.has(make) or not self.build["needs"][make.__name__]:
            then(self.once(make))
        else:
            self.waits.start(lambda: self.load(make), lambda: then(self.once(make)), given_up)

    async def load(self, make: Callable[[Services], object]) -> int:
        bundles = self.build["needs"][make.__name__]
        statuses = await js.Promise.all(js.Array.of(*map(self._load_bundle, bundles)))
        return next((status for status in statuses if status != OK), OK)

    def watch_for_updates(self) -> Updates:
        from ui.shell.updates import Updates

        self.updates = self.updates or Updates(
            self.stage, self.notices, self.downloads, self._is_all_saved
        )
        return self.updates

    def take_up_update(self) -> None:
        if self.updates:
            self.updates.apply()

    def restart(self, search: SearchLink) -> None:
        async def restart() -> None:
            if not (search.is_gone and await self._renew()):
                search.restart()

        spawn(restart())

    def _is_all_saved(self) -> bool:
        """Whether a reload would lose nothing."""
        return self.saves.is_all_saved and (not self._filing or self._filing.history.is_saved)

    async def _renew(self) -> bool:
        """A file has gone from the host, which must have a newer version. Tries to start that."""
        return self._is_all_saved() and await self.watch_for_updates().renew()

    def _fetch_light_search(self, fetched: Callable[[Launch], None]) -> None:
        fetched(self._launcher("micropython"))

    def _fetch_heavy_search(self, fetched: Callable[[Launch], None]) -> None:
        self.downloads.when_done(lambda: fetched(self._launcher("pyodide")))

    def _launcher(self, python: str) -> Launch:
        from ui.browser.search_worker import SearchWorker

        return lambda heard: SearchWorker(self.build["worker"], python, heard)
