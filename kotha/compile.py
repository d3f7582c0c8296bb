"""`kotha compile`: makes the search's WebAssembly module from its Python."""

import argparse
from pathlib import Path

from bots.search.core import door
from kotha.compiling.module import compile_module
from kotha.errors import CommandError
from kotha.options import new_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the module")
    parser.add_argument(
        "--check", action="store_true", help="write nothing, but fail unless the file is up to date"
    )


def run(options: argparse.Namespace) -> None:
    if not options.check:
        with new_file(options.file) as write:
            write(compile_module(door))
        print(f"wrote {options.file}")
    elif options.file.read_bytes() != compile_module(door):
        raise CommandError(f"{options.file} is stale: compile it again")
