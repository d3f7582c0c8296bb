import re
from collections import Counter

import pytest
from exercising import THINKER, Learner, margins_of

from coach.lessons import LESSON_NAMES
from coach.puzzles import (
    FIRST_IDEAS,
    THEMES,
    next_puzzle,
    offered,
    puzzle_of_the_day,
    read_puzzles,
    shipped,
)
from coach.sentences import what_it_does
from formats.notation import lines_named
from kotha import WEB
from kotha.cli import main
from kotha.ideas import Choice
from kotha.puzzles import name_of, theme_of
from play.exercise import Task
from rules.board import board_of
from rules.chains import layout_of
from rules.game import Game
from saves.progress import Progress

PUZZLES = shipped("puzzles")


def test_there_are_enough_of_every_kind():
    assert len(PUZZLES) >= 300
    for quality, kinds in (
        (lambda one: one.start().board, [board_of(side) for side in (3, 4, 5)]),
        (lambda one: one.theme, THEMES),
        (lambda one: one.grade, (1, 2, 3)),
    ):
        counts = Counter(quality(puzzle) for puzzle in PUZZLES)
        assert all(counts[kind] >= 30 for kind in kinds), counts


def test_no_two_are_the_same_turned_or_flipped():
    def name(lines):
        return name_of(Game(board_of(3)).play_all(lines_named(board_of(3), lines)).position)

    assert name("b1 c2") == name("a2 b3") == name("f7 e6") != name("b1 a2")
    assert [name_of(puzzle.start().position) for puzzle in PUZZLES] == [p.name for p in PUZZLES]
    assert len({puzzle.name for puzzle in PUZZLES}) == len(PUZZLES)


def test_each_has_the_theme_that_its_margins_give():
    starts = [puzzle.start() for puzzle in PUZZLES]
    assert [theme_of(Choice(game, THINKER))[0] for game in starts] == [one.theme for one in PUZZLES]


def test_exactly_the_lines_that_keep_the_win_are_accepted():
    for puzzle in PUZZLES[::12]:
        for line, margin in margins_of(puzzle.start()).items():
            state = Learner(Task(puzzle.start())).draw(line, wait=100)
            assert (state != "wrong") == (margin > 0)


def test_a_chain_is_never_called_longer_than_it_is_drawn():
    for game in (puzzle.start() for puzzle in PUZZLES):
        layout = layout_of(game)
        for chain in [] if layout.captures() else layout.chains():
            length, words = len(chain.boxes), what_it_does(game, chain.lines[0])
            assert re.search(rf" of {length}\b" if length > 1 else "one box", words), words


def test_a_puzzle_goes_on_until_its_idea_is_carried_out():
    for puzzle in PUZZLES[::12]:
        start = puzzle.start()
        learner = Learner(Task(start))
        assert learner.play(lambda exercise: exercise.best_line) == "won"
        game = learner.exercise.game
        assert game.score("red") > start.score("red") or game.score("blue") > start.score("blue")


def test_only_ideas_that_have_been_met_are_offered():
    assert {one.theme for one in offered(PUZZLES, Progress())} == set(FIRST_IDEAS)
    counts = []
    for learned in range(2, len(LESSON_NAMES) + 1):
        ready = offered(PUZZLES, Progress(LESSON_NAMES[:learned]))
        assert all(set(one.ideas) <= set(LESSON_NAMES[:learned]) for one in ready)
        counts.append(len(ready))
    assert counts[0] >= 60
    assert counts[-1] == len(PUZZLES)
    solved = next(one for one in PUZZLES if one.ideas == ["hand-back"])
    assert "hand-back" in {one.theme for one in offered(PUZZLES, Progress(puzzles=[solved.name]))}


@pytest.mark.parametrize("reach", [2, 6, 12])
def test_the_difficulty_settles_at_what_the_player_can_do(reach):
    rungs, progress, met = sorted({one.rung for one in PUZZLES}), Progress(), []
    for second in range(40):
        puzzle = next_puzzle(PUZZLES, progress)
        met.append(rungs.index(puzzle.rung))
        progress = progress.merged(Progress(tries=[(second, puzzle.name, met[-1] <= reach)]))
    assert all(abs(rung - reach) <= 3 for rung in met[-15:])
    assert len({name for _, name, _ in progress.tries}) > 30


def test_one_who_misses_every_puzzle_never_gets_a_harder_one():
    ready, progress, rungs = offered(PUZZLES, Progress()), Progress(), []
    for second in range(60):
        puzzle = next_puzzle(ready, progress)
        rungs.append(puzzle.rung)
        progress = progress.merged(Progress(tries=[(1_900_000_000 + second, puzzle.name, False)]))
    assert rungs == sorted(rungs, reverse=True)
    assert Progress.decode(progress.encode()).tries == progress.tries


def test_the_puzzle_of_the_day_is_small_new_and_within_reach():
    for progress in (Progress(), Progress(LESSON_NAMES)):
        days = [puzzle_of_the_day(PUZZLES, day, progress) for day in range(20_000, 20_030)]
        assert len(set(days)) == 30
        assert all(one.is_small and one in offered(PUZZLES, progress) for one in days)


def test_the_command_repeats_itself(tmp_path):
    for name in "ab":
        assert main(["puzzles", str(tmp_path / name), "--games", "6"]) == 0
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert read_puzzles((tmp_path / "a").read_text())


@pytest.mark.marathon
def test_the_shipped_puzzles_are_as_the_command_proves_and_grades_them(tmp_path):
    assert main(["puzzles", str(tmp_path / "kept"), "--keep", "--games", "0"]) == 0
    assert (tmp_path / "kept").read_text() == (WEB / "py/coach/puzzles.txt").read_text()
