"""A screen that is shown in the study."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.routes import HOME
from formats.tokens import link_trouble
from ui.frames.screen import Screen
from ui.widgets.questions import ask

if TYPE_CHECKING:
    from ui.ports import Navigation
    from ui.widgets.study import Study


class StudyScreen(Screen):
    """Another such screen may be opened over it, so it sets the study up anew each time."""

    element_id = "study"

    def __init__(self, navigation: Navigation, study: Study) -> None:
        super().__init__(navigation)
        self.study = study

    def cover(self, covered: bool) -> None:
        (self.leave if covered else self.take_up)()

    def refuse_link(self, error: ValueError) -> None:
        self.navigation.replace(HOME)
        ask(self.navigation, say("This game cannot be opened"), link_trouble(error), say("Close"))

    def take_up(self) -> None:
        """Puts this screen's content in the study."""

    def leave(self) -> None:
        self.study.close()
