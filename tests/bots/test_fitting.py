"""`kotha fit`: its labels are true, and the core computes the network that it fits."""

import pytest

from bots.search.graph import graph_of
from bots.search.native import MODULE, WEIGHTS, NativeCore
from bots.search.solver import Solver
from bots.search.steps import finish
from kotha.cli import main
from rules.board import board_of
from rules.chains import Layout

pytest.importorskip("numba")
pytest.importorskip("ziglang")

import numpy as np

from bots.search.core.strand import MAX_STRANDS
from kotha.compiling.module import compile_module
from kotha.fitting import games
from kotha.fitting.examples import examples_in, generate, joined, self_play
from kotha.fitting.training import TARGETS, accuracy, train

pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def solved():
    """The examples of some games, and the graph of each."""
    core, data, graphs = NativeCore(compile_module(games)), bytearray(), []
    empty = graph_of(Layout(board_of(4), 0))
    for seed in range(30):
        core.send(empty)
        written = core.array("examples")[: 2 * core.call("solve_a_game", len(empty), 9, seed)]
        data += written
        played, sizes = core.array("played").cast("i"), core.array("played_sizes").cast("i")
        moves = core.call("count_moves")
        for move in range(moves - 1, moves - 1 - len(examples_in(bytes(written)).starts), -1):
            graphs.append(played[move * MAX_STRANDS :][: sizes[move]].tolist())
    return examples_in(bytes(data)), graphs


def test_the_labels_are_the_values_that_the_solver_proves(solved):
    examples, graphs = solved
    solver = Solver()
    assert len(graphs) > 100
    for graph, value in zip(graphs, examples.values.tolist(), strict=True):
        if value in TARGETS:
            assert finish(solver.reaches(graph, value))
        if value + 2 in TARGETS:
            assert not finish(solver.reaches(graph, value + 2))


def test_the_network_in_whole_numbers_computes_what_was_fitted(solved):
    taught = generate(games=400, seed=1)
    model = train(taught, passes=150, seed=1)
    assert accuracy(model, taught) > 0.85
    examples, graphs = solved
    solver = Solver(core=NativeCore(MODULE.read_bytes(), model.to_bytes()))
    found = np.array([[solver.log_odds(graph, target) for target in TARGETS] for graph in graphs])
    fitted, is_guess = model.forward(examples), np.isfinite(found)
    assert is_guess.mean() > 0.8
    assert found[is_guess] == pytest.approx(fitted[is_guess], abs=0.6, rel=0.12)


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


def test_it_can_learn_from_its_own_games():
    played = self_play(WEIGHTS.read_bytes(), games=60, most_slack=20, seed=0)
    assert len(played.starts) > 300
    assert accuracy(train(joined([played, played]), passes=100, seed=0), played) > 0.85
