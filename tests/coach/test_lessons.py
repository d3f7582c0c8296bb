import pytest
from exercising import Learner, margins_of

from bots.dice import Dice
from bots.levels import level_named
from coach.kinds import KINDS
from coach.lessons import LESSONS
from coach.puzzles import THEMES
from formats.notation import lines_named
from play.exercise import Task
from rules.chains import Layout, free_capture

STEPS = {f"{one.name}-{index}": step for one in LESSONS for index, step in enumerate(one.steps)}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


def begin(step):
    return Learner(Task(step.start(), step.goal, step.is_played_out))


def named(name, lines):
    return lines_named(STEPS[name].start().board, lines)


@each_step
def test_the_line_that_is_shown_does_what_is_taught_and_wins(step):
    learner = begin(step)
    assert learner.play(lambda exercise: exercise.best_line) == "won"
    exercise = learner.exercise
    assert (
        exercise.game if step.is_played_out else exercise.fork.played.end
    ).outcome.winner == "red"


@each_step
def test_whichever_best_line_the_search_finds_does_what_is_taught(step):
    game = step.start()
    while (line := free_capture(Layout(game.board, game.drawn).offers())) is not None:
        game = game.play(line)
    margins = margins_of(game)
    best = [line for line, margin in margins.items() if margin == max(margins.values())]
    safe = [line for line in best if line in Layout(game.board, game.drawn).safe_lines()]
    assert [step.goal.objection(game, line) for line in safe or best] == [""] * len(safe or best)


@each_step
def test_each_wrong_line_is_played_out_to_its_cost_and_can_be_taken_back(step):
    learner = begin(step)
    exercise, start = learner.exercise, learner.exercise.game
    wrong = {line: margin for line, margin in margins_of(start).items() if margin <= 0}
    assert wrong
    for line, margin in wrong.items():
        assert learner.draw(line) == "wrong"
        assert exercise.game.outcome.red - exercise.game.outcome.blue == margin
        exercise.take_back()
        assert exercise.game is start
        assert exercise.best_line not in wrong


def test_a_win_that_is_not_the_lesson_is_set_aside_and_told_why():
    learner = begin(STEPS["hand-back-0"])
    assert learner.draw(*named("hand-back-0", "c2")) == "aside"
    assert learner.exercise.objection.startswith("c2 takes nothing, and leaves what is on offer.")
    learner.exercise.take_back()
    assert [learner.draw(line) for line in named("hand-back-0", "b5 b3 d1")] == ["open"] * 3


@pytest.mark.parametrize("name", list(STEPS)[:14])
def test_a_learner_needs_only_what_has_been_taught(name):
    """Medium knows the first four lessons, and Hard's counting the next three."""
    level = level_named("medium" if list(STEPS).index(name) < 8 else "hard")
    learner = begin(STEPS[name])
    assert learner.play(lambda it: level.counted_line(it.game.position, Dice(1))) == "won"


@pytest.mark.parametrize("name", ["hand-back-0", "loops-0", "loops-1", "worth-0", "sacrifice-0"])
def test_greed_loses_the_later_lessons(name):
    medium, learner = level_named("medium"), begin(STEPS[name])
    assert learner.play(lambda it: medium.counted_line(it.game.position, Dice(1))) == "wrong"


@pytest.mark.parametrize("name", [name for name in list(STEPS)[16:] if "worth" not in name])
def test_in_the_fight_for_control_it_is_the_count_that_decides(name):
    learner = begin(STEPS[name])
    start = learner.exercise.game
    margins = margins_of(start)
    losers = [line for line in Layout(start.board, start.drawn).safe_lines() if margins[line] < 0]
    learner.draw(losers[0])
    assert learner.exercise.fork.turns_on_the_count
    assert ("You opened" in STEPS[name].text) == (start.opener == "red")


def test_a_touch_during_the_verdict_or_for_an_old_position_draws_nothing():
    learner = begin(STEPS["third-side-0"])
    exercise, revision = learner.exercise, learner.exercise.table.revision
    assert learner.draw(exercise.best_line, wait=0) == "judging"
    game = exercise.game
    learner.draw(game.position.free_lines[0], wait=0)
    assert exercise.game is game
    learner.clock.run(60_000)
    game = exercise.game
    exercise.table.draw_by_hand(exercise.best_line, revision)
    assert exercise.game is game


def test_a_chain_is_taken_without_waiting_for_the_search():
    learner = begin(STEPS["hand-back-0"])
    assert [learner.draw(line, wait=0) for line in named("hand-back-0", "b5 b3")] == ["open"] * 2


def test_each_kind_of_mistake_has_its_lesson_and_its_puzzles():
    assert {kind.name for kind in KINDS} <= {lesson.name for lesson in LESSONS}
    assert {kind.theme for kind in KINDS} == set(THEMES)
