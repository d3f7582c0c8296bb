"""The settings, Play and Resume, and whether Kotha is ready for offline play."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import say
from formats.settings import DEFAULTS, Settings
from ui.browser import by_id, on, on_press, set_text
from ui.name_fields import keep_to_a_name, name_in
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from ui.app import App
    from ui.browser import Element, Event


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
        # The bots that are watched follow a new choice of difficulty.
        on(
            by_id("setting-difficulty"),
            "change",
            lambda _: app.prefer(watched_red="", watched_blue=""),
        )
        self._names = {"name": by_id("first-player"), "second_name": by_id("other-player")}
        for preference, field in self._names.items():
            self._take_name(preference, field)
        app.preference_watchers.append(self._show_names)
        self._show_names()
        on(self._form, "submit", self._play)
        on(js.window, "storage", lambda _: self.saves_changed())
        on_press("resume", lambda: app.router.go(self._to_resume))
        on_press("watch", lambda: setattr(self, "asked_to_watch", True))
        on_press("offline-action", app.downloads.go_ahead)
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

    def leave(self) -> None:
        self._showing = False

    def saves_changed(self) -> None:
        if self._showing:
            self._show_resume()

    def _take_name(self, preference: str, field: Element) -> None:
        def take(_: object = None) -> None:
            self.app.prefer(**{preference: name_in(field)})

        def key(event: Event) -> None:
            # Enter ends the name. It must not begin a match before the second is given.
            if event.key == "Enter":
                event.preventDefault()
                (field.nextElementSibling or by_id("play")).focus()

        keep_to_a_name(field)
        on(field, "input", take)
        on(field, "keydown", key)
        if name_in(field):
            # It was typed before Python arrived.
            take()

    def _show_names(self) -> None:
        for preference, field in self._names.items():
            name = getattr(self.app.preferences, preference)
            if name_in(field) != name:
                field.value = name

    def _offer_lessons(self) -> None:
        """On the first sight of this page, and never again."""
        is_first, link = not self.app.preferences.lessons_offered, by_id("to-lessons")
        link.toggleAttribute("data-offered", is_first)
        set_text(link, say("New to the game? Try the lessons") if is_first else say("Lessons"))
        if is_first:
            self.app.prefer(lessons_offered=True)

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
        """Resume takes the match on this device, or else the latest online."""
        record, rooms = self.app.saved_match.load(), self.app.saved_rooms.load()
        self._to_resume = detail = ""
        if record and record.is_unfinished:
            match, self._to_resume = record.match, "play"
            detail = say("Game {number} of {games}", number=len(match.games), games=match.length)
        elif rooms and rooms.entries:
            room, friend = rooms.entries[0]
            self._to_resume = f"online={room}"
            detail = say("Online with {name}", name=friend) if friend else say("Online match")
        by_id("resume").hidden = not detail
        by_id("resume").setAttribute("aria-description", detail)

    def _show_offline(self) -> None:
        downloads = self.app.downloads
        if downloads.state == "checking" and by_id("offline-action").hidden:
            return
        text, action, size = "", "", downloads.megabytes
        if downloads.state in ("checking", "fetching"):
            text = say("Saving for offline play…") if downloads.can_keep else say("Downloading…")
        elif downloads.state == "failed":
            text, action = say("The download for offline play was cut off."), say("Try again")
        elif downloads.state == "asking" and downloads.can_keep:
            text = say(
                "Ready to play offline, except Master: that is a {size} MB download.", size=size
            )
        elif not downloads.can_keep:
            text = say("This browser is not keeping Kotha for offline play.")
            if downloads.state == "asking":
                text += " " + say("Master needs a {size} MB download.", size=size)
        elif downloads.state == "done":
            text = say("Ready to play offline")
        if downloads.state == "asking":
            action = say("Download")
        set_text(by_id("offline-text"), text)
        set_text(by_id("offline-action"), action)
        by_id("offline-action").hidden = not action
        by_id("offline-progress").hidden = downloads.state != "fetching"
        by_id("offline-progress").value = downloads.progress
