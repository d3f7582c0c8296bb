import json
import resource
import subprocess
import sys

import pytest
from exhaustive import true_line_value

from bots.dice import Dice
from bots.levels import level_named
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.commentary import comment_on, summary_of
from coach.review import Review
from coach.search.examine import review
from formats.transcript import write_game
from kotha.cli import main
from kotha.review import reviewed
from rules.board import board_of
from rules.game import Game
from rules.names import Names


def game_of(side, seed):
    dice, game = Dice(seed), Game(board_of(side), "blue" if seed % 2 else "red")
    while game.turn:
        level = level_named(dice.pick(("easy", "medium", "hard")))
        game = game.play(level.counted_line(game.position, dice))
    return game


@pytest.mark.parametrize("side", [3, 4, 5])
def test_verdicts_agree_with_exhaustive_search(side):
    mistakes = 0
    for seed in range(15):
        game = game_of(side, seed)
        result, first = reviewed(game, 300), len(game.moves) - 11
        for count in range(first + 1, result.length + 1):
            position = result.games[count - 1].position
            margins = {
                line: position.lead + true_line_value(game.board, position.drawn, line)
                for line in position.free_lines
            }
            best, played = max(margins.values()), margins[game.moves[count - 1]]
            verdict = result.verdict(count)
            assert (verdict.before.low, verdict.after.high) == (best, played)
            assert margins[verdict.before.best] == best
            assert verdict.changed_result == ((best > 0, best < 0) != (played > 0, played < 0))
            mistakes += verdict.is_mistake
        assert all(comment_on(result, count) for count in range(result.length))
    assert mistakes > 10


def test_the_smallest_board_is_solved_from_its_first_line():
    result = reviewed(game_of(3, 0), 500_000)
    assert comment_on(result, 0) == "With best play Blue wins by 3."
    assert "The whole game is solved." in summary_of(result)


def test_a_game_that_was_lost_from_its_first_line_says_so_and_names_the_best_chance():
    game, thinker, dice = Game(board_of(3)), Thinker(), Dice(1)
    while game.turn:
        level = "medium" if game.turn == "red" else "master"
        game = game.play_all(finish(thinker.choose(level, game.position, dice, 0, 300_000)))
    result = reviewed(game, 500_000)
    chance = result.best_chance("red")
    assert (result.turning_points(), result.key_mistakes("red")) == ([], [chance])
    assert summary_of(result, Names(you="red")).endswith(
        f"whoever opens loses against best play. Your best chance was at line {chance}."
    )


def reports_on(game, nodes):
    return review(Thinker(), game.rewound(0).position, game.moves, nodes, Review(game).unexamined)


def test_a_key_mistake_is_never_one_in_a_game_that_was_lost_already():
    for seed in range(8):
        game = game_of(4, seed)
        result = Review(game)
        for part in filter(None, reports_on(game, 3000)):
            result.hear(part)
            assert all(result.verdict(one).changed_result for one in result.key_mistakes("red"))


def test_reports_run_backwards_with_progress_and_more_nodes_reach_further():
    game = game_of(4, 2)
    parts = json.loads(json.dumps([part for part in reports_on(game, 1000) if part is not None]))
    counts = [part[0] for part in parts if isinstance(part, list) and len(part) == 4]
    shares = [part for part in parts if isinstance(part, float)]
    assert counts == list(range(39, counts[-1] - 1, -1))
    assert shares == sorted(shares)
    assert shares[-1] > 0.9
    assert 0 < reviewed(game, 10_000).first_solved < reviewed(game, 1000).first_solved


def printed(path, capsys, *flags):
    assert main(["review", str(path), "--nodes", "500", *flags]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_the_command_reads_a_file_however_it_was_saved(encoding, tmp_path, capsys):
    text = write_game(game_of(4, 2))
    (tmp_path / "plain").write_text(text)
    (tmp_path / "saved").write_bytes(("Café\n" + text).replace("\n", "\r\n").encode(encoding))
    expected = printed(tmp_path / "plain", capsys)
    assert "Not solved this early." in expected
    assert "Lets the win go." in expected
    assert printed(tmp_path / "saved", capsys) == expected


def test_the_command_takes_the_board_from_its_flag(tmp_path, capsys):
    (tmp_path / "game").write_text("b1 c2")
    assert printed(tmp_path / "game", capsys, "--board", "4").startswith("4 by 4 boxes, 2 lines")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("b1 c2", "--board 3 or 4 or 5"),
        ("b1 c2 b1", "Move 3"),
        ("b1 " * 10**6, "too long"),
        (None, "cannot read"),
    ],
    ids=range(4),
)
def test_the_command_names_what_is_wrong(text, words, tmp_path, capsys):
    if text:
        (tmp_path / "game").write_text(text)
    assert main(["review", str(tmp_path / "game")]) == 1
    assert words in capsys.readouterr().err


def test_the_command_takes_the_opener_from_its_flag_and_tells_what_it_passed_over(tmp_path, capsys):
    (tmp_path / "game").write_text("Last night 3x3, Blue won\n1.b1 2.c2 3.d5")
    assert " 1. Red  b1" in printed(tmp_path / "game", capsys)
    assert main(["review", str(tmp_path / "game"), "--nodes", "1", "--opener", "blue"]) == 0
    said = capsys.readouterr()
    assert " 1. Blue b1" in said.out
    assert "Passed over: “last night”, “blue won”" in said.err


def test_the_command_runs_in_600_megabytes(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)

    (tmp_path / "game").write_text(write_game(game_of(4, 2)))
    command = [sys.executable, "-m", "kotha", "review", tmp_path / "game", "--nodes", "500"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit)
    assert "Lets the win go." in done.stdout, done.stderr
