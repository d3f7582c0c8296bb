"""Runs the post office for as long as the page is open."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from online.post_office import PostOffice
from online.room import Room
from saves.rooms import KEY_PREFIX
from ui.browser import add_page, document, next_task, on, spawn
from ui.online.match_list import MatchList
from ui.online.nostr import Nostr, RelayWire

if TYPE_CHECKING:
    from online.courier import Connect
    from ui.app import App


def now() -> int:
    return int(time.time())


class OnlineService:
    def __init__(self, app: App) -> None:
        add_page("online")
        self._store = app.store
        self.nostr = Nostr(app.build["online"])
        self.office = PostOffice(
            lambda name: app.slot(KEY_PREFIX + name, Room.decode),
            app.saved_rooms,
            self.nostr,
            [self._connector(url) for url in app.build["online"]["relays"]],
            app.clock,
            now,
        )
        self.list = MatchList(self.office, app.notices, lambda: app.router.is_at_rest, now)
        self.office.watchers += [self.list.show, app.home.saves_changed]
        app.router.rest_watchers += [self.list.show, self._connect_if_wanted]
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
