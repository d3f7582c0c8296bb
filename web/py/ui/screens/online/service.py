"""Runs the room manager for as long as the page is open."""

from collections.abc import Callable

import js

from base.ports import Json
from formats.record import Record
from online.relay_pool import Connect
from online.room import Room
from online.room_manager import RoomManager
from play.online_match import OnlineMatch, record_of
from rules.game import Pen
from saves.rooms import KEY_PREFIX, RoomList
from saves.slot import Saves, Slot
from ui.browser.dates import now
from ui.browser.dom import clock, document, next_task, on, spawn
from ui.browser.downloads import Downloads
from ui.browser.nostr import Nostr, RelayConnection
from ui.screens.online.match_list import MatchList
from ui.services.notices import Notices


class OnlineService:
    def __init__(
        self,
        files: Json,
        saves: Saves,
        listing: Slot[RoomList],
        *,
        notices: Notices,
        downloads: Downloads,
        is_at_rest: Callable[[], bool],
        file: Callable[[Record, dict[Pen, str]], None],
    ) -> None:
        self._file = file
        self.notices = notices
        self.downloads = downloads
        self._store = saves.store
        self.nostr = Nostr(files)
        self.manager = RoomManager(
            lambda name: saves.slot(KEY_PREFIX + name, Room.decode),
            listing,
            self.nostr,
            [self._connector(url) for url in files["relays"]],
            clock,
            now,
        )
        self.list = MatchList(self.manager, notices, is_at_rest, now)
        self.manager.changed.connect(self._file_finished)
        self.manager.changed.connect(self.list.show)
        on(document, "visibilitychange", lambda _: self._wake_or_sleep())
        on(js.window, "online", lambda _: self._wake_or_sleep())
        on(js.window, "offline", lambda _: self._wake_or_sleep())
        on(js.window, "storage", lambda event: self._restore((event.key or "").partition(":")[2]))

    async def start(self) -> bool:
        """False if the libraries could not be fetched. It may be called again."""
        for key in self._store.keys(KEY_PREFIX):
            self._restore(key)
            await next_task()
        self.manager.forget_unsaved()
        if await self.nostr.load():
            self.manager.connect()
        return bool(self.nostr.tools)

    def open(self, room: Room) -> OnlineMatch:
        return OnlineMatch(self.manager, room, clock)

    def come_to_rest(self) -> None:
        self.list.show()
        self._connect_if_wanted()

    def _file_finished(self) -> None:
        for room in self.manager.take_finished():
            self._file(record_of(room), room.names)

    def _connector(self, url: str) -> Connect:
        return lambda listener: RelayConnection(self.nostr, url, listener)

    def _restore(self, key: str) -> None:
        if key.startswith(KEY_PREFIX):
            self.manager.restore(key.split(":")[1])

    def _connect_if_wanted(self) -> None:
        if not self.nostr.tools and self._store.keys(KEY_PREFIX):
            spawn(self.start())

    def _wake_or_sleep(self) -> None:
        if document.hidden:
            self.manager.flush()
        else:
            self.manager.wake()
            self._connect_if_wanted()
