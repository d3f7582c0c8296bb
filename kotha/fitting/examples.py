"""Graphs with their values: the solved ends of games, the network's own games, and a table's."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from bots.search.graph import Graph, graph_of
from bots.search.native import NativeCore
from kotha.compiling.module import compile_module
from kotha.fitting import games as entry
from kotha.fitting.positions import BATCH
from rules.board import board_of
from rules.chains import Layout

# The board, the slack from which a game is solved, and that sort's share of the games. Two more
# of slack take four times as long, and the network carries what it learns to earlier positions.
RECIPE = ((4, 9, 0.47), (5, 9, 0.42), (4, 11, 0.07), (5, 11, 0.03), (4, 13, 0.007), (5, 13, 0.003))


class Examples(NamedTuple):
    """`numbers` is as `games.examples` has it, and `starts` says where each example begins."""

    numbers: NDArray[np.int16]
    starts: NDArray[np.int64]

    @property
    def values(self) -> NDArray[np.int16]:
        return self.numbers[self.starts + 1]

    def only(self, chosen: slice | NDArray[np.int64]) -> "Examples":
        return Examples(self.numbers, self.starts[chosen])


@cache
def compiled_games() -> bytes:
    return compile_module(entry)


def generate(games: int, seed: int) -> Examples:
    """From the ends of random games."""
    random, core = np.random.default_rng(seed), NativeCore(compiled_games())
    sorts = random.choice(len(RECIPE), games, p=[share for _, _, share in RECIPE]).tolist()
    return _of_games(core, "solve_a_game", [RECIPE[sort][:2] for sort in sorts], random)


def self_play(weights: bytes, games: int, most_slack: int, seed: int) -> Examples:
    """From games on 5×5, which those weights play from no more slack than that."""
    random, core = np.random.default_rng(seed), NativeCore(compiled_games(), weights)
    slacks = random.integers(entry.SOLVED_SLACK, most_slack + 1, games).tolist()
    return _of_games(core, "play_a_game", [(5, slack) for slack in slacks], random)


def of_positions(positions: NDArray[np.int64]) -> Examples:
    """From solved positions of 4×4 with no box on offer."""
    core, data = NativeCore(compiled_games()), bytearray()
    for lines, count in batches(core, positions):
        data += core.array("examples")[: 2 * core.call("describe_positions", lines, count)]
    return examples_in(data)


def batches(core: NativeCore, positions: NDArray[np.int64]) -> Iterator[tuple[int, int]]:
    """Hands the core each batch of positions, and gives the board's lines and the batch's size."""
    empty = _empty_graph(4)
    core.send(empty)
    for start in range(0, len(positions), BATCH):
        batch = positions[start : start + BATCH]
        np.frombuffer(core.array("positions"), np.int64)[: len(batch)] = batch
        yield len(empty), len(batch)


def joined(parts: list[Examples]) -> Examples:
    offsets = np.cumsum([0, *(len(part.numbers) for part in parts[:-1])])
    return Examples(
        np.concatenate([part.numbers for part in parts]),
        np.concatenate([part.starts + at for part, at in zip(parts, offsets, strict=True)]),
    )


def _of_games(
    core: NativeCore, name: str, games: list[tuple[int, int]], random: np.random.Generator
) -> Examples:
    """A game is the side of its board, and a slack."""
    written, data = core.array("examples"), bytearray()
    seeds = random.integers(1 << 31, size=len(games)).tolist()
    for game, (side, slack) in enumerate(tqdm(games, desc="playing", unit="game", mininterval=1)):
        empty = _empty_graph(side)
        core.send(empty)
        data += written[: 2 * core.call(name, len(empty), slack, seeds[game])]
    return examples_in(data)


@cache
def _empty_graph(side: int) -> Graph:
    return graph_of(Layout(board_of(side), 0))


def examples_in(data: bytes | bytearray) -> Examples:
    numbers, starts = memoryview(data).cast("h"), [0]
    while starts[-1] < len(numbers):
        starts.append(starts[-1] + numbers[starts[-1]])
    return Examples(np.frombuffer(data, np.int16), np.array(starts[:-1], np.int64))
