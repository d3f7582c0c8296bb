"""The settings, Play and Resume, and whether Kotha is ready for offline play."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import say
from play.settings import DEFAULTS, Settings
from ui.browser import by_id, make, on, on_press, set_text
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from ui.app import App
    from ui.browser import Event


class HomeScreen(Screen):
    element_id = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = by_id("settings")
        self._saved = app.slot("settings", Settings.decode)
        self._showing = False
        self._to_resume = "play"
        # Set by the link, to tell a new match between bots from a reload of one.
        self.asked_to_watch = False
        # The page's first script has already ringed the remembered settings.
        if (self._saved.load() or Settings(DEFAULTS)).choices != self.settings.choices:
            self._saved.save(self.settings)
        on(self._form, "change", lambda _: self._saved.save(self.settings))
        on(self._form, "submit", self._play)
        on(js.window, "storage", lambda _: self._saves_changed())
        on_press("resume", lambda: app.router.go(self._to_resume))
        on_press("watch", lambda: setattr(self, "asked_to_watch", True))
        on_press("offline-action", app.downloads.start_now)
        app.downloads.watchers.append(self._show_offline)

    @property
    def settings(self) -> Settings:
        fields = self._form.elements
        return Settings(
            {name: type(usual)(fields.namedItem(name).value) for name, usual in DEFAULTS.items()}
        )

    def enter(self, route: str) -> None:
        self._showing = True
        self._show_resume()
        self._offer_lessons()
        self.app.downloads.set_welcome(True)
        if self.app.updates:
            self.app.updates.apply_if_idle()

    def leave(self) -> None:
        self._showing = False

    def _offer_lessons(self) -> None:
        """On the first sight of this page, and never again."""
        is_first, link = not self.app.preferences.lessons_offered, by_id("to-lessons")
        link.toggleAttribute("data-offered", is_first)
        set_text(link, say("New to the game? Try the lessons") if is_first else say("Lessons"))
        if is_first:
            self.app.prefer(lessons_offered=True)

    def _saves_changed(self) -> None:
        if self._showing:
            self._show_resume()

    def _play(self, event: Event) -> None:
        event.preventDefault()
        if self.settings.who == "online":
            self.app.router.go("online=new")
            return
        unfinished = self.app.saved_match.load()
        if not (unfinished and unfinished.is_unfinished):
            self._start_match()
            return
        from ui.questions import ask

        ask(
            self.app.router,
            say("Start a new match?"),
            say("It will take the place of the match that you have not finished."),
            say("New match"),
            say("Keep the old one"),
            self._start_match,
        )

    def _start_match(self) -> None:
        self.app.saved_match.save(self.app.new_record(self.settings))
        self.app.router.go("play")

    def _show_resume(self) -> None:
        """Resume takes the match on this device, or else the latest online. Links take the rest."""
        record, rooms = self.app.saved_match.load(), self.app.saved_rooms.load()
        matches = [
            (
                f"online={room}",
                say("Online with {name}", name=friend) if friend else say("Online match"),
            )
            for room, friend in (rooms.entries if rooms else ())
        ]
        if record and record.is_unfinished:
            match = record.match
            detail = say("Game {number} of {games}", number=len(match.games), games=match.length)
            matches.insert(0, ("play", detail))
        by_id("resume").hidden = not matches
        if matches:
            self._to_resume = matches[0][0]
            by_id("resume").setAttribute("aria-description", matches[0][1])
        links = by_id("rooms")
        links.hidden = len(matches) < 2
        links.replaceChildren(*[make("a", label, href=f"#{route}") for route, label in matches[1:]])

    def _show_offline(self) -> None:
        downloads = self.app.downloads
        text, action = "", ""
        if downloads.state == "fetching":
            text = say("Saving for offline play…")
        elif downloads.state == "asking":
            text = say("Hard, Master and full offline play need a 6 MB download.")
            action = say("Download")
        elif downloads.state == "failed":
            text, action = say("The download for offline play was cut off."), say("Try again")
        elif downloads.state == "done" and downloads.is_cached:
            text = say("Ready to play offline")
        elif downloads.state == "done":
            text = say("This browser is not keeping Kotha for offline play.")
        set_text(by_id("offline-text"), text)
        set_text(by_id("offline-action"), action)
        by_id("offline-action").hidden = not action
        by_id("offline-progress").hidden = downloads.state != "fetching"
        by_id("offline-progress").value = downloads.progress
