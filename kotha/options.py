"""Checks on the numbers that the bots' commands take."""

import argparse
from collections.abc import Callable

MAX_SIDE = 5
MAX_MS = 3_600_000
MAX_SEED = 2**31 - 1


def whole_number(text: str, least: int, most: int) -> int:
    if text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most:
        return int(text)
    raise ValueError(f"must be a whole number from {least} to {most}, not {text[:20]!a}")


def between(least: int, most: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        try:
            return whole_number(text, least, most)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse
