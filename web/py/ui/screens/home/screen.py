"""Play and Resume."""

from collections.abc import Callable

import js

from base.words import say
from formats.routes import Route
from formats.settings import Settings
from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import Element, Event, by_id, on, on_press, set_text
from ui.browser.downloads import Downloads
from ui.navigation import Navigation, Screen
from ui.screens.home.footer import offer_install, show_offline
from ui.screens.home.form import SettingsForm
from ui.screens.home.seats import Seats
from ui.services.new_match import start_match
from ui.services.profiles import Profiles


class HomeScreen(Screen):
    element_id = "home"

    def __init__(
        self,
        navigation: Navigation,
        settings: Stored[Settings],
        preferences: Stored[Preferences],
        profiles: Profiles,
        downloads: Downloads,
        pick_for_seat: Callable[[int], None],
    ) -> None:
        super().__init__(navigation)
        self._form = SettingsForm(settings, preferences)
        self._preferences = preferences
        self._seats = Seats(preferences, profiles, pick_for_seat)
        self._profiles = profiles
        self._downloads = downloads
        self._showing = False
        self._to_resume = Route("play")
        offer_install(navigation)
        on(by_id("settings"), "submit", self._play)
        on(js.window, "storage", lambda _: self.saves_changed())
        on_press("resume", lambda: navigation.go(self._to_resume))
        on_press("offline-action", downloads.go_ahead)
        downloads.changed.connect(lambda: show_offline(downloads))

    def add_below_play(self, element: Element) -> None:
        by_id("settings").after(element)

    def enter(self, route: Route) -> None:
        self._showing = True
        self.saves_changed()
        self._offer_lessons()
        self._downloads.set_welcome(True)

    def leave(self) -> None:
        self._showing = False
        # Another tab may have saved other settings since these were chosen.
        self._form.save()

    def saves_changed(self) -> None:
        if self._showing:
            self._profiles.leave_if_removed()
            self._seats.show()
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
        terms = self._form.settings.terms
        if terms.kind == "online":
            self.navigation.go(Route("online", "new"))
        else:
            start_match(self.navigation, self._profiles, terms)

    def _show_resume(self) -> None:
        """Resume takes the match on this device, or else the latest online."""
        record, rooms = self._profiles.current.match.load(), self._profiles.current.rooms.load()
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
