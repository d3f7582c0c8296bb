"""Runs the room managers for as long as the page is open."""

from collections.abc import Callable

import js

from base.ports import Json
from base.signal import Signal
from formats.record import Record
from online.relay_pool import Connect
from online.room import Room
from online.room_manager import RoomManager
from play.online_match import OnlineMatch, record_of
from rules.game import Pen
from saves.people import Profile, key_prefix
from saves.rooms import KEY_PREFIX
from ui.browser.dates import now
from ui.browser.dom import Event, clock, document, next_task, on, spawn
from ui.browser.downloads import Downloads
from ui.browser.nostr import Nostr, RelayConnection
from ui.browser.storage import key_changed_by
from ui.screens.online.match_list import MatchList
from ui.services.notices import Notices
from ui.services.profiles import Profiles


class OnlineService:
    """Each person has a manager. One who has handed the phone on is still kept up to date."""

    def __init__(
        self,
        files: Json,
        profiles: Profiles,
        *,
        notices: Notices,
        downloads: Downloads,
        is_at_rest: Callable[[], bool],
        file: Callable[[Record, str, dict[Pen, str]], None],
    ) -> None:
        self._file = file
        self.notices = notices
        self.downloads = downloads
        self.changed = Signal()
        self._profiles = profiles
        self._relays = files["relays"]
        self._managers: dict[str, RoomManager] = {}
        self._started: set[str] = set()
        self.nostr = Nostr(files)
        self.list = MatchList(lambda: self.manager.matches, notices, is_at_rest, now)
        self.changed.connect(self.list.show)
        on(document, "visibilitychange", lambda _: self._wake_or_sleep())
        on(js.window, "online", lambda _: self._wake_or_sleep())
        on(js.window, "offline", lambda _: self._wake_or_sleep())
        on(js.window, "storage", self._follow_other_tabs)

    @property
    def manager(self) -> RoomManager:
        profile = self._profiles.current
        if profile.folder not in self._managers:
            self._managers[profile.folder] = self._manager_for(profile)
        return self._managers[profile.folder]

    async def start(self) -> bool:
        """False if the libraries could not be fetched. It may be called again."""
        manager, profile = self.manager, self._profiles.current
        for key in profile.store.keys(KEY_PREFIX):
            manager.restore(key.split(":")[1])
            await next_task()
        manager.forget_unsaved()
        if await self.nostr.load():
            self._started.add(profile.folder)
            manager.connect()
        return bool(self.nostr.tools)

    def open(self, room: Room) -> OnlineMatch:
        return OnlineMatch(self.manager, room, clock)

    def come_to_rest(self) -> None:
        self.list.show()
        self._connect_if_wanted()

    def _manager_for(self, profile: Profile) -> RoomManager:
        def file_finished() -> None:
            for room in manager.take_finished():
                self._file(record_of(room), profile.folder, room.names)

        manager = RoomManager(
            lambda name: profile.saves.slot(KEY_PREFIX + name, Room.decode),
            profile.rooms,
            self.nostr,
            [self._connector(url) for url in self._relays],
            clock,
            now,
        )
        manager.changed.connect(file_finished)
        manager.changed.connect(self.changed.emit)
        return manager

    def _connector(self, url: str) -> Connect:
        return lambda listener: RelayConnection(self.nostr, url, listener)

    def _follow_other_tabs(self, event: Event) -> None:
        for folder, manager in list(self._managers.items()):
            if (key := key_changed_by(event, key_prefix(folder))).startswith(KEY_PREFIX):
                manager.restore(key.split(":")[1])

    def _connect_if_wanted(self) -> None:
        profile = self._profiles.current
        if profile.folder not in self._started and profile.store.keys(KEY_PREFIX):
            spawn(self.start())

    def _wake_or_sleep(self) -> None:
        for manager in list(self._managers.values()):
            (manager.flush if document.hidden else manager.wake)()
        if not document.hidden:
            self._connect_if_wanted()
