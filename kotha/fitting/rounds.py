"""Carries a network that knows endings back to the openings, a stage earlier each round."""

import numpy as np

from kotha.fitting.examples import generate, joined, of_positions, self_play
from kotha.fitting.training import LEARNING_RATE, Model, train
from kotha.solving.table import Table, is_quiet

# For each round: the most slack from which it plays, and its shares of the games and the passes.
ROUNDS = ((17, 0.1, 0.08), (25, 0.1, 0.08), (50, 0.08, 0.32))
# For each game that was first solved: new ones, so as not to forget endings, and table positions.
SOLVED_SHARE, BOOK_SHARE, SAMPLE_SHARE = 0.2, 3, 2
RATE = LEARNING_RATE / 3


def fit_openings(model: Model, table: Table, games: int, passes: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    book = random.permutation(table.book[is_quiet(table.book)])[: BOOK_SHARE * games]
    samples = random.permutation(table.samples)[: SAMPLE_SHARE * games]
    parts = [generate(int(SOLVED_SHARE * games), seed + 1), *map(of_positions, (book, samples))]
    for slack, game_share, pass_share in ROUNDS:
        parts.append(self_play(model.to_bytes(), int(game_share * games), slack, seed + slack))
        train(joined(parts), pass_share * passes, seed + slack, model, RATE)
