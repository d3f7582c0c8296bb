"""`kotha compile`: makes the search's WebAssembly module from its Python."""

import argparse
from pathlib import Path

from bots.search.core import door
from kotha.compiling.module import compile_module
from kotha.options import new_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the module")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        write(compile_module(door))
    print(f"wrote {options.file}")
