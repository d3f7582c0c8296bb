"""Runs the post office for as long as the page is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from online.post_office import PostOffice
from online.room import Room
from play.online_match import OnlineMatch, record_of
from saves.rooms import KEY_PREFIX
from ui.browser.dates import now
from ui.browser.dom import document, next_task, on, spawn
from ui.browser.nostr import Nostr, RelayWire
from ui.screens.online.match_list import MatchList

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Clock, Json
    from formats.record import Record
    from online.courier import Connect
    from rules.game import Pen
    from saves.rooms import RoomList
    from saves.saves import Saves
    from saves.slot import Slot
    from ui.browser.downloads import Downloads
    from ui.widgets.notices import Notices


class OnlineService:
    def __init__(
        self,
        files: Json,
        saves: Saves,
        listing: Slot[RoomList],
        clock: Clock,
        notices: Notices,
        downloads: Downloads,
        is_at_rest: Callable[[], bool],
        file: Callable[[Record, dict[Pen, str]], None],
    ) -> None:
        self._file = file
        self.notices = notices
        self.downloads = downloads
        self._store = saves.store
        self._clock = clock
        self.nostr = Nostr(files)
        self.office = PostOffice(
            lambda name: saves.slot(KEY_PREFIX + name, Room.decode),
            listing,
            self.nostr,
            [self._connector(url) for url in files["relays"]],
            clock,
            now,
        )
        self.list = MatchList(self.office, notices, is_at_rest, now)
        self.office.watchers += [self._file_finished, self.list.show]
        on(document, "visibilitychange", lambda _: self._wake_or_sleep())
        on(js.window, "online", lambda _: self._wake_or_sleep())
        on(js.window, "offline", lambda _: self._wake_or_sleep())
        on(js.window, "storage", lambda event: self._restore((event.key or "").partition(":")[2]))

    async def start(self) -> bool:
        """False if the libraries could not be fetched. It may be called again."""
        for key in self._store.keys(KEY_PREFIX):
            self._restore(key)
            await next_task()
        self.office.forget_unsaved()
        if await self.nostr.load():
            self.office.connect()
        return bool(self.nostr.tools)

    def open(self, room: Room) -> OnlineMatch:
        return OnlineMatch(self.office, room, self._clock)

    def come_to_rest(self) -> None:
        self.list.show()
        self._connect_if_wanted()

    def _file_finished(self) -> None:
        for room in self.office.take_finished():
            self._file(record_of(room), room.names)

    def _connector(self, url: str) -> Connect:
        return lambda listener: RelayWire(self.nostr, url, listener)

    def _restore(self, key: str) -> None:
        if key.startswith(KEY_PREFIX):
            self.office.restore(key.split(":")[1])

    def _connect_if_wanted(self) -> None:
        if not self.nostr.tools and self._store.keys(KEY_PREFIX):
            spawn(self.start())

    def _wake_or_sleep(self) -> None:
        if document.hidden:
            self.office.flush()
        else:
            self.office.wake()
            self._connect_if_wanted()
