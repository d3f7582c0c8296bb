"""`kotha compile`: makes the search's WebAssembly module from its Python."""

import argparse
from pathlib import Path

from bots.search.core import exports
from kotha.compiling.module import compile_module
from kotha.errors import CommandError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the module, such as web/py/bots/search/core.wasm")
    parser.add_argument(
        "--check", action="store_true", help="write nothing, but fail unless the file is up to date"
    )
    parser.add_argument("--scalar", action="store_true", help="use no SIMD, for older browsers")


def run(options: argparse.Namespace) -> None:
    file = options.file
    if file.suffix != ".wasm":
        raise CommandError(f"{file} does not end in .wasm")
    module = compile_module(exports, has_simd=not options.scalar)
    if not options.check:
        file.write_bytes(module)
        print(f"wrote {file}")
    elif file.read_bytes() != module:
        flag = "--scalar " * options.scalar
        raise CommandError(f"{file} is stale: run `kotha compile {flag}{file}`")
