"""What every screen is, and what the shell does for one."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from base.ports import Action, Json
from formats.routes import Route
from play.players import Players
from rules.game import Game
from ui.browser.dom import Element

# Of a game, with its players, the level of its bot, and whether its online match goes on.
OpenReview: TypeAlias = Callable[[Game, Players, str | None, bool], None]


class Navigation(Protocol):
    # False once the player has left the screen on which the page opened.
    is_first_screen: bool

    @property
    def memo(self) -> object:
        """What was given to `go`. It outlasts a reload, and is not copied with the address."""

    def go(self, route: Route, memo: Json | None = None) -> None: ...

    def remember(self, memo: Json) -> None:
        """In place of the memo of the screen on show."""

    def replace(self, route: Route, memo: Json | None = None) -> None: ...

    def after_dialog(self, action: Action) -> None: ...

    def rename(self, route: Route) -> None:
        """Gives the screen on show another address."""

    def back(self) -> None: ...

    def go_home(self) -> None: ...

    def open_dialog(self, dialog: Element, closed: Action | None = None) -> None: ...

    def show_element(self, element_id: str) -> None: ...


class Screen:
    element_id = ""
    # Whether it opens over the screen before it, which waits as it was.
    covers_the_last = False
    # Whether its Back goes to the first page, and not to the screen before.
    leads_home = False

    def __init__(self, navigation: Navigation) -> None:
        self.navigation = navigation

    def enter(self, route: Route) -> None:
        """The screen is now showing."""

    def cover(self, covered: bool) -> None:
        """Another screen has been opened over this one, or has been closed again."""

    def leave(self) -> None:
        """The screen is no longer showing."""
