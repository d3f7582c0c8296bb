"""`#opponent=LEVEL`: who it is and how it plays, and one game against it."""

from base.words import say
from bots.levels import LEVEL_NAMES, LEVELS, level_named
from coach.path import classes_passed
from coach.trail import terms_against
from formats.routes import Route
from formats.settings import Settings
from rules.terms import Terms
from saves.progress import progress_of
from saves.slot import Stored
from ui.browser.dom import by_id, on_press, set_text, spawn
from ui.navigation import Navigation, Screen
from ui.services.history import HistoryService
from ui.services.new_match import start_match
from ui.services.profiles import Profiles
from ui.widgets.avatar import animal
from ui.widgets.stops import STAMP


class OpponentScreen(Screen):
    element_id = "opponent"

    def __init__(
        self,
        navigation: Navigation,
        profiles: Profiles,
        histories: HistoryService,
        settings: Stored[Settings],
    ) -> None:
        super().__init__(navigation)
        self._profiles = profiles
        self._histories = histories
        self._settings = settings
        self._level = LEVELS[0]
        on_press("opponent-play", self._play)

    @property
    def _terms(self) -> Terms:
        return terms_against(self._level, self._settings.value.choices["pen"])

    @property
    def _is_under_way(self) -> bool:
        record = self._profiles.current.match.load()
        return bool(record and record.is_unfinished and record.terms == self._terms)

    def enter(self, route: Route) -> None:
        if route.value not in LEVEL_NAMES:
            self.navigation.replace(Route("learn"))
            return
        level = self._level = level_named(route.value or "")
        by_id("opponent-face").innerHTML = animal(level)
        parts = {"class": level.class_label, "name": level.animal_name, "knows": level.knows}
        label = say("Resume") if self._is_under_way else say("Play")
        for part, words in dict(parts, label=label, terms="").items():
            set_text(by_id(f"opponent-{part}"), words)
        spawn(self._show_the_stamp())

    async def _show_the_stamp(self) -> None:
        level, side = self._level, self._terms.board.rows
        passed = await classes_passed(
            self._histories.of(), progress_of(self._profiles.current.saves).value
        )
        if level is self._level:
            is_passed = level.number in passed
            by_id("opponent-face").innerHTML = animal(level) + STAMP * is_passed
            task = say("One game, {side} by {side}. Win with no hint to get the stamp.", side=side)
            done = say("Class {number} passed!", number=level.number)
            set_text(by_id("opponent-terms"), done if is_passed else task)

    def _play(self) -> None:
        if self._is_under_way:
            self.navigation.replace(Route("play"))
        else:
            start_match(self.navigation, self._profiles, self._terms, self.navigation.replace)
