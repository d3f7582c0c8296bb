"""Play and Resume."""

from collections.abc import Callable

import js

from base.words import say
from formats.routes import Route
from formats.settings import Settings
from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import Element, Event, by_id, icon, on, on_press
from ui.browser.downloads import Downloads
from ui.navigation import Navigation, Screen
from ui.screens.home.footer import offer_install, show_offline
from ui.screens.home.form import SettingsForm
from ui.screens.home.next_button import show_next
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
        self._forget_the_next_step()
        profiles.switched.connect(self._forget_the_next_step)
        downloads.changed.connect(lambda: show_offline(downloads))

    def add_below_play(self, element: Element) -> None:
        by_id("settings").after(element)

    def enter(self, route: Route) -> None:
        self._showing = True
        self.saves_changed()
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

    def _forget_the_next_step(self) -> None:
        """Until the coach has worked it out, it is the first game or the whole trail."""
        if self._profiles.current.is_new:
            show_next(Route("first-game"), icon("doodle-start", "avatar"), say("Start here"))
        else:
            show_next(Route("learn"), icon("doodle-map", "avatar"), say("Go on"))

    def _play(self, event: Event) -> None:
        event.preventDefault()
        terms = self._form.settings.terms
        if terms.kind == "online":
            self.navigation.go(Route("online", "new"))
        else:
            start_match(self.navigation, self._profiles, terms, self.navigation.go)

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
        by_id("home").toggleAttribute("data-resumes", bool(detail))
        by_id("resume").setAttribute("aria-description", detail)
