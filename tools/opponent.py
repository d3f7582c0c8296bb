"""Plays a board on the page as Medium would, for tests and benchmarks."""

from bots.dice import Dice
from bots.levels import level_named
from rules.board import board_of
from rules.game import Game
from rules.position import Position

# JavaScript that gives the pen of each line, or null.
PENS = """() => [...document.querySelectorAll('#board [data-line]')]
    .map((line) => line.dataset.pen ?? null)"""


def game_between_mediums(side: int, seed: int) -> Game:
    dice, game = Dice(seed), Game(board_of(side))
    while game.turn:
        game = game.play(level_named("medium").counted_line(game.position, dice))
    return game


def sensible_line(pens: list[str | None], dice: Dice) -> int:
    board = next(board for side in (3, 4, 5) if (board := board_of(side)).line_count == len(pens))
    drawn = sum(1 << line for line, pen in enumerate(pens) if pen)
    return level_named("medium").counted_line(Position(board, drawn), dice)
