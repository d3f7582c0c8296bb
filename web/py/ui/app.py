"""What the screens share."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from play.preferences import Preferences
from play.record import MAX_SEED, Record
from play.rooms import RoomList
from play.search_link import SearchLink
from play.slot import MAX_LENGTH, Slot
from rules.board import board_of
from ui.browser import Clock, after_next_frame, by_id, document, on, random_below, root, spawn
from ui.device.downloads import Downloads
from ui.notices import Notices
from ui.router import Router
from ui.screens.home import HomeScreen
from ui.screens.routes import COACH, with_options
from ui.stage import Stage
from ui.storage import LocalStore

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from base.ports import Action, Json
    from play.history import History
    from play.search_link import Launch
    from play.settings import Settings
    from play.slot import T
    from rules.game import Game, Pen
    from rules.match import Match
    from ui.browser import Event
    from ui.device.updates import Updates
    from ui.match.view import MatchView

# Background work waits this long, so that it never competes with the first line.
SETTLE_MS = 1200
# What Play needs, compiled while the player reads the settings.
AHEAD = ("play.local", "ui.board.playable", "ui.match.view", "ui.screens.playing")
# What a match needs once it is under way.
LATER = ("ui.match.speech", "play.history")


class App:
    def __init__(self, build: Json, load_bundle: Callable[[str], Awaitable[bool]]) -> None:
        self.build = build
        self.clock = Clock()
        self.store = LocalStore()
        self.notices = Notices(self.clock)
        self.router = Router(lambda route: self.stage.follow(route))
        self.downloads = Downloads(build["search"]["sizes"], self.clock)
        self.search = SearchLink(self.clock, self._fetch_search)
        self.updates: Updates | None = None
        self.preference_watchers: list[Action] = []
        self._load_bundle = load_bundle
        self._slots: dict[str, Slot[Any]] = {}
        self._match_view: MatchView | None = None
        self._filed: Match | None = None
        self.saved_match = self.slot("match", Record.decode)
        self.saved_rooms = self.slot("rooms", RoomList.decode)
        self._preferences = self.slot("preferences", Preferences.decode)
        self.home = HomeScreen(self)
        self.stage: Stage = Stage(self)

    def start(self) -> None:
        on(document, "click", self._press_tool)
        root.dataset.state = "ready"
        by_id("not-loaded").hidden = True
        self.router.follow()
        pressed_early = document.querySelector("[data-early][aria-busy]")
        if pressed_early:
            pressed_early.removeAttribute("aria-busy")
            pressed_early.click()
        self._import_ahead(AHEAD)
        self.clock.after(SETTLE_MS, self._start_background_work)

    def slot(self, key: str, decode: Callable[[object], T], most: int = MAX_LENGTH) -> Slot[T]:
        """One for each key, so that its value outlives a screen even where nothing is stored."""
        if key not in self._slots:
            self._slots[key] = Slot(self.store, key, decode, self.notices.storage_trouble, most)
            self._slots[key].recover()
        return self._slots[key]

    @property
    def is_all_saved(self) -> bool:
        """Whether a reload would lose nothing."""
        return all(slot.is_saved for slot in self._slots.values())

    @property
    def preferences(self) -> Preferences:
        return self._preferences.load() or Preferences()

    def prefer(self, **changes: object) -> None:
        self._preferences.save(self.preferences.but(**changes))
        for watcher in self.preference_watchers:
            watcher()

    @property
    def saved_history(self) -> Slot[History]:
        from play import history

        return self.slot("history", history.History.decode, history.MAX_LENGTH)

    def file_match(self, record: Record, pen: Pen, names: dict[Pen, str]) -> None:
        """Adds the match to the history, if it is over and is not there yet."""
        if record.match is self._filed or not record.match.is_over:
            return
        from play.history import History, row_for

        self._filed = record.match
        history = self.saved_history.load() or History()
        row = row_for(record, pen, names, int(time.time()))
        if not history.has(row):
            self.saved_history.save(History(history.rows + [row]))
            if not self.saved_history.is_saved:
                self.notices.not_filed()

    @property
    def match_view(self) -> MatchView:
        if not self._match_view:
            from ui.match.view import MatchView

            self._match_view = MatchView(self)
        return self._match_view

    def new_record(self, settings: Settings) -> Record:
        return Record(settings, random_below(MAX_SEED))

    async def review(self, game: Game, you: Pen | None, level: str | None) -> None:
        # A second press while the code loads must not open it twice.
        pressed_in = js.location.hash
        if await self.need(*COACH) and js.location.hash == pressed_in:
            from coach.links import token_for

            self.router.go(with_options(f"review={token_for(game)}", you=you, level=level))

    async def need(self, *bundles: str) -> bool:
        """Fetches the code of a rarely used screen, or says why it cannot."""
        for loading in [js.Promise.resolve(self._load_bundle(name)) for name in bundles]:
            if not await loading:
                self.notices.not_loaded()
                return False
        return True

    def _press_tool(self, event: Event) -> None:
        if event.target.closest("[data-back]"):
            self.router.back()
        elif event.target.closest("[data-options]"):
            spawn(self._open_options())

    async def _open_options(self) -> None:
        if await self.need("options"):
            from ui.options import open_options

            open_options(self)

    def _fetch_search(self, fetched: Callable[[Launch], None]) -> None:
        def launch_worker() -> None:
            from ui.device.search_worker import SearchWorker

            fetched(lambda heard: SearchWorker(self.build["search"], heard))

        self.downloads.when_done(launch_worker)

    def _import_ahead(self, modules: tuple[str, ...]) -> None:
        """One to a task, so that no touch waits long."""

        def import_first() -> None:
            __import__(modules[0])
            self._import_ahead(modules[1:])

        if modules:
            self.clock.after(0, import_first)

    def _start_background_work(self) -> None:
        from ui.device.install import offer_install
        from ui.device.updates import Updates

        self.updates = Updates(self)
        offer_install(self.router)
        self._import_ahead(LATER)
        self.clock.after(0, self._warm_up)
        on(by_id("setting-board"), "change", lambda _: after_next_frame(self._warm_up))

    def _warm_up(self) -> None:
        from ui.device.sound import speaker

        if self.router.is_at_rest:
            self.match_view.prepare(board_of(self.home.settings.board))
            if self.preferences.sound:
                self.clock.after(0, speaker)
