"""Solves every position of a square board, from the full board backwards.

A *layer* is all positions with one number of inner lines, and needs only the layer after it. A row
of a layer is one inner half, the least of its eight images, and holds a value for every outer half.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.search.halves import Halves
from kotha.fitting.jit import vectorised

Bytes = NDArray[np.int8]
Numbers = NDArray[np.int32]

# The rows whose rim moves are tried side by side.
LANES = 64
NO_MOVE = -100


class Layer(NamedTuple):
    """`values` is overwritten by the layer after next."""

    inners: Numbers
    values: Bytes


class Geometry(NamedTuple):
    """The board, as arrays."""

    # For each inner half, its least image, and the symmetry that makes it.
    least: Numbers
    symmetry: Bytes
    # For each symmetry, the image of each outer half.
    outer_images: NDArray[np.uint16]
    # The two boxes of each inner line, and the inner lines of each box.
    beside: Numbers
    inner_masks: Numbers
    # For each box, the rim lines that it lacks in each outer half, and what one more adds.
    lacking: Bytes
    steps: Numbers


def geometry_of(halves: Halves) -> Geometry:
    board, lines = halves.board, halves.inner_lines
    steps = np.array(halves.steps, np.int32)
    most = np.array([len(rim) for rim in halves.rim_lines])[:, None]
    counts = np.arange(halves.outer_count) // steps[:, None] % (most + 1)
    least = np.full(1 << len(lines), 1 << len(lines), np.int32)
    symmetry, outer_images = np.zeros(len(least), np.int8), []
    for number, goes_to in enumerate(halves.symmetries):
        image = np.zeros(1, np.int32)
        for line in lines:
            image = np.concatenate([image, image | 1 << lines.index(goes_to[line])])
        symmetry[image < least] = number
        np.minimum(least, image, out=least)
        boxes = [board.line_boxes[goes_to[rim[0]]][0] if rim else 0 for rim in halves.rim_lines]
        outer_images.append(steps[boxes] @ counts)
    masks = [sum(1 << lines.index(one) for one in four if one in lines) for four in board.box_lines]
    return Geometry(
        least,
        symmetry,
        np.array(outer_images, np.uint16),
        np.array([board.line_boxes[line] for line in lines], np.int32),
        np.array(masks, np.int32),
        (most - counts).astype(np.int8),
        steps,
    )


def layers(geometry: Geometry) -> Iterator[Layer]:
    """The fullest first."""
    inners = np.flatnonzero(geometry.least == np.arange(len(geometry.least))).astype(np.int32)
    sizes = np.bitwise_count(inners)
    shape = 2, np.bincount(sizes).max(), geometry.lacking.shape[1]
    values, later = np.empty(shape, np.int8)
    rows = np.zeros(len(geometry.least), np.int32)
    for size in range(len(geometry.beside), -1, -1):
        layer = inners[sizes == size]
        rows[layer] = np.arange(len(layer))
        for start in range(0, len(layer), LANES):
            batch = layer[start : start + LANES]
            best = values[start : start + len(batch)]
            _try_inner_lines(geometry, batch, best, later, rows)
            _try_rim_lines(geometry, batch, best)
        yield Layer(layer, values[: len(layer)])
        values, later = later, values


@vectorised
def _try_inner_lines(
    geometry: Geometry, inners: Numbers, values: Bytes, later: Bytes, rows: Numbers
) -> None:
    turned = np.empty(values.shape[1], np.int8)
    never = np.ones(values.shape[1], np.int8)
    for lane, inner in enumerate(inners):
        best = values[lane]
        best[:] = NO_MOVE
        if inner == len(rows) - 1:
            best[-1] = 0
        for bit, boxes in enumerate(geometry.beside):
            after = inner | 1 << bit
            if after == inner:
                continue
            rest = later[rows[geometry.least[after]]]
            if geometry.least[after] != after:
                image = geometry.outer_images[geometry.symmetry[after]]
                for outer in range(len(best)):
                    turned[outer] = rest[image[outer]]
                rest = turned
            one = never if geometry.inner_masks[boxes[0]] & ~after else geometry.lacking[boxes[0]]
            other = never if geometry.inner_masks[boxes[1]] & ~after else geometry.lacking[boxes[1]]
            for outer in range(len(best)):
                closed = np.int8(np.int8(one[outer] == 0) + np.int8(other[outer] == 0))
                best[outer] = max(best[outer], _worth(closed, rest[outer]))


@vectorised
def _try_rim_lines(geometry: Geometry, inners: Numbers, values: Bytes) -> None:
    outer_count = values.shape[1]
    is_walled = np.zeros((len(geometry.steps), LANES), np.int8)
    across = np.zeros((outer_count, LANES), np.int8)
    for lane, inner in enumerate(inners):
        for box, mask in enumerate(geometry.inner_masks):
            is_walled[box, lane] = mask & ~inner == 0
    _transpose(values, across)
    best = np.empty(LANES, np.int8)
    for outer in range(outer_count - 1, -1, -1):
        for lane in range(LANES):
            best[lane] = across[outer, lane]
        for box in range(len(geometry.steps)):
            lacking = geometry.lacking[box, outer]
            if lacking:
                after, is_last = outer + geometry.steps[box], np.int8(lacking == 1)
                for lane in range(LANES):
                    closed = np.int8(is_walled[box, lane] & is_last)
                    best[lane] = max(best[lane], _worth(closed, across[after, lane]))
        for lane in range(LANES):
            across[outer, lane] = best[lane]
    _transpose(across, values)


@vectorised
def _worth(closed: np.int8, rest: np.int8) -> np.int8:
    """Whoever closes a box moves again."""
    return np.int8(closed + rest) if closed else np.int8(-rest)


@vectorised
def _transpose(source: Bytes, target: Bytes) -> None:
    """As much as fits, in tiles that stay in the cache."""
    rows, columns = min(len(source), target.shape[1]), min(source.shape[1], len(target))
    for top in range(0, rows, LANES):
        for left in range(0, columns, LANES):
            for row in range(top, min(top + LANES, rows)):
                for column in range(left, min(left + LANES, columns)):
                    # Unsigned indexes spare Numba its test for negative ones.
                    y, x = np.uint64(row), np.uint64(column)
                    target[x, y] = source[y, x]
