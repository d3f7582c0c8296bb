"""Play and Resume."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import say
from formats.record import Record
from formats.routes import Route
from ui.browser.dom import by_id, new_seed, on, on_press, set_text
from ui.frames.screen import Screen
from ui.screens.home.form import SettingsForm
from ui.screens.home.offline import show_offline

if TYPE_CHECKING:
    from formats.settings import Settings
    from rules.terms import Terms
    from saves.preferences import Preferences
    from saves.rooms import RoomList
    from saves.saves import Kept
    from saves.slot import Slot
    from ui.browser.dom import Element, Event
    from ui.browser.downloads import Downloads
    from ui.ports import Navigation


class HomeScreen(Screen):
    element_id = "home"

    def __init__(
        self,
        navigation: Navigation,
        settings: Kept[Settings],
        preferences: Kept[Preferences],
        match: Slot[Record],
        rooms: Slot[RoomList],
        downloads: Downloads,
    ) -> None:
        super().__init__(navigation)
        self._form = SettingsForm(settings, preferences)
        self._preferences = preferences
        self._match = match
        self._rooms = rooms
        self._downloads = downloads
        self._showing = False
        self._to_resume = Route("play")
        on(by_id("settings"), "submit", self._play)
        on(js.window, "storage", lambda _: self.saves_changed())
        on_press("resume", lambda: navigation.go(self._to_resume))
        on_press("offline-action", downloads.go_ahead)
        downloads.watchers.append(lambda: show_offline(downloads))

    def chosen(self) -> Settings:
        return self._form.settings

    def start_match(self, terms: Terms) -> None:
        def start() -> None:
            self._match.save(Record(terms, new_seed()))
            self.navigation.go(Route("play"))

        unfinished = self._match.load()
        if not (unfinished and unfinished.is_unfinished):
            start()
            return
        from ui.widgets.questions import ask

        ask(
            self.navigation,
            say("Start a new match?"),
            say("It will take the place of the match that you have not finished."),
            say("New match"),
            say("Keep the old one"),
            start,
        )

    def add_below_play(self, element: Element) -> None:
        by_id("settings").after(element)

    def offer_install(self) -> None:
        from ui.screens.home.install import offer_install

        offer_install(self.navigation)

    def enter(self, route: Route) -> None:
        self._showing = True
        self._show_resume()
        self._offer_lessons()
        self._downloads.set_welcome(True)

    def leave(self) -> None:
        self._showing = False

    def saves_changed(self) -> None:
        if self._showing:
            self._show_resume()

    def _offer_lessons(self) -> None:
        """On the first sight of this page, and never again."""
        is_first, link = not self._preferences.value.lessons_offered, by_id("to-learn")
        link.toggleAttribute("data-offered", is_first)
        set_text(link, say("New to the game? Try the lessons") if is_first else say("Learn"))
        if is_first:
            self._preferences.change(lessons_offered=True)

    def _play(self, event: Event) -> None:
        event.preventDefault()
        terms = self.chosen().terms
        if terms.kind == "online":
            self.navigation.go(Route("online", "new"))
        else:
            self.start_match(terms)

    def _show_resume(self) -> None:
        """Resume takes the match on this device, or else the latest online."""
        record, rooms = self._match.load(), self._rooms.load()
        detail = ""
        if record and record.is_unfinished:
            match, self._to_resume = record.match, Route("play")
            detail = say("Game {number} of {games}", number=len(match.games), games=match.length)
        elif rooms and rooms.entries:
            room, friend = rooms.entries[0]
            self._to_resume = Route("online", room)
            detail = say("Online with {name}", name=friend) if friend else say("Online match")
        by_id("resume").hidden = not detail
        by_id("resume").setAttribute("aria-description", detail)
