from collections import Counter

import pytest

from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.puzzles import GRADES, THEMES, puzzle_of_the_day, read_puzzles
from doubles import FakeClock
from formats.notation import line_name, lines_named
from kotha import WEB
from kotha.cli import main
from kotha.puzzles import name_of, theme_of
from play.exercise import Exercise
from rules.board import board_of
from rules.game import Game

PUZZLES = read_puzzles((WEB / "py/coach/puzzles.txt").read_text())


def test_there_are_enough_of_every_kind():
    assert len(PUZZLES) >= 300
    for quality, kinds in (
        ("board", [board_of(side) for side in (3, 4, 5)]),
        ("theme", THEMES),
        ("grade", GRADES),
    ):
        counts = Counter(getattr(puzzle, quality) for puzzle in PUZZLES)
        assert all(counts[kind] >= 30 for kind in kinds), counts


def test_no_two_are_the_same_turned_or_flipped():
    def name(lines):
        return name_of(Game(board_of(3)).play_all(lines_named(board_of(3), lines)).position)

    assert name("b1 c2") == name("a2 b3") == name("f7 e6") != name("b1 a2")
    assert [name_of(puzzle.start().position) for puzzle in PUZZLES] == [p.name for p in PUZZLES]
    assert len({puzzle.name for puzzle in PUZZLES}) == len(PUZZLES)


@pytest.mark.parametrize("side", [3, 4, 5])
def test_exactly_the_lines_that_keep_the_win_are_accepted(side):
    thinker = Thinker()
    for puzzle in (puzzle for puzzle in PUZZLES if puzzle.board.rows == side):
        start = puzzle.start()
        lead = start.score("red") - start.score("blue")
        assert theme_of(start.position, puzzle.margins(start)) == puzzle.theme
        for line, value in finish(thinker.line_values(start.position)).items():
            exercise = Exercise(start, puzzle.margins, FakeClock())
            exercise.table.release("opening")
            exercise.table.draw_by_hand(line, exercise.table.revision)
            assert value.proved
            assert exercise.state == ("won" if lead + value.low > 0 else "wrong")
            assert line_name(start.board, line) in exercise.explain().split()[:4]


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
