"""How to play. The build draws its diagrams, so that it can be read before Python arrives."""

from __future__ import annotations

from ui.browser import by_id
from ui.screens.routes import Screen


class HelpScreen(Screen):
    element_id = "help"
    is_overlay = True

    def enter(self, route: str) -> None:
        page = by_id("help")
        if not page.firstChild:
            with open("pages/help.html") as file:
                page.innerHTML = file.read()
