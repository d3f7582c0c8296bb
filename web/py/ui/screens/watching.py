"""Watch the bots: pause, step, speed, and a level for each side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import numerals, say
from formats.record import Record
from formats.settings import LEVEL_NAMES
from play.local import level_name
from play.watched import WatchedMatch
from rules.game import PENS, RED
from saves.preferences import SPEEDS
from ui.browser import by_id, make, on, on_press, set_text
from ui.screens.playing import PlayingScreen
from ui.words import level_label

if TYPE_CHECKING:
    from play.local import LocalMatch
    from rules.game import Pen
    from ui.app import App
    from ui.browser import Element


class WatchingScreen(PlayingScreen):
    """Its match has a slot of its own, and is kept on leaving only if it is paused."""

    match_class = WatchedMatch

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slot = app.slot("watch", Record.decode)
        self._pickers = {pen: self._level_picker(pen) for pen in PENS}
        on_press("pause", lambda: self._watched.toggle_pause())
        on_press("step", lambda: self._watched.step())
        on_press("speed", self._next_speed)

    @property
    def _watched(self) -> WatchedMatch:
        assert isinstance(self.match, WatchedMatch)
        return self.match

    def enter(self, route: str) -> None:
        app, saved = self.app, self.slot.load()
        usual, preferences = app.home.settings, app.preferences
        settings = usual.but(
            who="watch",
            difficulty=preferences.watched_red or usual.difficulty,
            rival=preferences.watched_blue or usual.difficulty,
        )
        goes_on = saved and preferences.watch_paused and saved.settings.choices == settings.choices
        if not saved or (app.home.asked_to_watch and not goes_on):
            self.slot.save(app.new_record(settings))
            app.prefer(watch_paused=False)
        app.home.asked_to_watch = False
        super().enter(route)

    def leave(self) -> None:
        super().leave()
        by_id("controls").hidden, by_id("result-next").hidden = True, False
        for picker in self._pickers.values():
            picker.remove()

    def set_up(self, match: LocalMatch) -> None:
        super().set_up(match)
        for pen, picker in self._pickers.items():
            picker.value = level_name(match.table.record.settings, pen)
            self.app.match_view.card_of(pen).show_in_place_of_name(picker)
        self._apply_speed()
        if self.app.preferences.watch_paused:
            match.table.hold("paused")
        match.table.watch(self._show_controls)

    def _level_picker(self, pen: Pen) -> Element:
        label = say("Red’s level") if pen == RED else say("Blue’s level")
        picker = make("select", aria_label=label)
        for name in LEVEL_NAMES:
            picker.append(make("option", level_label(name), value=name))
        on(picker, "change", lambda _: self._pick_level(pen, picker.value))
        return picker

    def _pick_level(self, pen: Pen, name: str) -> None:
        self._watched.set_level(pen, name)
        settings = self._watched.table.record.settings
        self.app.prefer(watched_red=settings.difficulty, watched_blue=settings.rival)

    def _next_speed(self) -> None:
        index = SPEEDS.index(self.app.preferences.speed)
        self.app.prefer(speed=SPEEDS[(index + 1) % len(SPEEDS)])
        self._apply_speed()

    def _apply_speed(self) -> None:
        speed = self.app.preferences.speed
        set_text(by_id("speed"), say("Speed {speed}×", speed=numerals(speed)))
        self._watched.pace.speed = float(speed)

    def _show_controls(self) -> None:
        match, button = self._watched, by_id("pause")
        set_text(button.lastElementChild, say("Go on") if match.is_paused else say("Pause"))
        symbol = "#icon-play" if match.is_paused else "#icon-pause"
        button.querySelector("use").setAttribute("href", symbol)
        # The next game starts by itself, so the result has a button only for a rematch.
        by_id("controls").hidden = match.table.match.is_over
        by_id("result-next").hidden = not match.table.match.is_over
        is_paused = match.is_paused and not match.table.match.is_over
        if is_paused != self.app.preferences.watch_paused:
            self.app.prefer(watch_paused=is_paused)
