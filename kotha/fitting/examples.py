"""Solved graphs from the ends of random games."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from bots.search.graph import graph_of
from bots.search.native import NativeCore
from kotha.compiling.module import compile_module
from kotha.fitting import games as entry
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


def generate(games: int, seed: int) -> Examples:
    random, core = np.random.default_rng(seed), NativeCore(compile_module(entry))
    written = core.array("examples")
    empty = {side: graph_of(Layout(board_of(side), 0)) for side, _, _ in RECIPE}
    sorts = random.choice(len(RECIPE), games, p=[share for _, _, share in RECIPE]).tolist()
    seeds, data = random.integers(1 << 31, size=games).tolist(), bytearray()
    for game in tqdm(range(games), desc="solving", unit="game", mininterval=1):
        side, slack, _ = RECIPE[sorts[game]]
        core.send(empty[side])
        data += written[: 2 * core.call("solve_a_game", len(empty[side]), slack, seeds[game])]
    return examples_in(data)


def examples_in(data: bytes | bytearray) -> Examples:
    numbers, starts = memoryview(data).cast("h"), [0]
    while starts[-1] < len(numbers):
        starts.append(starts[-1] + numbers[starts[-1]])
    return Examples(np.frombuffer(data, np.int16), np.array(starts[:-1]))
