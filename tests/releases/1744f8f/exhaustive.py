"""A search that knows only the rules, and random positions small enough for it."""

import random
from functools import cache

from bots.chains import Layout
from rules.game import Game


@cache
def true_value(board, drawn):
    return max((true_line_value(board, drawn, line) for line in board.free_lines(drawn)), default=0)


def true_line_value(board, drawn, line):
    closed = len(board.closed_by(drawn, line))
    rest = true_value(board, drawn | 1 << line)
    return closed + rest if closed else -rest


def random_position(board, free, seed):
    """From a game that is mostly sensible, but leaves some boxes on offer and gives some away."""
    chance = random.Random(seed)
    care = chance.choice((0.5, 0.9, 1))
    game = Game(board)
    while len(game.moves) < board.line_count - free:
        layout = Layout(board, game.drawn)
        sensible = chance.random() < care and (layout.captures() or layout.safe_lines())
        game = game.play(chance.choice(sensible or layout.free))
    return game.position
