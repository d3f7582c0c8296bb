"""Watch the bots: pause, step, speed, and a level for each side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import numerals, say
from play.local import level_name
from play.preferences import SPEEDS
from play.record import Record
from play.settings import LEVEL_NAMES
from play.watched import WatchedMatch
from rules.game import PENS, RED
from ui.browser import by_id, make, on, on_press, set_text
from ui.device.wake_lock import WakeLock
from ui.screens.playing import PlayingScreen
from ui.words import level_label

if TYPE_CHECKING:
    from play.local import LocalMatch
    from rules.game import Pen
    from ui.app import App
    from ui.browser import Element


class WatchingScreen(PlayingScreen):
    """Its match has a slot of its own, and lasts until the screen is left."""

    match_class = WatchedMatch

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slot = app.slot("watch", Record.decode)
        self._wake_lock = WakeLock()
        self._pickers = {pen: self._level_picker(pen) for pen in PENS}
        on_press("pause", lambda: self._watched.toggle_pause())
        on_press("step", lambda: self._watched.step())
        on_press("speed", self._next_speed)

    @property
    def _watched(self) -> WatchedMatch:
        assert isinstance(self.match, WatchedMatch)
        return self.match

    def enter(self, route: str) -> None:
        if self.app.home.asked_to_watch or not self.slot.load():
            self.slot.save(self.app.new_record(self.app.home.settings.but(who="watch")))
        self.app.home.asked_to_watch = False
        super().enter(route)

    def leave(self) -> None:
        super().leave()
        self._wake_lock.want(False)
        by_id("controls").hidden, by_id("result-next").hidden = True, False
        for picker in self._pickers.values():
            picker.remove()

    def set_up(self, match: LocalMatch) -> None:
        super().set_up(match)
        for pen, picker in self._pickers.items():
            picker.value = level_name(match.table.record.settings, pen)
            self.app.match_view.card_of(pen).show_in_place_of_name(picker)
        self._apply_speed()
        match.table.watch(self._show_controls)

    def _level_picker(self, pen: Pen) -> Element:
        label = say("Red’s level") if pen == RED else say("Blue’s level")
        picker = make("select", aria_label=label)
        for name in LEVEL_NAMES:
            picker.append(make("option", level_label(name), value=name))
        on(picker, "change", lambda _: self._watched.set_level(pen, picker.value))
        return picker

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
        self._wake_lock.want(not match.table.holds and not match.table.match.is_over)
