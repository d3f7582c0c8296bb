"""`kotha pack`: makes the opening book of 4×4, for the network that is shipped."""

import argparse
from pathlib import Path

from bots.search.native import WEIGHTS
from kotha.options import need_numba, new_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", type=Path, help="what `kotha solve` wrote")
    parser.add_argument("file", type=Path, help="a new file for the book")


def run(options: argparse.Namespace) -> None:
    need_numba("packing")
    from kotha.solving.packing import packed
    from kotha.solving.table import read_table

    with new_file(options.file) as write:
        table = read_table(options.table)
        write(book := packed(table, WEIGHTS.read_bytes()))
    print(f"wrote {len(table.book)} positions to {options.file}, in {len(book)} bytes")
