"""Checks on the numbers and files that the bots' commands take."""

import argparse
import importlib.util
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from formats.sizes import board_in
from kotha.errors import CommandError
from rules.board import Board

MAX_MS = 3_600_000
MAX_SEED = 2**31 - 1


def whole_number(text: str, least: int, most: int) -> int:
    if text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most:
        return int(text)
    raise ValueError(f"must be a whole number from {least} to {most}, not {text[:20]!a}")


def add_number(
    parser: argparse.ArgumentParser,
    flag: str,
    most: int,
    default: int | None,
    meaning: str,
    least: int = 0,
) -> None:
    def parse(text: str) -> int:
        try:
            return whole_number(text, least, most)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    meaning += "" if default is None else f" (default {default})"
    parser.add_argument(flag, type=parse, default=default, metavar="N", help=meaning)


def add_board(parser: argparse.ArgumentParser, default: str | None, least: int) -> None:
    def parse(text: str) -> Board:
        try:
            return board_in(text, least)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    meaning = "boxes a side, or 7x9 for 7 columns by 9 rows" + f" (default {default})" * bool(
        default
    )
    parser.add_argument("--board", type=parse, default=default, metavar="SIZE", help=meaning)


def need_numba(work: str) -> None:
    if importlib.util.find_spec("numba") is None:
        raise CommandError(f"{work} needs Numba: pip install 'kotha[fit]'")


@contextmanager
def new_file(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives the way to add to it. It never overwrites, nor leaves an empty file or half a write."""

    def write(data: bytes) -> None:
        size = path.stat().st_size
        try:
            with path.open("ab") as file:
                file.write(data)
        except OSError as error:
            os.truncate(path, size)
            raise _unwritable(path, error) from None

    try:
        path.touch(exist_ok=False)
    except OSError as error:
        raise _unwritable(path, error) from None
    try:
        yield write
    finally:
        if not path.stat().st_size:
            path.unlink()


def _unwritable(path: Path, error: OSError) -> CommandError:
    return CommandError(f"cannot write {path}: {error.strerror}")
