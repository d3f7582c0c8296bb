"""How to play. Each diagram is a game, played by the rules and shown by the app's own board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.board import board_of
from rules.game import Game
from rules.notation import lines_named
from ui.board.view import BoardView
from ui.browser import by_id
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from ui.app import App
    from ui.browser import Element


class HelpScreen(Screen):
    element_id = "help"
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        page = by_id("help")
        with open("pages/help.html") as file:
            page.innerHTML = file.read()
        for figure in page.querySelectorAll("[data-lines]"):
            _draw_diagram(figure)


def _draw_diagram(figure: Element) -> None:
    rows, columns = (int(side) for side in figure.dataset.size.split("x"))
    board = board_of(rows, columns)
    game = Game(board).play_all(lines_named(board, figure.dataset.lines))
    view = BoardView(figure.querySelector("div"), board)
    view.show(game, bands=figure.hasAttribute("data-band"))
    if figure.hasAttribute("data-next"):
        view.suggest(lines_named(board, figure.dataset.next)[0])
