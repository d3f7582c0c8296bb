"""`kotha solve`: solves all of 4×4, and writes the part that `kotha fit` and `kotha pack` read."""

import argparse
import io
from pathlib import Path

from tqdm import tqdm

from bots.search.halves import Halves
from bots.search.opening_book import BOARD
from kotha.options import need_numba, new_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the table")


def run(options: argparse.Namespace) -> None:
    need_numba("solving")
    import numpy as np

    from kotha.solving.retrograde import geometry_of, layers
    from kotha.solving.table import table_from

    with new_file(options.file) as write:
        geometry, data = geometry_of(Halves(BOARD)), io.BytesIO()
        solved = tqdm(layers(geometry), total=len(geometry.beside) + 1, unit="layer")
        table = table_from(solved, geometry)
        np.savez(data, inners=table.inners, book=table.book, samples=table.samples)
        write(data.getvalue())
    print(f"wrote {options.file}")
