"""`kotha fit`: makes the weights of the search's network from nothing but the rules.

It learns first from the solved ends of random games. With a table, a copy goes on to the openings
in rounds: each adds its own games, which begin earlier than those of the round before.
"""

import argparse
from copy import deepcopy
from pathlib import Path

from kotha.options import MAX_SEED, add_number, need_numba, new_file

HELD_OUT_SHARE = 0.02


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the weights")
    parser.add_argument("--table", type=Path, help="what `kotha solve` wrote: fit openings too")
    add_number(parser, "--games", 10_000_000, 500_000, "random games to solve", least=100)
    add_number(parser, "--passes", 1000, 25, "passes over their positions", least=1)
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the games and the fit")


def run(options: argparse.Namespace) -> None:
    need_numba("fitting")
    with new_file(options.file) as write:
        write(_fit(options.games, options.passes, options.seed, options.table))
    print(f"wrote {options.file}")


def _fit(games: int, passes: int, seed: int, table_file: Path | None) -> bytes:
    from kotha.fitting.examples import generate
    from kotha.fitting.rounds import fit_openings
    from kotha.fitting.training import accuracy, train
    from kotha.solving.table import read_table

    table = read_table(table_file) if table_file else None
    examples = generate(games, seed)
    count = len(examples.starts)
    held = int(HELD_OUT_SHARE * count)
    model = train(examples.only(slice(held, None)), passes, seed)
    right = accuracy(model, examples.only(slice(held)))
    print(f"{count - held} positions fitted; winner right in {right:.1%} of {held} others")
    openings = deepcopy(model)
    if table:
        fit_openings(openings, table, games, passes, seed)
    return openings.to_bytes(endings=model)
