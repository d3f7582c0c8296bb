"""`kotha bench`."""

import re
from array import array

import pytest

from bots.search import lookahead
from bots.search.core.network import TARGET_COUNT, THIRD
from bots.search.native import MODULE, WEIGHTS, NativeCore
from bots.search.thinker import Thinker
from kotha.bench import signature, solved_rows
from kotha.cli import main

# Any change to the search moves this. One that is meant to should be tried in the arena.
SIGNATURE = 318300


def kept_by(level, capsys):
    assert main(["bench", "--level", level, "--stage", "4:18", "--stage", "5:end"]) == 0
    output = capsys.readouterr().out
    assert f"signature {SIGNATURE}\n" in output
    return {stage: int(kept) for stage, kept in re.findall(r"^(\S+) +(\d+)/", output, re.MULTILINE)}


def test_hard_keeps_every_late_result(capsys):
    assert kept_by("hard", capsys) == {"4:18": 40, "5:end": 40, "all": 80}


def test_easy_does_not(capsys):
    assert kept_by("easy", capsys)["all"] < 60


def test_with_no_stage_named_every_position_is_graded():
    assert len(solved_rows()) == 660


def test_an_unknown_stage_is_refused_with_the_known_ones(capsys):
    assert main(["bench", "--stage", "4:11"]) == 1
    assert "no stage '4:11': choose from 3:4, " in capsys.readouterr().err


@pytest.mark.soak
def test_the_signature_moves_with_the_network():
    weights, last_layer = array("h", WEIGHTS.read_bytes()), TARGET_COUNT * (THIRD + 1)
    weights[-last_layer:] = array("h", (-max(weight, -32767) for weight in weights[-last_layer:]))
    assert (
        signature(Thinker(lambda _: NativeCore(MODULE.read_bytes(), weights.tobytes())))
        != SIGNATURE
    )


def test_the_signature_moves_with_masters_tree(monkeypatch):
    monkeypatch.setattr(lookahead, "CURIOSITY", 2 * lookahead.CURIOSITY)
    assert signature() != SIGNATURE
