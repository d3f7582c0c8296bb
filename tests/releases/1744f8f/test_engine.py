"""`kotha engine`, through its standard input and output."""

import io
import subprocess
import sys

import pytest

from bots.search.grading import position_of
from kotha.bench import solved_rows
from kotha.cli import main
from kotha.players import LevelPlayer
from rules.board import board_of
from rules.game import Game

LAST_SIDE = b"move 1 1101 0 0 100"


@pytest.fixture
def ask(monkeypatch, capsys):
    def answers(questions, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(questions)))
        assert main(["engine", *(options or ("--level", "hard"))]) == 0
        return capsys.readouterr().out.splitlines()

    return answers


@pytest.mark.parametrize(
    "question",
    [
        LAST_SIDE,
        LAST_SIDE + b"\r\n",
        b"\xef\xbb\xbf" + LAST_SIDE + b"\n",
        b" move\t1  1101 0 0 0 \n",
    ],
)
def test_a_question_is_read_however_it_was_saved(ask, question):
    assert ask(question) == ["2"]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (b"", "expected: move N BITS"),
        (b"go 1 0000 0 0 100", "expected: move N BITS"),
        (b"move 1 0000 0 0", "expected: move N BITS"),
        (b"move 1 \xff\xfe 0 0 100", "not UTF-8"),
        (b"move 0 0 0 0 100", "N must be a whole number from 1 to 5"),
        (b"move 99999999999 0 0 0 100", "N must be a whole number from 1 to 5"),
        ("move १ 0000 0 0 100".encode(), "N must be a whole number"),
        (b"move 1 000 0 0 100", "has 4 lines, not 3"),
        (b"move 1 0020 0 0 100", "0 or 1"),
        (b"move 1 0000 -1 1 100", "MINE must be"),
        (b"move 1 0000 0 1 100", "scores add up to 1, but the closed boxes to 0"),
        (b"move 1 1111 1 0 100", "the game is over"),
        (b"move 1 0000 0 0 soon", "MS must be"),
        pytest.param(b"move 5 " + b"0" * 1_000_000, "at most 1000 bytes", id="huge"),
    ],
)
def test_a_bad_question_gets_one_error_and_the_engine_goes_on(ask, question, reason):
    error, answer = ask(question + b"\n" + LAST_SIDE + b"\n")
    assert error.startswith("error: ")
    assert reason in error
    assert answer == "2"


def test_a_seed_fixes_the_answers(ask):
    questions = (b"move 5 " + b"0" * 60 + b" 0 0 0\n") * 8
    first, again, other = (ask(questions, "--level", "easy", "--seed", seed) for seed in "112")
    assert first == again != other


def test_a_plan_for_a_run_of_captures_is_not_used_in_another_position():
    player = LevelPlayer("hard", seed=0)
    for row in solved_rows("4:end"):
        assert player.line_for(position_of(row), 0) in row["keep"]


def test_a_game_can_be_played_through_pipes_one_answer_at_a_time():
    command = [sys.executable, "-m", "kotha", "engine", "--level", "hard", "--seed", "1"]
    game = Game(board_of(3))
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        while game.turn:
            position = game.position
            question = f"move 3 {position.bits} {position.mine} {position.theirs} 10"
            print(question, file=engine.stdin, flush=True)
            game = game.play(int(engine.stdout.readline()))
    assert engine.returncode == 0
