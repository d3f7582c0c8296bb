from functools import cache

import pytest
from exercising import THINKER, Learner
from recounting import check

from bots.dice import Dice
from bots.search.steps import finish
from coach.key_lines import mistakes_to_revisit, safe_lines_before
from coach.reach import SEEN_BY_AN_EXPERT
from coach.story import NODES, Story
from kotha.review import reviewed
from play.exercise import Task
from rules.board import board_of
from rules.game import Game
from rules.names import Names

# Red is the player. Each is a size, and the levels of Red and Blue.
MEETINGS = [
    ((2, 2), "easy", "hard"),
    ((3, 3), "master", "master"),
    ((3, 3), "easy", "medium"),
    ((4, 4), "medium", "hard"),
    ((4, 4), "hard", "easy"),
    ((4, 4), "medium", "medium"),
    ((6, 6), "easy", "hard"),
    ((6, 6), "hard", "hard"),
    ((7, 9), "class-3", "medium"),
]


@cache
def stories(size, red, blue):
    found = []
    for seed in range(5):
        game, dice = Game(board_of(*size)), Dice(seed)
        while game.turn:
            level = red if game.turn == "red" else blue
            game = game.play_all(finish(THINKER.choose(level, game.position, dice, 0, 20_000)))
        review = reviewed(game, 30_000 if game.board.box_count > 9 else NODES)
        found.append((review, Story(review, Names(you="red"), ())))
    return found


each_meeting = pytest.mark.parametrize("meeting", MEETINGS, ids=str)


@each_meeting
def test_a_story_is_short_and_true_and_every_loss_has_a_reason_and_a_way_on(meeting):
    for review, story in stories(*meeting):
        assert 1 <= len(story.moments) <= 3
        for scene in (scene for moment in story.moments for scene in moment.scenes):
            check(scene)
        reasons = [one for one in story.moments if one.title != "One good turn" and not one.lesson]
        assert (reasons and story.moments[-1].lesson) or review.game.outcome.winner == "red"
        for moment in reasons:
            if moment.title == "What decided it":
                assert len(moment.fork.start.strokes) + 1 == review.turning_points()[-1]


@each_meeting
def test_every_game_gives_a_puzzle_that_can_be_solved(meeting):
    for _, story in stories(*meeting):
        game, _ = story.puzzle()
        assert game.strokes[-1].pen == "red"
        learner = Learner(Task(game.rewound(len(game.strokes) - 1), game.strokes[-1].line))
        assert learner.play(lambda exercise: exercise.best_line) == "won"


def test_a_board_that_is_lost_from_the_start_is_called_so():
    _, story = stories((3, 3), "master", "master")[0]
    said = [scene.words for moment in story.moments for scene in moment.scenes]
    assert "On this board, drawing first loses to perfect play." in said


def test_a_beginner_on_a_large_board_is_shown_a_line_of_theirs_and_sent_to_an_early_lesson():
    told = [story.moments for _, story in stories((6, 6), "easy", "hard")]
    assert all(moments[-1].lesson.for_class <= 4 for moments in told)
    assert all(moments[-2].title != "How the chains fell" for moments in told)


def test_a_mistake_too_early_to_be_seen_is_never_the_one_that_is_taught():
    too_early = 0
    for review, story in stories((4, 4), "medium", "medium") + stories((4, 4), "medium", "hard"):
        unseen = {
            count
            for count in review.turning_points()
            if safe_lines_before(review, count) > SEEN_BY_AN_EXPERT
            and review.fault(count) not in ("box left", "third side")
        }
        taught = [len(one.fork.start.strokes) + 1 for one in story.moments if one.fork]
        taught += [len(story.puzzle()[0].strokes), *mistakes_to_revisit(review, "red")]
        assert not unseen & {*taught, *mistakes_to_revisit(review, None)}
        too_early += len(unseen)
    assert too_early
