"""Fitting the network of the search's core by gradient descent, and writing its weights."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from bots.search.core.codes import UNIT_BITS
from bots.search.core.features import ROW_COUNT
from bots.search.core.network import (
    FIRST,
    HIGHEST_TARGET,
    LOWEST_TARGET,
    SECOND,
    THIRD,
    WEIGHT_BITS,
)
from kotha.fitting.examples import Examples
from kotha.fitting.jit import vectorised

Floats = NDArray[np.float32]
Numbers = NDArray[np.int16]
Starts = NDArray[np.int64]

WIDTHS = (FIRST, SECOND, THIRD)
TARGETS = range(LOWEST_TARGET, HIGHEST_TARGET + 1)
MOST_JOINTS = 25
BATCH = 1024
LEARNING_RATE = 0.007
WEIGHT_DECAY = 0.1
WARM_UP_STEPS = 300


class Model:
    """The network in floating point. `backward` follows from the last `forward`."""

    def __init__(self, random: np.random.Generator) -> None:
        def noise(scale: float, rows: int, columns: int) -> Floats:
            return scale * random.standard_normal((rows, columns), np.float32)

        sizes = list(pairwise((*WIDTHS, len(TARGETS))))
        self.rows = noise(0.02, ROW_COUNT, WIDTHS[0])
        self.matrices = [noise((2 / inputs) ** 0.5, inputs, outputs) for inputs, outputs in sizes]
        self.biases = [np.zeros(outputs, np.float32) for _, outputs in sizes]

    @property
    def parameters(self) -> list[Floats]:
        return [self.rows, *self.matrices, *self.biases]

    def forward(self, examples: Examples) -> Floats:
        """For each graph, the log odds of reaching each target."""
        self._examples = examples
        signal, self._views = _gather(self.rows, *examples)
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
        return [_scatter(error, self._views, *self._examples), *matrices, *biases]

    def to_bytes(self, endings: "Model | None" = None) -> bytes:
        """The core's arrays of weights, one after another. Another model may judge the endings."""
        stages = zip(self._arrays(), (endings or self)._arrays(), strict=True)
        return b"".join(
            np.round(np.vstack(pair)).clip(-32768, 32767).astype("<i2").tobytes() for pair in stages
        )

    def _arrays(self) -> list[Floats]:
        *hidden, last = (
            np.vstack([matrix * 2**WEIGHT_BITS, bias * 2**UNIT_BITS])
            for matrix, bias in zip(self.matrices, self.biases, strict=True)
        )
        return [self.rows * 2**UNIT_BITS, *hidden, last.T]


def train(
    examples: Examples,
    passes: float,
    seed: int,
    model: Model | None = None,
    top_rate: float = LEARNING_RATE,
) -> Model:
    """A new model, or that one further."""
    random = np.random.default_rng(seed)
    model = model or Model(random)
    moments = [np.zeros((2, parameter.size), np.float32) for parameter in model.parameters]
    targets = np.array(TARGETS)
    steps = max(1, int(passes * len(examples.starts)) // BATCH)
    for step in tqdm(range(steps), desc="fitting", unit="step", mininterval=1):
        batch = examples.only(random.integers(len(examples.starts), size=BATCH))
        values = batch.values[:, None]
        chances = 1 / (1 + np.exp(-model.forward(batch).clip(-20, 20)))
        # A target of the wrong parity is never asked about.
        error = (chances - (values >= targets)) * ((values + targets) % 2 == 0)
        rate = top_rate * min(1, (step + 1) / WARM_UP_STEPS, 1.3 * (1 - step / steps))
        gradients = model.backward(error)
        for parameter, gradient, moment in zip(model.parameters, gradients, moments, strict=True):
            _adam(parameter.ravel(), gradient.ravel(), moment[0], moment[1], np.float32(rate))
    return model


def accuracy(model: Model, examples: Examples) -> float:
    """How often the model is right about whether the mover gets more of the boxes left."""
    right = 0
    for start in range(0, len(examples.starts), BATCH):
        batch = examples.only(slice(start, start + BATCH))
        values, odds = batch.values, model.forward(batch)
        estimates = odds[np.arange(len(values)), TARGETS.index(2) - values % 2] > 0
        right += int(np.sum(estimates == (values > 0)))
    return right / len(examples.starts)


@vectorised
def _gather(rows: Floats, numbers: Numbers, starts: Starts) -> tuple[Floats, Floats]:
    """Each example's first layer, and the sum of each view from a joint."""
    wholes = np.zeros((len(starts), FIRST), np.float32)
    views = np.empty((len(starts) * MOST_JOINTS, FIRST), np.float32)
    seen = 0
    for example, start in enumerate(starts):
        whole, at = wholes[example], start + 2
        while at < start + numbers[start]:
            is_whole = at == start + 2
            view = views[seen]
            view[:] = 0
            for index in range(at + 1, at + 1 + numbers[at]):
                row = rows[numbers[index]]
                for lane in range(FIRST):
                    view[lane] += row[lane]
            floor = np.float32(-1e30 if is_whole else 0)
            for lane in range(FIRST):
                whole[lane] += max(view[lane], floor)
            seen += not is_whole
            at += 1 + numbers[at]
    return wholes, views


@vectorised
def _scatter(error: Floats, views: Floats, numbers: Numbers, starts: Starts) -> Floats:
    """`_gather` backwards. Each view is overwritten by its error."""
    gradient = np.zeros((ROW_COUNT, FIRST), np.float32)
    seen = 0
    for example, start in enumerate(starts):
        whole, at = error[example], start + 2
        while at < start + numbers[start]:
            share = whole
            if at > start + 2:
                share, seen = views[seen], seen + 1
                for lane in range(FIRST):
                    share[lane] = whole[lane] * np.float32(share[lane] > 0)
            for index in range(at + 1, at + 1 + numbers[at]):
                row = gradient[numbers[index]]
                for lane in range(FIRST):
                    row[lane] += share[lane]
            at += 1 + numbers[at]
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
