"""What the screens share. Each is handed only the few that it needs."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import js

from base.ports import Action, Json
from formats.settings import DEFAULTS, Settings
from saves.preferences import Preferences
from saves.slot import Saves, Stored
from ui.browser.dom import OK, spawn
from ui.browser.downloads import Downloads
from ui.browser.persistence import Persistence
from ui.browser.storage import BrowserStore
from ui.browser.wake_lock import WakeLock
from ui.services.history import HistoryService
from ui.services.loader import Loader
from ui.services.notices import Notices
from ui.services.profiles import Profiles
from ui.services.search import SearchService
from ui.shell.screen_stack import ScreenStack
from ui.shell.updates import Updates

Part = TypeVar("Part")


class Context:
    def __init__(self, build: Json, load_bundle: Callable[[str], Awaitable[int]]) -> None:
        self.build = build
        self.notices = Notices()
        self.loader = Loader(self._renew)
        self.navigation = ScreenStack()
        self.downloads = Downloads(build["search"], BrowserStore("sessionStorage"), self._renew)
        self.search = SearchService(build["worker"], self.downloads, self._renew)
        self.wake_lock = WakeLock()
        self.persistence = Persistence()
        store = BrowserStore("localStorage", self.persistence.note_write)
        saves = self.saves = Saves(store, self.notices.storage_trouble)
        self.preferences = Stored(saves.slot("preferences", Preferences.decode), Preferences())
        self.settings = Stored(saves.slot("settings", Settings.decode), Settings(DEFAULTS))
        self.profiles = Profiles(
            saves, self.preferences, self.persistence.note_write, self.notices.storage_trouble
        )
        # None until the background's work has begun.
        self.updates: Updates | None = None
        self._history: HistoryService | None = None
        self._load_bundle = load_bundle
        self._parts: dict[object, Any] = {}

    @property
    def history(self) -> HistoryService:
        from ui.services.history import HistoryService

        self._history = self._history or HistoryService(self.profiles, self.notices)
        return self._history

    def has(self, make: object) -> bool:
        return make in self._parts

    def once(self, make: Callable[[Context], Part]) -> Part:
        """What a function in `wiring.py` makes. Its code must have come."""
        if make not in self._parts:
            self._parts[make] = make(self)
        part: Part = self._parts[make]
        return part

    def need(
        self,
        make: Callable[[Context], Part],
        then: Callable[[Part], None],
        given_up: Action | None = None,
    ) -> None:
        """The same, once its code has been fetched."""
        self.loader.drop()
        if self.has(make) or not self.build["needs"][make.__name__]:
            then(self.once(make))
        else:
            self.loader.start(lambda: self.load(make), lambda: then(self.once(make)), given_up)

    def quietly(self, make: Callable[[Context], Part], then: Callable[[Part], object]) -> None:
        """The same, for what nobody waits for. If its code cannot be had, nothing is done."""

        async def fetch() -> None:
            if self.has(make) or await self.load(make) == OK:
                then(self.once(make))

        spawn(fetch())

    async def load(self, make: Callable[[Context], object]) -> int:
        bundles = self.build["needs"][make.__name__]
        statuses = await js.Promise.all(js.Array.of(*map(self._load_bundle, bundles)))
        return next((status for status in statuses if status != OK), OK)

    def watch_for_updates(self) -> Updates:
        from ui.shell.updates import Updates

        self.updates = self.updates or Updates(
            self.navigation, self.notices, self.downloads, self._is_all_saved
        )
        return self.updates

    def take_up_update(self) -> None:
        if self.updates:
            self.updates.apply()

    def _is_all_saved(self) -> bool:
        """Whether a reload would lose nothing."""
        saves = [self.saves] + [profile.saves for profile in self.profiles.opened.values()]
        is_filed = not self._history or self._history.is_all_saved
        return is_filed and all(one.is_all_saved for one in saves)

    async def _renew(self) -> bool:
        """A file has gone from the host, which must have a newer version. Tries to start that."""
        return self._is_all_saved() and await self.watch_for_updates().renew()
