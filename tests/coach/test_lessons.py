import pytest
from exercising import THINKER, Learner, margins_of
from recounting import check, free_sides, long_chains, safe_lines

from bots.dice import Dice
from bots.levels import level_named
from coach.drills import DRILLS, DrillRound, drill_named
from coach.explanations import hint_scene
from coach.kinds import KINDS
from coach.lessons import LESSON_NAMES, LESSONS
from coach.marks import counting_out
from coach.puzzles import THEMES, is_carried_out, shipped
from coach.scenes import still
from coach.sitting import TESTED, Sitting
from kotha.lessons import SHIPPED, ideas_if_it_teaches, rows_for
from play.exercise import Task
from rules.chains import layout_of

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=LESSON_NAMES)
SHOWN = "Not that one. Try here."


def positions(name):
    return [one for one in shipped("lessons") if one.theme == name]


def sitting_at_its_test(lesson, place=0):
    return Sitting(lesson, shipped("lessons"), 9, place)


@each_lesson
def test_a_learner_who_is_led_wins_and_is_shown_only_what_is_so(lesson):
    def as_shown(exercise):
        check(hint_scene(exercise.game, exercise.best_line))
        check(still(lesson.task, exercise.game, lesson.aid(exercise.game)))
        return exercise.best_line

    assert len({one.name for one in positions(lesson.name)}) == 40
    for position in positions(lesson.name)[::5]:
        learner = Learner(Task(position.start()))
        assert learner.play(as_shown) == "won"
        assert len(learner.exercise.game.strokes) > len(position.start().strokes) + 1


@pytest.mark.parametrize("name", LESSON_NAMES[:4])
def test_the_first_lessons_take_no_more_than_medium_knows(name):
    medium, dice = level_named("medium"), Dice(1)
    for position in positions(name)[::2]:
        learner = Learner(Task(position.start()))
        assert learner.play(lambda it: medium.counted_line(it.game.position, dice)) == "won"


@pytest.mark.parametrize("name", ["hand-back", "loops", "sacrifice"])
def test_greed_loses_the_later_lessons(name):
    medium = level_named("medium")
    for position in positions(name)[::8]:
        learner = Learner(Task(position.start()))
        state = learner.play(lambda it: medium.counted_line(it.game.position, Dice(1)))
        assert state == "wrong" or "loops" in position.ideas


def share_of_guessers_who_learn(lesson, guess, sittings=40, most_positions=30):
    dice, learned, margins = Dice(7), 0, {}

    def solves(start):
        """As the exercise would judge it, with the proofs kept."""
        game = start
        while game.turn:
            key = game.board, game.drawn, game.position.lead
            margins[key] = known = margins.get(key) or margins_of(game)
            if game.turn != start.turn:
                game = game.play(max(known, key=known.get))
                continue
            line = dice.pick(guess(game))
            game = game.play(line)
            if known[line] <= 0 or is_carried_out(start, game):
                return known[line] > 0
        return True

    for place in range(sittings):
        sitting = sitting_at_its_test(lesson, place)
        for _ in range(most_positions):
            (sitting.solve if solves(sitting.position.start()) else sitting.miss)()
            if sitting.is_learned:
                learned += 1
                break
            sitting.go_on()
    return learned / sittings


@each_lesson
def test_a_guesser_learns_it_less_than_one_time_in_ten(lesson):
    assert share_of_guessers_who_learn(lesson, lambda game: game.position.free_lines) < 0.1


def test_a_lesson_shows_then_guides_then_tests():
    sitting, met = Sitting(LESSONS[0], shipped("lessons"), 0, 5), []
    while not sitting.is_learned:
        sitting.go_on()
        met.append((sitting.stage, sitting.position))
        sitting.solve()
    assert [stage for stage, _ in met] == ["drilled", "led", "aided"] + ["tested"] * 3
    assert len({position.name for _, position in met[1:]}) == 5
    assert [position.grade == TESTED for _, position in met[1:]] == [False] * 2 + [True] * 3


@pytest.mark.parametrize(
    ("results", "run", "stage"),
    [
        ("s s s", 3, "tested"),
        ("s s ms s s", 2, "tested"),
        ("hs hs hs", 0, "tested"),
        ("s hs hms s", 2, "tested"),
        ("sss", 1, "tested"),
        ("s m m", 0, "aided"),
    ],
)
def test_only_three_running_and_unaided_count(results, run, stage):
    sitting = sitting_at_its_test(LESSONS[0])
    for at_one_position in results.split():
        for result in at_one_position:
            {"s": sitting.solve, "m": sitting.miss, "h": sitting.be_shown}[result]()
            reloaded = sitting_at_its_test(LESSONS[0], 77)
            reloaded.recall(sitting.memo)
            sitting = reloaded
        sitting.go_on()
    assert (sitting.run, sitting.is_learned, sitting.stage) == (run, run == 3, stage)


def test_a_wrong_line_can_be_taken_back_and_an_old_touch_draws_nothing():
    start = positions("third-side")[0].start()
    learner, margins = Learner(Task(start)), margins_of(start)
    exercise, wrong = learner.exercise, min(margins, key=margins.get)
    assert learner.draw(wrong, wait=0) == "judging"
    learner.draw(max(margins, key=margins.get))
    assert (exercise.state, exercise.game.moves[-1]) == ("wrong", wrong)
    exercise.take_back()
    exercise.draw(exercise.best_line, 0)
    assert exercise.game is start
    assert margins[exercise.best_line] > 0


def test_a_chain_is_taken_without_waiting_for_the_search():
    learner = Learner(Task(positions("chains")[0].start()))
    assert learner.draw(layout_of(learner.exercise.game).captures()[-1], wait=0) == "open"


def test_an_exercise_at_rest_draws_nothing_and_goes_on_when_woken():
    learner = Learner(Task(positions("shortest")[0].start()))
    assert learner.draw(learner.exercise.best_line, wait=50) == "replying"
    learner.exercise.rest()
    learner.clock.run(60_000)
    assert learner.exercise.state == "replying"
    learner.exercise.wake()
    learner.clock.run(60_000)
    assert learner.exercise.state == "open"


def test_each_kind_of_mistake_has_its_lesson_and_its_puzzles():
    assert {kind.name for kind in KINDS} <= set(LESSON_NAMES)
    assert {kind.theme for kind in KINDS} == set(THEMES)
    assert {lesson.drill for lesson in LESSONS} == {""} | {drill.name for drill in DRILLS}


def rounds_of(name):
    dice = Dice(3)
    rounds = [DrillRound(drill_named(name), dice, number % 4) for number in range(60)]
    assert len({(one.game.board, one.game.drawn) for one in rounds}) > 55
    return rounds


@pytest.mark.parametrize(
    ("name", "places", "answers"),
    [
        (
            "boxes",
            "box_count",
            lambda game: {
                box for box in range(game.board.box_count) if len(free_sides(game, box)) == 1
            },
        ),
        ("safe-lines", "line_count", lambda game: set(safe_lines(game))),
        ("long-chains", "box_count", lambda game: set().union(*long_chains(game))),
    ],
)
def test_a_drill_is_done_when_just_the_right_places_are_found(name, places, answers):
    for one in rounds_of(name):
        right = answers(one.game)
        for place in range(getattr(one.game.board, places)):
            if not one.is_done and (name != "safe-lines" or one.game.is_free(place)):
                one.pick(place)
                assert (one.scene().words in (one.drill.slip, SHOWN)) == (place not in right)
        check(one.scene())
        assert one.is_done
        assert {place for group in one.found for place in group} == right


def test_who_must_give_is_who_the_play_and_the_count_of_short_chains_say():
    answers = []
    for one in rounds_of("who-gives"):
        one.pick(0)
        scene = one.scene()
        assert check(scene)
        assert scene.words.startswith("Right! You") == (scene.pictures[-1].game.turn == "red")
        assert counting_out(one.game)[-1].pen == scene.pictures[-1].game.turn
        answers.append(bool(one.found))
    assert 15 < sum(answers) < 45


def test_the_command_finds_the_shipped_positions():
    rows = [row for row in SHIPPED.read_text().splitlines() if row.split()[2] == "chains"]
    assert list(rows_for("chains", 40, 0)) == rows


@pytest.mark.marathon
def test_every_position_is_proved_to_teach_its_lesson():
    for one in shipped("lessons"):
        assert ideas_if_it_teaches(one.theme, one.start(), THINKER)
