"""`kotha fit`: its compiled copies of the search and the network agree with the real ones."""

import pytest

from bots.search.graph import BOX, CLOSED
from bots.search.network import Network
from bots.search.solver import Solver
from bots.search.steps import finish
from kotha.cli import main

pytest.importorskip("numba")

from bots.search.features import TARGETS
from kotha.fitting.examples import generate
from kotha.fitting.oracle import RIM, RING
from kotha.fitting.training import accuracy, train


@pytest.fixture(scope="module")
def examples():
    return generate(games=400, seed=1)


def as_graph(row):
    strands = []
    for packed in filter(None, row.tolist()):
        near, far, length = packed & 31, packed >> 5 & 31, packed >> 10
        joints = sum(1 << end for end in {near, far} if end < RING)
        strands.append(length * BOX + joints + CLOSED * (near == far != RIM))
    return tuple(sorted(strands))


def test_the_labels_are_the_values_that_the_solver_proves(examples):
    solver = Solver()
    for row, value in zip(examples.graphs[:400], examples.values.tolist(), strict=False):
        if value in TARGETS:
            assert finish(solver.reaches(as_graph(row), value))
        if value + 2 in TARGETS:
            assert not finish(solver.reaches(as_graph(row), value + 2))


def test_the_network_in_whole_numbers_computes_what_was_fitted(examples):
    model = train(examples, passes=150, seed=1)
    assert accuracy(model, examples) > 0.85
    network = Network(model.to_bytes())
    for row, odds in zip(examples.graphs[:200], model.forward(examples.graphs[:200]), strict=True):
        found = [network.log_odds(as_graph(row), target) for target in TARGETS]
        assert found == pytest.approx(odds.tolist(), abs=0.6, rel=0.12)


def test_the_command_writes_the_same_weights_from_the_same_seed(tmp_path):
    for name in ("first", "second"):
        assert main(["fit", str(tmp_path / name), "--games", "100", "--passes", "1"]) == 0
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_the_command_overwrites_nothing(tmp_path, capsys):
    taken = tmp_path / "weights.bin"
    taken.write_text("mine")
    assert main(["fit", str(taken)]) == 1
    assert "File exists" in capsys.readouterr().err
    assert taken.read_text() == "mine"
