import re
from collections import Counter

import pytest
from exercising import Learner, margins_of

from coach.puzzles import THEMES, puzzle_of_the_day, read_puzzles
from coach.sentences import what_it_does
from formats.notation import lines_named
from kotha import WEB
from kotha.cli import main
from kotha.puzzles import name_of, theme_of
from play.exercise import Task
from rules.board import board_of
from rules.chains import Layout
from rules.game import Game

PUZZLES = read_puzzles((WEB / "py/coach/puzzles.txt").read_text())


def test_there_are_enough_of_every_kind():
    assert len(PUZZLES) >= 300
    for quality, kinds in (
        ("board", [board_of(side) for side in (3, 4, 5)]),
        ("theme", THEMES),
        ("grade", (1, 2, 3)),
    ):
        counts = Counter(getattr(puzzle, quality) for puzzle in PUZZLES)
        assert all(counts[kind] >= 30 for kind in kinds), counts


def test_no_two_are_the_same_turned_or_flipped():
    def name(lines):
        return name_of(Game(board_of(3)).play_all(lines_named(board_of(3), lines)).position)

    assert name("b1 c2") == name("a2 b3") == name("f7 e6") != name("b1 a2")
    assert [name_of(puzzle.start().position) for puzzle in PUZZLES] == [p.name for p in PUZZLES]
    assert len({puzzle.name for puzzle in PUZZLES}) == len(PUZZLES)


def test_each_has_the_theme_that_its_margins_give():
    starts = [puzzle.start() for puzzle in PUZZLES]
    assert [theme_of(game, margins_of(game)) for game in starts] == [one.theme for one in PUZZLES]


def test_exactly_the_lines_that_keep_the_win_are_accepted():
    for puzzle in PUZZLES[::12]:
        for line, margin in margins_of(puzzle.start()).items():
            state = Learner(Task(puzzle.start())).draw(line, wait=100)
            assert state == ("won" if margin > 0 else "wrong")


def test_a_chain_is_never_called_longer_than_it_is_drawn():
    for game in (puzzle.start() for puzzle in PUZZLES):
        layout = Layout(game.board, game.drawn)
        for chain in [] if layout.captures() else layout.chains():
            length, words = len(chain.boxes), what_it_does(game, chain.lines[0])
            assert re.search(rf" of {length}\b" if length > 1 else "one box", words), words


def test_every_puzzle_has_its_day():
    days = range(20_000, 20_000 + len(PUZZLES))
    assert {puzzle_of_the_day(PUZZLES, day) for day in days} == set(PUZZLES)


def test_the_command_repeats_itself(tmp_path):
    for name in "ab":
        assert main(["puzzles", str(tmp_path / name), "--games", "6"]) == 0
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert read_puzzles((tmp_path / "a").read_text())


@pytest.mark.soak
def test_the_shipped_puzzles_are_as_the_command_proves_and_grades_them(tmp_path):
    assert main(["puzzles", str(tmp_path / "kept"), "--keep", "--games", "0"]) == 0
    assert (tmp_path / "kept").read_text() == (WEB / "py/coach/puzzles.txt").read_text()
