import pytest

from bots.dice import Dice
from bots.levels import level_named
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.lessons import LESSONS
from coach.tablebase import margins_in, solve
from doubles import FakeClock
from play.exercise import Exercise

STEPS = {f"{one.name}-{index}": step for one in LESSONS for index, step in enumerate(one.steps)}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


def begin(step):
    start, clock = step.start(), FakeClock()
    table = solve(start.position)

    def margins(game):
        return margins_in(table, start.position, game.position)

    exercise = Exercise(start, margins, clock)
    exercise.table.release("opening")
    return exercise, clock, margins


def play(exercise, clock, choose):
    while exercise.awaits_learner:
        exercise.table.draw_by_hand(choose(exercise), exercise.table.revision)
        clock.run(60_000)


@each_step
def test_its_table_agrees_with_the_search(step):
    exercise, _, margins = begin(step)
    position = exercise.game.position
    values = finish(Thinker().line_values(position))
    lead = position.lead
    assert margins(exercise.game) == {line: lead + value.low for line, value in values.items()}


@each_step
def test_it_can_be_won(step):
    exercise, clock, _ = begin(step)
    play(exercise, clock, lambda exercise: exercise.best_line)
    assert (exercise.state, exercise.game.outcome.winner) == ("won", "red")


@each_step
def test_each_wrong_line_is_played_out_to_its_cost_and_can_be_taken_back(step):
    exercise, clock, margins = begin(step)
    start = exercise.game
    wrong = {line: margin for line, margin in margins(start).items() if margin < 0}
    assert wrong
    for line, margin in wrong.items():
        play(exercise, clock, lambda _, line=line: line)
        outcome = exercise.game.outcome
        assert (exercise.state, outcome.red - outcome.blue) == ("wrong", margin)
        assert exercise.explain(with_answer=False).endswith(f"Blue can then win by {-margin}.")
        assert exercise.explain().endswith(f"You can then win by {max(margins(start).values())}.")
        exercise.take_back()
        assert exercise.game is start


@pytest.mark.parametrize("name", [name for name in STEPS if not name.startswith("counting")])
def test_a_learner_needs_only_what_has_been_taught(name):
    """Medium knows the first four lessons, and Hard's counting the next three."""
    is_early = list(STEPS).index(name) < 8
    exercise, clock, _ = begin(STEPS[name])
    level = level_named("medium" if is_early else "hard")
    play(exercise, clock, lambda exercise: level.counted_line(exercise.game.position, Dice(1)))
    assert exercise.state == "won"


@pytest.mark.parametrize("name", ["hand-back-0", "loops-0", "loops-1"])
def test_greed_loses_the_later_lessons(name):
    exercise, clock, _ = begin(STEPS[name])
    medium = level_named("medium")
    play(exercise, clock, lambda exercise: medium.counted_line(exercise.game.position, Dice(1)))
    assert exercise.state == "wrong"


def test_a_touch_during_the_reply_or_for_an_old_position_draws_nothing():
    exercise, clock, _ = begin(STEPS["third-side-0"])
    revision = exercise.table.revision
    exercise.table.draw_by_hand(exercise.best_line, revision)
    game = exercise.game
    exercise.table.draw_by_hand(game.position.free_lines[0], exercise.table.revision)
    assert exercise.game is game
    clock.run(60_000)
    game = exercise.game
    exercise.table.draw_by_hand(exercise.best_line, revision)
    assert exercise.game is game
