"""A small fitted network that guesses whether the mover can reach a target.

The worker has no NumPy, so a vector is one big int with a fixed-width lane for each number.
Adding two vectors is then one addition, and a matrix product is one multiplication for each row.
"""

from functools import cache
from io import BytesIO
from itertools import compress, pairwise
from operator import mul
from pathlib import Path
from struct import Struct
from typing import BinaryIO

from bots.search import features
from bots.search.features import FOR_GRAPH, FOR_ITSELF, FOR_NEIGHBOUR, TARGETS, WIDTHS
from bots.search.graph import CLOSED, JOINTS, LENGTH_SHIFT, MAX_BOXES, Graph, Strand

WEIGHTS = Path(__file__).with_name("weights.bin")

# Fixed point: an activation of 1 is stored as UNIT, and a matrix weight of 1 as WEIGHT_UNIT.
# The top half of a 32-bit lane of products is therefore an activation again.
UNIT = 256
WEIGHT_UNIT = 1 << 16

# Strands are counted at their ends. An end at the rim, and a finished strand, go to these places.
RIM, CENSUS = MAX_BOXES, MAX_BOXES + 1


class Lanes:
    """Vectors of `count` signed numbers of `bits` bits each."""

    def __init__(self, count: int, bits: int) -> None:
        self.size = count * bits // 8
        self.signs = sum(1 << bits * lane + bits - 1 for lane in range(count))
        self._sign_shift = bits - 1
        self._top_halves = Struct("<" + f"{bits // 8 - 2}xH" * count).unpack

    def read(self, file: BinaryIO) -> int:
        """A stored lane is offset by half its range, so that none is negative."""
        return int.from_bytes(file.read(self.size), "little") - self.signs

    def rectify(self, vector: int) -> int:
        """The vector with each negative number replaced by zero."""
        vector += self.signs
        positive = vector & self.signs
        return vector & positive - (positive >> self._sign_shift)

    def activations(self, vector: int) -> tuple[int, ...]:
        return self._top_halves(self.rectify(vector).to_bytes(self.size, "little"))


class Network:
    def __init__(self, weights: bytes) -> None:
        file = BytesIO(weights)
        self._lanes = Lanes(WIDTHS[0], 16)
        self._rows = rows = [self._lanes.read(file) for _ in range(features.ROW_COUNT)]
        starts = range(features.SHAPE_ROWS, features.ROW_COUNT, features.ROWS_A_SHAPE)
        self._shapes = {
            shape: rows[start : start + features.ROWS_A_SHAPE]
            for shape, start in zip(features.SHAPES, starts, strict=True)
        }
        self._layers = []
        for inputs, outputs in pairwise(WIDTHS):
            lanes = Lanes(outputs, 32)
            *matrix, bias = (lanes.read(file) for _ in range(inputs + 1))
            self._layers.append((lanes, matrix, bias))
        output = Struct(f"<{WIDTHS[-1] + 1}i")
        self._outputs = {target: output.unpack(file.read(output.size)) for target in TARGETS}

    def log_odds(self, graph: Graph, target: int) -> float:
        """Of the graph's value being at least the target."""
        activations = self._lanes.activations(self._describe(graph))
        for lanes, matrix, bias in self._layers:
            products = map(mul, compress(matrix, activations), filter(None, activations))
            activations = lanes.activations(sum(products, bias))
        weights = self._outputs[_nearest_fitted(target)]
        total: int = sum(map(mul, weights, activations), weights[-1])
        return total / (UNIT * WEIGHT_UNIT)

    def _describe(self, graph: Graph) -> int:
        """The sum of a vector for each strand, for each joint among its neighbours, and for all."""
        rows, rectify = self._rows, self._lanes.rectify
        codes = [0] * (CENSUS + 1)
        links = []
        total = boxes = 0
        for near, far, code, row, length, link in map(_parts, graph):
            codes[near] += code
            codes[far] += code
            total += rows[row]
            boxes += length
            if link:
                links.append((near, far, link))

        shapes, views = {}, {}
        for joint in compress(range(MAX_BOXES), codes):
            shapes[joint] = shape = self._shapes[codes[joint]]
            views[joint] = shape[FOR_ITSELF]
            total += shape[FOR_GRAPH]
        for near, far, link in links:
            views[near] += shapes[far][link]
            views[far] += shapes[near][link]

        parity = (len(graph) + len(shapes)) % 2
        total += rows[features.CENSUS_ROWS + codes[CENSUS] + parity]
        total += rows[features.SIZE_ROWS + 2 * (boxes + len(shapes)) + parity]
        return sum(map(rectify, views.values()), total)


@cache
def _parts(strand: Strand) -> tuple[int, int, int, int, int, int]:
    """A strand's two ends, code, row and length, and the shape's row that it carries across."""
    length, ends = strand >> LENGTH_SHIFT, strand & JOINTS
    near, far = (ends & -ends).bit_length() - 1, ends.bit_length() - 1
    link = 0
    if not ends:
        kind, near, far = features.LOOP if strand & CLOSED else features.CHAIN, CENSUS, RIM
    elif strand & CLOSED:
        kind = features.TO_ITSELF
    elif near == far:
        kind, far = features.TO_RIM, RIM
    else:
        kind, link = features.TO_JOINT, FOR_NEIGHBOUR + min(length, features.ARM_LENGTHS - 1)
    code, row = features.strand_code(kind, length), features.strand_row(kind, length)
    return near, far, code, row, length, link


def _nearest_fitted(target: int) -> int:
    if target in TARGETS:
        return target
    return (TARGETS[0] if target < 0 else TARGETS[-2]) + target % 2


@cache
def shipped_network() -> Network:
    return Network(WEIGHTS.read_bytes())
