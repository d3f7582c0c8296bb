"""Checks on the numbers and files that the bots' commands take."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from kotha.errors import CommandError

MAX_SIDE = 5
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


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """Never overwrites, and leaves no empty file behind."""
    try:
        file = path.open("xb")
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            yield file
    finally:
        if not path.stat().st_size:
            path.unlink()
