"""Solved graphs from the ends of random games."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from bots.search.features import TARGETS
from kotha.fitting.jit import compiled
from kotha.fitting.oracle import (
    GRAPH_WIDTH,
    HABITS,
    RIM,
    RING,
    Ints,
    count_strands,
    cut,
    measure,
    parts,
    reaches,
    strand_of,
)
from rules.board import board_of

# The board, the slack from which a game is solved, and that sort's share of the games. Two more
# of slack take four times as long, and the network carries what it learns to earlier positions.
RECIPE = ((4, 9, 0.47), (5, 9, 0.42), (4, 11, 0.07), (5, 11, 0.03), (4, 13, 0.007), (5, 13, 0.003))
LEAST_SLACK = 4
GAMES_A_ROUND = 2000
MAX_TABLE_BITS = 27

# How likely a strand of each length is to be cut, beside a safe line.
CUT_WEIGHTS = (1.0, 0.09, 0.04, 0.001)
LOWEST, HIGHEST = TARGETS[0], TARGETS[-1]
STORED_WIDTH = 48


class Examples(NamedTuple):
    graphs: NDArray[np.int16]
    values: NDArray[np.int8]


def generate(games: int, seed: int) -> Examples:
    random = np.random.default_rng(seed)
    table = np.zeros(1 << min(MAX_TABLE_BITS, games.bit_length() + 10), np.int64)
    habits = np.zeros((HABITS, 2), np.int64)
    batches = []
    for played in tqdm(range(0, games, GAMES_A_ROUND), desc="solving", unit="round"):
        for side, slack, share in RECIPE:
            count = round(share * min(GAMES_A_ROUND, games - played))
            graphs = np.zeros((count * slack, STORED_WIDTH), np.int16)
            values = np.zeros(count * slack, np.int8)
            found = _solve_games(
                empty_graph(side), count, slack, random, table, habits, graphs, values
            )
            batches.append((graphs[:found].copy(), values[:found].copy()))
    return Examples(*map(np.concatenate, zip(*batches, strict=True)))


def empty_graph(side: int) -> Ints:
    graph = np.zeros(GRAPH_WIDTH, np.int64)
    for line, boxes in enumerate(board_of(side).line_boxes):
        graph[line] = strand_of(boxes[0], boxes[1] if len(boxes) == 2 else RIM, 0)
    return graph


@compiled
def _solve_games(
    start: Ints,
    games: int,
    most_slack: int,
    random: np.random.Generator,
    table: Ints,
    habits: Ints,
    graphs: NDArray[np.int16],
    values: NDArray[np.int8],
) -> int:
    """Solves each game from its end backwards, and returns the number of examples written."""
    game = np.zeros((GRAPH_WIDTH, GRAPH_WIDTH), np.int64)
    stack = np.zeros((2 * GRAPH_WIDTH, GRAPH_WIDTH), np.int64)
    scratch = np.zeros((3, RIM + 1), np.int64)
    game[0] = start
    found = 0
    for _ in range(games):
        value = 0
        for move in range(_play(game, random) - 1, -1, -1):
            if measure(game[move])[1] > most_slack:
                break
            count = count_strands(game[move])
            for index in range(count + 1):
                stack[0, index] = game[move, index]
                graphs[found, index] = game[move, index]
            values[found] = value = _value(stack, -value, table, habits, scratch)
            found += 1
    return found


@compiled
def _play(game: Ints, random: np.random.Generator) -> int:
    """Fills in the graphs of a random game, and counts those that have slack enough."""
    liking_for_inside = random.uniform(0.6, 2.2)
    move = 0
    while measure(game[move])[1] >= LEAST_SLACK:
        total, chosen = 0.0, 0
        for index in range(count_strands(game[move])):
            near, far, length = parts(game[move, index])
            if not near == far < RING:
                weight = CUT_WEIGHTS[min(length, 3)] * (liking_for_inside if far < RING else 1.0)
                total += weight
                if random.random() * total < weight:
                    chosen = index
        cut(game[move], chosen, game[move + 1])
        move += 1
    return move


@compiled
def _value(stack: Ints, guess: int, table: Ints, habits: Ints, scratch: Ints) -> int:
    """The value of `stack[0]`, as far as the network's targets tell values apart."""
    value = guess + (guess + measure(stack[0])[0]) % 2
    while value >= LOWEST and not reaches(stack, 0, value, table, habits, scratch):
        value -= 2
    while value + 2 <= HIGHEST and reaches(stack, 0, value + 2, table, habits, scratch):
        value += 2
    return value
