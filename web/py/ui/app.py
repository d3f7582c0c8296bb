"""What the screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from formats.record import MAX_SEED, Record
from play.search_link import Searches
from rules.board import board_of
from saves.preferences import Preferences
from saves.rooms import KEY_PREFIX, RoomList
from saves.slot import Slot
from ui.browser import Clock, after_next_frame, by_id, document, on, random_below, root, spawn
from ui.device.downloads import Downloads
from ui.device.wake_lock import WakeLock
from ui.notices import Notices
from ui.router import Router
from ui.screens.home import HomeScreen
from ui.screens.routes import COACH, ONLINE, with_options
from ui.stage import Stage
from ui.storage import BrowserStore
from ui.waits import OK, Waits

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from base.ports import Action, Json
    from formats.settings import Settings
    from play.search_link import Launch, SearchLink
    from rules.game import Game
    from saves.slot import T
    from ui.browser import Event
    from ui.device.updates import Updates
    from ui.filing import Filing
    from ui.match.cast import Cast
    from ui.match.view import MatchView
    from ui.online.service import OnlineService

# Background work waits this long, so that it never competes with the first line.
SETTLE_MS = 1200
# What Play needs, compiled while the player reads the settings.
AHEAD = ("play.local", "ui.board.playable", "ui.match.view", "ui.screens.playing")
# What a match needs once it is under way.
LATER = ("ui.match.speech", "formats.rows", "saves.history", "ui.filing")


class App:
    def __init__(self, build: Json, load_bundle: Callable[[str], Awaitable[int]]) -> None:
        self.build = build
        self.clock = Clock()
        self.store = BrowserStore("localStorage")
        self.session = BrowserStore("sessionStorage")
        self.waits = Waits(self.clock, self.renew)
        self.notices = Notices(self.clock)
        self.router = Router(lambda route: self.stage.follow(route))
        self.downloads = Downloads(build["search"], self.session, self.renew)
        self.searches = Searches(self.clock, self._fetch_light_search, self._fetch_heavy_search)
        self.wake_lock = WakeLock(self.clock)
        self.updates: Updates | None = None
        self.preference_watchers: list[Action] = []
        self._load_bundle = load_bundle
        self._slots: dict[str, Slot[Any]] = {}
        self._match_view: MatchView | None = None
        self._filing: Filing | None = None
        self._online: OnlineService | None = None
        self.saved_match = self.slot("match", Record.decode)
        self.saved_rooms = self.slot("rooms", RoomList.decode)
        self._preferences = self.slot("preferences", Preferences.decode)
        self.home = HomeScreen(self)
        self.stage: Stage = Stage(self)

    def start(self) -> None:
        on(document, "click", self._press_tool)
        for gesture in ("touchend", "click", "keydown"):
            on(document, gesture, lambda _: self._unlock_sound())
        root.dataset.state = "ready"
        by_id("failure").hidden = True
        self.router.follow()
        pressed_early = document.querySelector("[data-early][aria-busy]")
        if pressed_early:
            pressed_early.removeAttribute("aria-busy")
            pressed_early.click()
        self._import_ahead(AHEAD)
        self.router.rest_watchers.append(lambda: spawn(self._follow_online_matches()))
        spawn(self._follow_online_matches())
        self.clock.after(SETTLE_MS, self._start_background_work)

    def slot(
        self, key: str, decode: Callable[[object], T], merge: Callable[[T, T], T] | None = None
    ) -> Slot[T]:
        """One for each key, so that its value outlives a screen even where nothing is stored."""
        if key not in self._slots:
            self._slots[key] = Slot(self.store, key, decode, self.notices.storage_trouble, merge)
            self._slots[key].recover()
        return self._slots[key]

    @property
    def is_all_saved(self) -> bool:
        """Whether a reload would lose nothing."""
        is_filed = not self._filing or self._filing.history.is_saved
        return is_filed and all(slot.is_saved for slot in self._slots.values())

    @property
    def is_in_a_match(self) -> bool:
        return self._match_view is not None and self._match_view.is_under_way

    @property
    def preferences(self) -> Preferences:
        return self._preferences.load() or Preferences()

    def prefer(self, **changes: object) -> None:
        self._preferences.save(self.preferences.but(**changes))
        for watcher in self.preference_watchers:
            watcher()

    @property
    def filing(self) -> Filing:
        if not self._filing:
            from ui.filing import Filing

            self._filing = Filing(self.store, self.notices)
        return self._filing

    @property
    def online(self) -> OnlineService:
        """Its bundles must have been loaded."""
        if not self._online:
            from ui.online.service import OnlineService

            self._online = OnlineService(self)
        return self._online

    @property
    def match_view(self) -> MatchView:
        if not self._match_view:
            from ui.match.view import MatchView

            self._match_view = MatchView(self)
        return self._match_view

    def new_record(self, settings: Settings) -> Record:
        return Record(settings, random_below(MAX_SEED))

    def review(self, game: Game, cast: Cast, level: str | None) -> None:
        def go() -> None:
            from formats.game_tokens import token_for

            token = token_for(game)
            cast.remember(self.session, token)
            self.router.go(with_options(f"review={token}", you=cast.you, level=level))

        self.searches.light.start()
        self.need(COACH, go)

    def need(self, bundles: tuple[str, ...], then: Action, given_up: Action | None = None) -> None:
        """Fetches the code of a rarely used screen first."""
        self.waits.start(lambda: self._load(bundles), then, given_up)

    async def renew(self) -> bool:
        """A file has gone from the host, which must have a newer version. Tries to start that."""
        return self.is_all_saved and await self._watch_for_updates().renew()

    async def restart(self, search: SearchLink) -> None:
        if not (search.is_gone and await self.renew()):
            search.restart()

    async def _load(self, bundles: tuple[str, ...]) -> int:
        statuses = await js.Promise.all(js.Array.of(*map(self._load_bundle, bundles)))
        return next((status for status in statuses if status != OK), OK)

    async def _follow_online_matches(self) -> None:
        is_wanted = not self._online and self.store.keys(KEY_PREFIX)
        if is_wanted and await self._load(ONLINE) == OK and not self._online:
            await self.online.start()

    def _press_tool(self, event: Event) -> None:
        if event.target.closest("[data-back]"):
            self.stage.back()
        elif event.target.closest("[data-options]"):
            self.need(("options",), self._open_options)

    def _unlock_sound(self) -> None:
        """iOS lets sound begin only inside a gesture's handler."""
        # Making the speaker is slow, so a first page that has only just opened does without.
        if self.preferences.sound and (self.updates or not self.router.is_at_rest):
            from ui.device.sound import unlock

            unlock()

    def _open_options(self) -> None:
        from ui.options import open_options

        open_options(self)

    def _fetch_light_search(self, fetched: Callable[[Launch], None]) -> None:
        fetched(self._launcher("micropython"))

    def _fetch_heavy_search(self, fetched: Callable[[Launch], None]) -> None:
        self.downloads.when_done(lambda: fetched(self._launcher("pyodide")))

    def _launcher(self, python: str) -> Launch:
        from ui.device.search_worker import SearchWorker

        return lambda heard: SearchWorker(self.build["worker"], python, heard)

    def _import_ahead(self, modules: tuple[str, ...]) -> None:
        """One to a task, so that no touch waits long."""

        def import_first() -> None:
            __import__(modules[0])
            self._import_ahead(modules[1:])

        if modules:
            self.clock.after(0, import_first)

    def _watch_for_updates(self) -> Updates:
        from ui.device.updates import Updates

        self.updates = self.updates or Updates(self)
        return self.updates

    def _start_background_work(self) -> None:
        from ui.device.install import offer_install

        self._watch_for_updates()
        offer_install(self.router)
        self._import_ahead(LATER)
        self.clock.after(0, self._warm_up)
        if self.store.keys("history"):
            self.filing.settle()
        on(by_id("setting-board"), "change", lambda _: after_next_frame(self._warm_up))

    def _warm_up(self) -> None:
        from ui.device.sound import speaker

        if self.router.is_at_rest:
            self.match_view.prepare(board_of(self.home.settings.board))
            if self.preferences.sound:
                self.clock.after(0, speaker)
