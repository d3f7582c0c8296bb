"""Draws the figures of How to play. Each is a game, played by the rules on the app's own board."""

import re
from xml.etree import ElementTree

from formats.notation import lines_named
from formats.sizes import board_in
from rules.game import Game
from ui.widgets.board.drawing import board_markup

_FIGURE = re.compile(r'(?P<tag><figure [^>]+>)\s*<div aria-hidden="true">')


def with_diagrams(markup: str) -> str:
    return _FIGURE.sub(lambda found: found[0] + _diagram(found["tag"]), markup)


def _diagram(tag: str) -> str:
    given = ElementTree.fromstring(f"{tag}</figure>").attrib
    board = board_in(given["data-size"], least=1)
    game = Game(board).play_all(lines_named(board, given["data-lines"]))
    turn = [stroke.line for stroke in game.last_turn] if "data-band" in given else []
    suggested = lines_named(board, given.get("data-next", ""))
    return board_markup(
        board, game, {"trail": turn[:-1], "band": turn[-1:], "suggested": suggested}
    )
