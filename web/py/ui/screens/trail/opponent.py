"""`#opponent=LEVEL`: who it is and how it plays, and one game against it."""

from base.words import say
from bots.levels import LEVEL_NAMES, LEVELS, level_named
from coach.trail import terms_against
from formats.routes import Route
from formats.settings import Settings
from rules.terms import Terms
from saves.slot import Stored
from ui.browser.dom import by_id, on_press, set_text
from ui.navigation import Navigation, Screen
from ui.services.new_match import start_match
from ui.services.profiles import Profiles
from ui.widgets.avatar import animal


class OpponentScreen(Screen):
    element_id = "opponent"

    def __init__(
        self, navigation: Navigation, profiles: Profiles, settings: Stored[Settings]
    ) -> None:
        super().__init__(navigation)
        self._settings = settings
        self._level = LEVELS[0]
        on_press(
            "opponent-play",
            lambda: start_match(navigation, profiles, self._terms, navigation.replace),
        )

    @property
    def _terms(self) -> Terms:
        return terms_against(self._level, self._settings.value.choices["pen"])

    def enter(self, route: Route) -> None:
        if route.value not in LEVEL_NAMES:
            self.navigation.replace(Route("learn"))
            return
        level = self._level = level_named(route.value or "")
        by_id("opponent-face").innerHTML = animal(level)
        side = self._terms.board.rows
        terms = say("One game, {side} by {side}. Win with no hint to get the stamp.", side=side)
        parts = {"class": level.class_label, "name": level.animal_name, "knows": level.knows}
        for part, words in dict(parts, terms=terms).items():
            set_text(by_id(f"opponent-{part}"), words)
