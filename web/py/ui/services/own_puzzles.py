"""Keeps a finished game, for the coach to choose its puzzle when it is next asked."""

from formats.game_tokens import token_for
from formats.routes import Route
from rules.game import Game, Pen
from saves.progress import FIRST_WAIT, OwnPuzzle, Progress
from saves.slot import Stored
from ui.browser.dates import today


def keep_a_puzzle(progress: Stored[Progress], game: Game, pen: Pen, level: str) -> Route:
    puzzle = OwnPuzzle(token_for(game), pen, today() + FIRST_WAIT, level=level)
    if not progress.value.own_puzzle(puzzle.token):
        progress.save(progress.value.merged(Progress(own_puzzles=[puzzle])))
    return puzzle.route
