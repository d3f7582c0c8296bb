"""What the shell does for a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from base.ports import Action, Json
    from formats.routes import Route
    from play.cast import Cast
    from rules.game import Game
    from ui.browser.dom import Element

    # Of a game, with its players, the level of its bot, and whether its online match goes on.
    OpenReview = Callable[[Game, Cast, str | None, bool], None]

    class Navigation(Protocol):
        # False once the player has left the screen on which the page opened.
        is_first_screen: bool

        @property
        def memo(self) -> object:
            """What was given to `go`. It outlasts a reload, and is not copied with the address."""

        def go(self, route: Route, memo: Json | None = None) -> None: ...

        def replace(self, route: Route) -> None: ...

        def after_dialog(self, action: Action) -> None: ...

        def rename(self, route: Route) -> None:
            """Gives the screen on show another address."""

        def back(self) -> None: ...

        def open_dialog(self, dialog: Element, closed: Action | None = None) -> None: ...

        def show_element(self, element_id: str) -> None: ...
