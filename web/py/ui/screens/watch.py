"""Watch the bots: pause, step, speed, and a level for each side."""

from collections.abc import Callable

from base.words import numerals, say
from formats.record import Record
from formats.routes import Route
from formats.settings import Settings
from formats.terms import seat_in
from play.local import LocalMatch
from play.watched import WatchedMatch
from rules.game import PENS, RED, Pen
from saves.preferences import SPEEDS
from saves.slot import Slot, Stored
from ui.browser.dom import Element, by_id, make, new_seed, on, on_press, set_text
from ui.layouts.match.screen import LocalMatchScreen, MatchServices
from ui.navigation import Navigation
from ui.widgets.menus import fill_with_levels


class WatchScreen(LocalMatchScreen):
    """Its match has a slot of its own, and is kept on leaving only if it is paused."""

    match_class = WatchedMatch

    def __init__(
        self,
        navigation: Navigation,
        services: MatchServices,
        slot: Callable[[], Slot[Record]],
        settings: Stored[Settings],
    ) -> None:
        super().__init__(navigation, services, slot)
        self._settings = settings
        self._pickers = {pen: self._level_picker(pen) for pen in PENS}
        self.page.add_to_tray(by_id("controls"))
        on_press("pause", lambda: self._watched.toggle_pause())
        on_press("step", lambda: self._watched.step())
        on_press("speed", self._next_speed)

    @property
    def _watched(self) -> WatchedMatch:
        assert isinstance(self.match, WatchedMatch)
        return self.match

    def enter(self, route: Route) -> None:
        saved, settings, preferences = (
            self.slot().load(),
            self._settings.value,
            self.preferences.value,
        )
        usual = settings.choices["difficulty"]
        levels = (preferences.watched_red or usual, preferences.watched_blue or usual)
        terms = settings.terms.but(seats=tuple(map(seat_in, levels)))
        goes_on = saved and preferences.watch_paused and saved.terms == terms
        # A reload goes on with whatever was showing.
        if not saved or not (goes_on or self.navigation.is_first_screen):
            self.slot().save(Record(terms, new_seed()))
            self.preferences.change(watch_paused=False)
        super().enter(route)

    def leave(self) -> None:
        super().leave()
        by_id("controls").hidden = True

    def set_up(self, match: LocalMatch) -> None:
        for pen, picker in self._pickers.items():
            picker.value = match.table.record.terms.seat_of(pen)
            self.page.cards[pen].show_in_place_of_name(picker)
        self._apply_speed()
        if self.preferences.value.watch_paused:
            match.table.hold("paused")
        match.table.changed.connect(self._show_controls)

    def may_start_a_game(self) -> bool:
        """The next game starts by itself."""
        return False

    def _level_picker(self, pen: Pen) -> Element:
        label = say("Red’s level") if pen == RED else say("Blue’s level")
        picker = make("select", aria_label=label)
        fill_with_levels(picker)
        on(picker, "change", lambda _: self._pick_level(pen, picker.value))
        return picker

    def _pick_level(self, pen: Pen, name: str) -> None:
        self._watched.set_level(pen, name)
        red, blue = self._watched.table.record.terms.seats
        self.preferences.change(watched_red=red, watched_blue=blue)

    def _next_speed(self) -> None:
        index = SPEEDS.index(self.preferences.value.speed)
        self.preferences.change(speed=SPEEDS[(index + 1) % len(SPEEDS)])
        self._apply_speed()

    def _apply_speed(self) -> None:
        speed = self.preferences.value.speed
        set_text(by_id("speed"), say("Speed {speed}×", speed=numerals(speed)))
        self._watched.pace.speed = float(speed)

    def _show_controls(self) -> None:
        match, button = self._watched, by_id("pause")
        set_text(button.lastElementChild, say("Go on") if match.is_paused else say("Pause"))
        symbol = "#icon-play" if match.is_paused else "#icon-pause"
        button.querySelector("use").setAttribute("href", symbol)
        by_id("controls").hidden = match.table.match.is_over
        is_paused = match.is_paused and not match.table.match.is_over
        if is_paused != self.preferences.value.watch_paused:
            self.preferences.change(watch_paused=is_paused)
