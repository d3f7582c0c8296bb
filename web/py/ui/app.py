"""What the screens share, and which of them is showing."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from play.preferences import Preferences
from play.record import MAX_SEED, Record
from play.rooms import RoomList
from play.search_link import SearchLink
from play.slot import Slot
from ui.browser import Clock, by_id, document, on, random_below, root, spawn
from ui.device.downloads import Downloads
from ui.notices import Notices
from ui.router import HOME, Router
from ui.screens.home import HomeScreen
from ui.screens.routes import bundle_for, make_screen, screen_name
from ui.storage import LocalStore

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from base.ports import Action, Json
    from play.search_link import Launch
    from play.settings import Settings
    from ui.browser import Event
    from ui.device.updates import Updates
    from ui.match.view import MatchView
    from ui.screens.routes import Screen

# Background work waits this long, so that it never competes with the first line.
SETTLE_MS = 1200
# What Play needs, compiled while the player reads the settings.
AHEAD = ("play.local", "ui.board.playable", "ui.match.view", "ui.screens.playing")


class App:
    def __init__(self, build: Json, load_bundle: Callable[[str], Awaitable[bool]]) -> None:
        self.build = build
        self.load_bundle = load_bundle
        self.clock = Clock()
        self.store = LocalStore()
        self.notices = Notices(self.clock)
        self.router = Router(self._route_changed)
        warn = self.notices.storage_trouble
        self.saved_match = Slot(self.store, "match", Record.decode, warn)
        self.saved_rooms = Slot(self.store, "rooms", RoomList.decode, warn)
        self._preferences = Slot(self.store, "preferences", Preferences.decode, warn)
        self.downloads = Downloads(build["search"]["sizes"], self.clock)
        self.search = SearchLink(self.clock, self._fetch_search)
        self.updates: Updates | None = None
        self.preference_watchers: list[Action] = []
        self.home = HomeScreen(self)
        self._screens: dict[str, Screen] = {HOME: self.home}
        self._screen: Screen | None = None
        # The screen that How to play was opened over. It waits as it was.
        self._covered: Screen | None = None
        self._route = HOME
        self._match_view: MatchView | None = None

    def start(self) -> None:
        for slot in (self.saved_match, self.saved_rooms, self._preferences):
            slot.recover()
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

    @property
    def preferences(self) -> Preferences:
        return self._preferences.load() or Preferences()

    def prefer(self, **changes: object) -> None:
        self._preferences.save(self.preferences.but(**changes))
        for watcher in self.preference_watchers:
            watcher()

    @property
    def match_view(self) -> MatchView:
        if not self._match_view:
            from ui.match.view import MatchView

            self._match_view = MatchView(self)
        return self._match_view

    def new_record(self, settings: Settings) -> Record:
        return Record(settings, random_below(MAX_SEED))

    async def need(self, bundle: str) -> bool:
        """Fetches the code of a rarely used screen, or says why it cannot."""
        loaded = await self.load_bundle(bundle)
        if not loaded:
            self.notices.not_loaded()
        return loaded

    def show_element(self, element_id: str) -> None:
        if by_id(element_id).hidden:
            js.scrollTo(0, 0)
            for element in document.querySelectorAll(".screen"):
                element.hidden = element.id != element_id
            self.clock.after(0, self._focus_heading)

    def _route_changed(self, route: str) -> None:
        self._route = route
        name = screen_name(route)
        if name is None:
            self.router.replace(HOME)
        elif bundle_for(name) == "page" or name in self._screens:
            self._show(name)
        else:
            spawn(self._load_and_show(route, name))

    async def _load_and_show(self, route: str, name: str) -> None:
        loaded = await self.need(bundle_for(name))
        if route == self._route:
            if loaded:
                self._show(name)
            else:
                self.router.back()

    def _show(self, name: str) -> None:
        if name not in self._screens:
            self._screens[name] = make_screen(name, self)
        screen, previous, covered = self._screens[name], self._screen, self._covered
        self._screen, self._covered = screen, None
        if covered and covered is not screen:
            covered.leave()
        if previous and name == "help":
            self._covered = previous
            previous.cover(True)
        elif previous:
            previous.leave()
        self.show_element(screen.element_id)
        if covered is screen:
            screen.cover(False)
        else:
            screen.enter(self._route)

    def _focus_heading(self) -> None:
        heading = document.querySelector(".screen:not([hidden]) h1")
        if heading and not document.querySelector(".screen:not([hidden]) :focus, dialog[open]"):
            heading.focus(preventScroll=True)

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
