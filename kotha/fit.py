"""`kotha fit`: makes the weights of the search's network from nothing but the rules."""

import argparse
import importlib.util
from pathlib import Path

from kotha.errors import CommandError
from kotha.options import MAX_SEED, add_number, new_file

HELD_OUT_SHARE = 0.02


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the weights")
    add_number(parser, "--games", 10_000_000, 500_000, "random games to solve", least=100)
    add_number(parser, "--passes", 1000, 25, "passes over their positions", least=1)
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the games and the fit")


def run(options: argparse.Namespace) -> None:
    if importlib.util.find_spec("numba") is None:
        raise CommandError("fitting needs Numba: pip install 'kotha[fit]'")
    with new_file(options.file) as write:
        write(_fit(options.games, options.passes, options.seed))
    print(f"wrote {options.file}")


def _fit(games: int, passes: int, seed: int) -> bytes:
    from kotha.fitting.examples import generate
    from kotha.fitting.training import accuracy, train

    examples = generate(games, seed)
    count = len(examples.starts)
    held = int(HELD_OUT_SHARE * count)
    model = train(examples.only(slice(held, None)), passes, seed)
    right = accuracy(model, examples.only(slice(held)))
    print(f"{count - held} positions fitted; winner right in {right:.1%} of {held} others")
    return model.to_bytes()
