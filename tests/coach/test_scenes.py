"""Every scene is short, has no coordinate, and says and marks only what its board shows."""

from functools import cache

import pytest
from exercising import THINKER, margins_of
from recounting import CLAIMS, check, line_in, of_kind

from bots.dice import Dice
from bots.search.steps import finish
from coach.endings import Fork
from coach.explanations import explain, hint_scene, what_went_wrong
from coach.lessons import LESSONS
from coach.reasons import fault_in
from coach.search.examine import plays
from kotha.ideas import late_positions
from rules.board import board_of
from rules.chains import layout_of
from rules.names import Names

YOU = Names(you="red")
BOARDS = [board_of(3), board_of(4), board_of(3, 5), board_of(5)]


@cache
def mistakes():
    """Two hundred, of which no kind has more than its share."""
    dice, by_fault = Dice(20), {}
    while sum(map(len, by_fault.values())) < 200:
        for game in list(late_positions(dice.pick(BOARDS), ("class-3", "hard"), dice))[::3]:
            layout = layout_of(game)
            tempting = [line for offer in layout.offers() for line in offer.lines[:2]]
            line = dice.pick(
                dice.pick([tempting or layout.safe_lines() or layout.free, layout.free])
            )
            fork = Fork(game, *finish(plays(THINKER, game.position, line, 10**7)))
            if fork.is_mistake:
                same = by_fault.setdefault(fault_in(layout, line, fork.best.line), [])
                same += [fork] * (len(same) < 24)
    assert len(by_fault) == 11
    return [fork for forks in by_fault.values() for fork in forks]


def test_the_scenes_of_two_hundred_mistakes_are_true():
    checked = set()
    for fork in mistakes():
        good = explain(Fork(fork.start, *[fork.best.end.moves[len(fork.start.strokes) :]] * 2), YOU)
        for scene in [*explain(fork, YOU), *good, hint_scene(fork.start, fork.best.line)]:
            checked |= check(scene)
    assert len(set(CLAIMS) - checked) == 3


def test_a_mistake_shows_the_choice_what_follows_the_better_line_and_both_endings():
    for fork in mistakes():
        scenes, half = explain(fork, YOU), len(what_went_wrong(fork, YOU))
        assert 5 <= len(scenes) <= 8
        for part, ending, kind in (
            (scenes[:half], fork.played, "wrong"),
            (scenes[half:-1], fork.best, "right"),
        ):
            assert part[0].pictures[0].game is fork.start
            assert len(part) > 1
            for picture in (picture for scene in part for picture in scene.pictures):
                assert picture.game in ending.games
                assert [mark.places for mark in of_kind(picture, kind)] == [(ending.line,)]
        assert scenes[-1].is_pair
        assert [one.game for one in scenes[-1].pictures] == [fork.played.end, fork.best.end]


def test_the_longest_names_keep_within_the_words():
    names = Names({"red": "Snow leopard", "blue": "Blue Crocodile"})
    said = [scene.words for fork in mistakes() for scene in explain(fork, names)]
    assert max(len(words.split()) for words in said) <= 14


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_shows_only_what_is_so(lesson):
    scenes = lesson.scenes()
    assert 1 <= len(scenes) <= 3
    for scene in scenes:
        check(scene)
        for before, after in zip(scene.pictures, scene.pictures[1:], strict=False):
            if after.game is not before.game and lesson.for_class > 2:
                margins, line = margins_of(before.game), after.game.strokes[-1].line
                is_crossed = of_kind(after, "wrong") and line_in(after) == line
                assert (margins[line] < max(margins.values())) == bool(is_crossed), scene.words
