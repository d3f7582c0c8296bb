"""What the shell does for a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from base.ports import Action
    from play.cast import Cast
    from rules.game import Game
    from ui.browser.dom import Element

    # Of a game, with its players, the level of its bot, and whether its online match goes on.
    OpenReview = Callable[[Game, Cast, str | None, bool], None]

    class Navigation(Protocol):
        # False once the player has left the screen on which the page opened.
        is_first_screen: bool

        def go(self, route: str) -> None: ...

        def replace(self, route: str) -> None: ...

        def replace_when_free(self, route: str) -> None: ...

        def rename(self, route: str) -> None:
            """Gives the screen on show another address."""

        def back(self) -> None: ...

        def open_dialog(self, dialog: Element, closed: Action | None = None) -> None: ...

        def show_element(self, element_id: str) -> None: ...
