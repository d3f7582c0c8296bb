"""Plays as Medium would, for tests and benchmarks."""

import math
from collections.abc import Callable

from bots.dice import Dice
from bots.levels import level_named
from rules.board import Board, board_of
from rules.game import Game
from rules.position import Position

# JavaScript that gives the pen of each line, or null.
PENS = """() => [...document.querySelectorAll('#board [data-line]')]
    .map((line) => line.dataset.pen ?? null)"""


def play_out(game: Game, seed: int, until: Callable[[Game], bool] = lambda _: False) -> Game:
    dice = Dice(seed)
    while game.turn and not until(game):
        game = game.play(level_named("medium").counted_line(game.position, dice))
    return game


def sensible_line(pens: list[str | None], dice: Dice, board: Board | None = None) -> int:
    """A board that is not given is square."""
    board = board or board_of(math.isqrt(len(pens) // 2))
    drawn = sum(1 << line for line, pen in enumerate(pens) if pen)
    return level_named("medium").counted_line(Position(board, drawn), dice)
