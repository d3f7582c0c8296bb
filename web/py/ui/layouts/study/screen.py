"""The base of every screen that is shown on the study page."""

from base.ports import Json
from base.words import say
from coach.marks import COORDINATES, chain_marks
from formats.routes import HOME, Route
from formats.tokens import link_trouble
from rules.chains import layout_of
from ui.layouts.study.page import StudyPage
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation, Screen
from ui.services.questions import ask
from ui.widgets.buttons import Button


class StudyScreen(Screen):
    """It keeps its own state. After any change it calls `redraw`, and the page renders `view`."""

    element_id = "study"

    def __init__(self, navigation: Navigation, page: StudyPage) -> None:
        super().__init__(navigation)
        self.is_showing = self.shows_chains = False
        self._page = page

    def read(self, route: Route) -> Route | None:
        """Takes its state from the route, or gives another to go to. A ValueError refuses it."""
        raise NotImplementedError

    def view(self) -> StudyView:
        raise NotImplementedError

    def enter(self, route: Route) -> None:
        self.shows_chains = False
        try:
            elsewhere = self.read(route)
        except ValueError as error:
            self.navigation.replace(HOME)
            title = say("This game cannot be opened")
            ask(self.navigation, title, link_trouble(error), say("Close"))
            return
        if elsewhere:
            memo = self.navigation.memo
            self.navigation.replace(elsewhere, memo if isinstance(memo, dict) else None)
        else:
            self.resume()

    def cover(self, covered: bool) -> None:
        (self.leave if covered else self.resume)()

    def resume(self) -> None:
        """It is in sight, for the first time or again."""
        self.is_showing = True
        self.redraw()

    def leave(self) -> None:
        if self.is_showing:
            self.is_showing = False
            self._page.render(None)

    def redraw(self) -> None:
        if self.is_showing:
            view = self.view()
            layout = layout_of(view.game) if self.shows_chains else None
            marks = (
                [COORDINATES] * (not view.scene)
                + (chain_marks(layout) if layout else [])
                + list(view.marks)
            )
            self._page.render(
                view.but(marks=marks, shows_chains=self.shows_chains, on_chains=self.switch_chains)
            )

    def switch_chains(self) -> None:
        self.shows_chains = not self.shows_chains
        self.redraw()

    def link(
        self, label: str, route: Route, is_primary: bool = False, memo: Json | None = None
    ) -> Button:
        return Button(label, lambda: self.navigation.go(route, memo), is_primary)
