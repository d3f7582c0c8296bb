"""`kotha arena`, and the order of the levels' strength."""

import json
import os
import re
import shlex
import sys

import pytest

from kotha.arena import Tally
from kotha.cli import main


def python(*arguments):
    return shlex.join([sys.executable, *arguments])


@pytest.mark.parametrize(
    ("stronger", "weaker", "board", "games"),
    [
        ("medium", "easy", "3", "200"),
        ("medium", "easy", "4", "200"),
        ("medium", "easy", "5", "200"),
        ("hard", "medium", "4", "30"),
        ("hard", "medium", "5", "20"),
    ],
)
def test_each_level_scores_85_percent_against_the_one_below(capsys, stronger, weaker, board, games):
    assert main(["arena", stronger, weaker, "--board", board, "--games", games]) == 0
    output = capsys.readouterr()
    assert float(re.search(r"score ([\d.]+)%", output.out)[1]) >= 85
    assert f"{games}/{games}" in output.err


def test_each_opening_is_played_from_both_sides(tmp_path):
    record = tmp_path / "games.jsonl"
    assert main(["arena", "easy", "easy", "--games", "4", "--record", str(record)]) == 0
    games = [json.loads(line) for line in record.read_text().splitlines()]
    openings = [game["moves"][:4] for game in games]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    assert [game["opener"] for game in games] == ["first", "second"] * 2
    assert all(sum(game["score"]) == 16 for game in games)


def test_a_record_overwrites_nothing(tmp_path, capsys):
    record = tmp_path / "games.jsonl"
    record.write_text("mine")
    assert main(["arena", "easy", "easy", "--record", str(record)]) == 1
    assert "File exists" in capsys.readouterr().err
    assert record.read_text() == "mine"


def test_a_draw_scores_half_and_the_interval_is_wilsons():
    assert Tally(wins=40, draws=20, losses=40).interval == pytest.approx((0.404, 0.596), abs=1e-3)
    assert Tally(wins=10).interval == pytest.approx((0.722, 1), abs=1e-3)


def test_an_outside_engine_plays(capsys):
    engine = python("-m", "kotha", "engine", "--level", "hard", "--seed", "0")
    assert main(["arena", engine, "easy", "--games", "2", "--grace", "60000"]) == 0
    assert "+2 =0 -0" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "grace", "reason"),
    [
        ("no-such-engine", "0", "is not a level, and cannot be run"),
        ("'unclosed", "0", "is not a level, and cannot be run"),
        ("", "0", "the command is empty"),
        (python("-c", "pass"), "60000", "stopped without answering"),
        (python("-c", "import time; time.sleep(600)"), "50", "did not answer"),
        (python("-c", "input(); print('resign')"), "60000", "'resign', which is not a free line"),
        (python("-c", "input(); print(40)"), "60000", "'40', which is not a free line"),
        (python("-uc", "while input(): print(0)"), "60000", "'0', which is not a free line"),
    ],
)
def test_a_broken_engine_is_named_with_what_it_did(capsys, command, grace, reason):
    assert main(["arena", command, "easy", "--ms", "0", "--grace", grace]) == 1
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "value"), [("--games", "0"), ("--ms", "1.5")])
def test_a_number_out_of_range_is_refused(capsys, flag, value):
    with pytest.raises(SystemExit):
        main(["arena", "easy", "easy", flag, value])
    assert f"{flag}: must be a whole number from" in capsys.readouterr().err


def test_the_finished_games_are_summed_up_when_an_engine_answers_rubbish(capsys):
    tires = """for count in range(5): print(input().split()[2].index("0"), flush=True)
input(); print("resign")"""
    assert main(["arena", python("-c", tires), "easy", "--board", "1", "--opening", "0"]) == 1
    output = capsys.readouterr()
    assert "+1 =0 -1 in 2 games" in output.out
    assert "'resign', which is not a free line" in output.err


def test_a_timed_out_engines_children_are_ended(tmp_path, capsys):
    os.mkfifo(tmp_path / "held")
    reader = os.open(tmp_path / "held", os.O_RDONLY | os.O_NONBLOCK)
    script = 'exec 3>"$0"; sleep 600 2>&- & echo started >&3; wait'
    engine = shlex.join(["sh", "-c", script, str(tmp_path / "held")])
    assert main(["arena", engine, "easy", "--ms", "0", "--grace", "500"]) == 1
    assert "did not answer" in capsys.readouterr().err
    os.set_blocking(reader, True)
    with os.fdopen(reader) as held:
        # It ends only once no process has it open.
        assert held.read() == "started\n"


def test_any_board_is_played_and_one_past_the_limit_is_refused(tmp_path, capsys):
    games = tmp_path / "games"
    main(["arena", "hard", "easy", "--board", "7x9", "--games", "1", "--record", str(games)])
    row = json.loads(games.read_text())
    assert (row["board"], sum(row["score"])) == ("7x9", 63)
    with pytest.raises(SystemExit):
        main(["arena", "easy", "easy", "--board", "7x11"])
    assert "1 to 10 boxes each way, not 7 by 11" in capsys.readouterr().err
