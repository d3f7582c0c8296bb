"""The solved positions of 4×4 that are kept: the opening book's in its order, and later ones.

A position is one number, as `kotha.fitting.positions` has it.
"""

from collections.abc import Iterable
from math import comb
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from bots.search.halves import Halves
from bots.search.opening_book import BOARD, MOST_OUTER_LINES
from kotha.errors import CommandError
from kotha.fitting.positions import VALUE_SHIFT
from kotha.solving.retrograde import Geometry, Layer

Positions = NDArray[np.int64]

# Random positions for each number of lines drawn. Many are then dropped for a box on offer.
SAMPLED_LINES, SAMPLES = range(5, 15), 250_000
MOST_SAMPLED_INNER_LINES = 10


class Table(NamedTuple):
    inners: NDArray[np.int32]
    book: Positions
    samples: Positions


def table_from(layers: Iterable[Layer], geometry: Geometry) -> Table:
    halves, random = Halves(BOARD), np.random.default_rng(0)
    outer_drawn = np.zeros(halves.outer_count, np.int64)
    for rim, lacking in zip(halves.rim_lines, geometry.lacking, strict=True):
        for index, line in enumerate(rim):
            outer_drawn |= (lacking <= index).astype(np.int64) << line
    outer_lines, rim_count = np.bitwise_count(outer_drawn), sum(map(len, halves.rim_lines))
    inners, book, samples = [], [], []
    for layer in layers:
        size = int(layer.inners[0]).bit_count()
        drawn = sum(
            (layer.inners.astype(np.int64) >> bit & 1) << line
            for bit, line in enumerate(halves.inner_lines)
        )
        if size < len(MOST_OUTER_LINES):
            outers = np.flatnonzero(outer_lines <= MOST_OUTER_LINES[size])
            values = layer.values[:, outers].astype(np.int64) << VALUE_SHIFT
            book.append((np.bitwise_or.outer(drawn, outer_drawn[outers]) | values).ravel())
            inners.append(layer.inners)
        for lines in SAMPLED_LINES:
            if size <= min(lines, MOST_SAMPLED_INNER_LINES):
                share = comb(len(halves.inner_lines), size) * comb(rim_count, lines - size)
                count = SAMPLES * share // comb(BOARD.line_count, lines)
                rows = np.sort(random.integers(len(layer.inners), size=count))
                outers = random.choice(np.flatnonzero(outer_lines == lines - size), count)
                values = layer.values[rows, outers].astype(np.int64) << VALUE_SHIFT
                samples.append(np.take(drawn, rows) | outer_drawn[outers] | values)
    later = np.concatenate(samples)
    return Table(np.concatenate(inners[::-1]), np.concatenate(book[::-1]), later[is_quiet(later)])


def is_quiet(positions: Positions) -> NDArray[np.bool_]:
    """No box is on offer."""
    offers = [np.bitwise_count(positions & mask) == 3 for mask in BOARD.box_masks]
    return np.asarray(~np.any(offers, axis=0))


def read_table(path: Path) -> Table:
    try:
        with np.load(path) as arrays:
            return Table(**arrays)
    except (ValueError, TypeError, EOFError, BadZipFile):
        raise CommandError(f"{path} is not a table that `kotha solve` wrote") from None
