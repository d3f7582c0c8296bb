"""Fitting the network of `bots.search.network` by gradient descent, and writing its weights."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from bots.search import features
from bots.search.features import (
    ARM_LENGTHS,
    CENSUS_ROWS,
    CHAIN,
    FOR_GRAPH,
    FOR_ITSELF,
    FOR_NEIGHBOUR,
    LOOP,
    ROW_COUNT,
    SIZE_ROWS,
    TARGETS,
    TO_ITSELF,
    TO_JOINT,
    TO_RIM,
    WIDTHS,
)
from bots.search.graph import MAX_BOXES
from bots.search.network import UNIT, WEIGHT_UNIT
from kotha.fitting.examples import STORED_WIDTH, Examples
from kotha.fitting.jit import compiled, vectorised
from kotha.fitting.oracle import RIM, RING, Ints, parts

Floats = NDArray[np.float32]
Graphs = NDArray[np.int16]

BATCH = 1024
LEARNING_RATE = 0.007
WEIGHT_DECAY = 0.1
WARM_UP_STEPS = 300

_KINDS_AND_LENGTHS = (LOOP + 1, MAX_BOXES + 1)
_STRAND_ROWS = np.fromfunction(np.vectorize(features.strand_row), _KINDS_AND_LENGTHS, dtype=int)
_STRAND_CODES = np.fromfunction(np.vectorize(features.strand_code), _KINDS_AND_LENGTHS, dtype=int)
_TERMS_A_GRAPH = 3 * STORED_WIDTH + 2 * MAX_BOXES + 2


class Model:
    """The network in floating point. `backward` follows from the last `forward`."""

    def __init__(self, random: np.random.Generator) -> None:
        def noise(scale: float, rows: int, columns: int) -> Floats:
            return scale * random.standard_normal((rows, columns), np.float32)

        sizes = list(pairwise((*WIDTHS, len(TARGETS))))
        self.rows = noise(0.02, ROW_COUNT, WIDTHS[0])
        self.matrices = [noise((2 / inputs) ** 0.5, inputs, outputs) for inputs, outputs in sizes]
        self.biases = [np.zeros(outputs, np.float32) for _, outputs in sizes]
        self._shape_rows = np.zeros(max(features.SHAPES) + 1, np.int64)
        self._shape_rows[list(features.SHAPES)] = range(
            features.SHAPE_ROWS, ROW_COUNT, features.ROWS_A_SHAPE
        )

    @property
    def parameters(self) -> list[Floats]:
        return [self.rows, *self.matrices, *self.biases]

    def forward(self, graphs: Graphs) -> Floats:
        """For each graph, the log odds of reaching each target."""
        self._terms, self._owners = _list_terms(graphs, self._shape_rows)
        self._sums = _gather(self.rows, self._terms, self._owners, len(graphs))
        signal = self._sums[: len(graphs)]
        self._activations = []
        for matrix, bias in zip(self.matrices, self.biases, strict=True):
            self._activations.append(np.maximum(signal, 0))
            signal = self._activations[-1] @ matrix + bias
        return signal

    def backward(self, error: Floats) -> list[Floats]:
        """The gradient of each of `parameters`."""
        matrices: list[Floats] = []
        biases: list[Floats] = []
        for matrix, activations in zip(self.matrices[::-1], self._activations[::-1], strict=True):
            matrices.insert(0, activations.T @ error)
            biases.insert(0, error.sum(axis=0))
            error = error @ matrix.T * (activations > 0)
        return [_scatter(error, self._terms, self._owners, self._sums), *matrices, *biases]

    def to_bytes(self) -> bytes:
        """The file that `bots.search.network.Network` reads."""
        *hidden, last = (
            np.round(np.vstack([matrix, bias * UNIT]).astype(np.float64) * WEIGHT_UNIT)
            for matrix, bias in zip(self.matrices, self.biases, strict=True)
        )
        rows = (np.round(self.rows * UNIT) + 2**15).astype("<u2")
        layers = [(layer + 2**31).astype("<u4") for layer in hidden]
        return b"".join(part.tobytes() for part in (rows, *layers, last.T.astype("<i4")))


def train(examples: Examples, passes: int, seed: int) -> Model:
    random = np.random.default_rng(seed)
    model = Model(random)
    moments = [np.zeros((2, parameter.size), np.float32) for parameter in model.parameters]
    targets = np.array(TARGETS)
    steps = max(1, passes * len(examples.values) // BATCH)
    for step in tqdm(range(steps), desc="fitting", unit="step", mininterval=1):
        batch = random.integers(len(examples.values), size=BATCH)
        values = examples.values[batch, None]
        chances = 1 / (1 + np.exp(-model.forward(examples.graphs[batch]).clip(-20, 20)))
        # A target of the wrong parity is never asked about.
        error = (chances - (values >= targets)) * ((values + targets) % 2 == 0)
        rate = LEARNING_RATE * min(1, (step + 1) / WARM_UP_STEPS, 1.3 * (1 - step / steps))
        gradients = model.backward(error)
        for parameter, gradient, moment in zip(model.parameters, gradients, moments, strict=True):
            _adam(parameter.ravel(), gradient.ravel(), moment[0], moment[1], np.float32(rate))
    return model


def accuracy(model: Model, examples: Examples) -> float:
    """How often the model is right about whether the mover gets more of the boxes left."""
    right = 0
    for start in range(0, len(examples.values), BATCH):
        values = examples.values[start : start + BATCH]
        odds = model.forward(examples.graphs[start : start + BATCH])
        guesses = odds[np.arange(len(values)), TARGETS.index(2) - values % 2] > 0
        right += int(np.sum(guesses == (values > 0)))
    return right / len(examples.values)


@compiled
def _list_terms(graphs: Graphs, shape_rows: Ints) -> tuple[Ints, Ints]:
    """Pairs of a sum and a row to add to it, and the graph that each joint belongs to.

    There is a sum for each graph, and after those one for each joint.
    """
    terms = np.empty((len(graphs) * _TERMS_A_GRAPH, 2), np.int64)
    owners = np.empty(len(graphs) * MAX_BOXES, np.int64)
    codes, sum_of = np.zeros(RIM + 1, np.int64), np.zeros(RIM + 1, np.int64)
    listed = joints = 0
    for owner, graph in enumerate(graphs):
        codes[:] = 0
        strands = boxes = census = 0
        while strands < len(graph) and graph[strands]:
            near, far, length = parts(graph[strands])
            kind = _kind(near, far)
            codes[near] += _STRAND_CODES[kind, length]
            codes[far] += _STRAND_CODES[kind, length]
            census += _STRAND_CODES[kind, length] * (near >= RING)
            terms[listed] = owner, _STRAND_ROWS[kind, length]
            listed, strands, boxes = listed + 1, strands + 1, boxes + length
        parity = strands % 2
        for joint in range(MAX_BOXES):
            if codes[joint]:
                owners[joints], sum_of[joint] = owner, len(graphs) + joints
                terms[listed] = owner, shape_rows[codes[joint]] + FOR_GRAPH
                terms[listed + 1] = sum_of[joint], shape_rows[codes[joint]] + FOR_ITSELF
                listed, joints, boxes, parity = listed + 2, joints + 1, boxes + 1, 1 - parity
        for index in range(strands):
            near, far, length = parts(graph[index])
            if near < far < RING:
                link = FOR_NEIGHBOUR + min(length, ARM_LENGTHS - 1)
                terms[listed] = sum_of[near], shape_rows[codes[far]] + link
                terms[listed + 1] = sum_of[far], shape_rows[codes[near]] + link
                listed += 2
        terms[listed] = owner, CENSUS_ROWS + census + parity
        terms[listed + 1] = owner, SIZE_ROWS + 2 * boxes + parity
        listed += 2
    return terms[:listed], owners[:joints]


@compiled
def _kind(near: int, far: int) -> int:
    if near >= RING:
        return LOOP if near == RING else CHAIN
    return TO_RIM if far == RIM else TO_ITSELF if near == far else TO_JOINT


@vectorised
def _gather(rows: Floats, terms: Ints, owners: Ints, graphs: int) -> Floats:
    width = rows.shape[1]
    sums = np.zeros((graphs + len(owners), width), np.float32)
    for term in range(len(terms)):
        total, row = terms[term, 0], terms[term, 1]
        for lane in range(width):
            sums[total, lane] += rows[row, lane]
    for joint, owner in enumerate(owners):
        view, whole = sums[graphs + joint], sums[owner]
        for lane in range(width):
            whole[lane] += max(view[lane], np.float32(0))
    return sums


@vectorised
def _scatter(error: Floats, terms: Ints, owners: Ints, sums: Floats) -> Floats:
    """`_gather` backwards. Each sum is overwritten by its error."""
    graphs, width = error.shape
    for joint, owner in enumerate(owners):
        view = sums[graphs + joint]
        for lane in range(width):
            view[lane] = error[owner, lane] * np.float32(view[lane] > 0)
    sums[:graphs] = error
    gradient = np.zeros((ROW_COUNT, width), np.float32)
    for term in range(len(terms)):
        total, row = terms[term, 0], terms[term, 1]
        for lane in range(width):
            gradient[row, lane] += sums[total, lane]
    return gradient


@vectorised
def _adam(
    weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: np.float32
) -> None:
    for index in range(len(weights)):
        # Without the tiny term, the moments of unused rows would decay into slow denormals.
        slope = gradient[index] + np.float32(1e-9)
        mean[index] += np.float32(0.1) * (slope - mean[index])
        square[index] += np.float32(0.003) * (slope * slope - square[index])
        step = mean[index] / (np.sqrt(square[index]) + np.float32(0.01))
        weights[index] -= rate * (step + np.float32(WEIGHT_DECAY) * weights[index])
