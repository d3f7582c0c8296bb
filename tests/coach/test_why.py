"""Each fact in an explanation is checked against its lines, by counting done afresh here."""

import re
from functools import cache

import pytest
from exercising import THINKER, Learner, margins_of
from recounting import free_sides, lines_of, runs_in

from bots.dice import Dice
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.commentary import comment_on
from coach.findings import result_of
from coach.search.examine import plays
from coach.why import ending_words, rule_words, worth_words
from kotha.review import reviewed
from play.exercise import Task
from rules.board import board_of
from rules.game import Game, other

OF_THE_FIGHT = ("wrong safe line", "missed sacrifice", "wrong chain", "chain for loop")


@cache
def reviews():
    found = []
    for seed in range(40):
        game, dice = Game(board_of(4 + seed % 2), ("red", "blue")[seed // 2 % 2]), Dice(seed)
        while game.turn:
            level = "medium" if game.turn == "red" else "hard"
            game = game.play_all(finish(THINKER.choose(level, game.position, dice, 0)))
        found.append(reviewed(game, 30_000))
    return found


def forks():
    return [one.fork(count) for one in reviews() for count in one.mistakes()]


def lengths(pattern, words):
    found = re.search(rf"(\d+) {pattern}s? \(([\d, ]+)\)", words)
    listed = [int(length) for length in found[2].split(", ")] if found else []
    assert not found or int(found[1]) == len(listed)
    return listed


def check(ending):
    words, game = f"{ending_words(ending)} {worth_words(ending)}", ending.formed
    later, outcome = ending.end.strokes[len(game.strokes) :], ending.end.outcome
    margin = abs(outcome.red - outcome.blue)
    assert (f"{outcome.winner.title()} wins by {margin}." if margin else "It is a draw.") in words
    if not (opens := re.search(r"(\w+) (must|does best to) open", words)):
        assert "long chain or loop to open" in words
        return
    is_offered = {box for box in range(game.board.box_count) if len(free_sides(game, box)) == 1}
    offered = {line for box in is_offered for line in free_sides(game, box)}
    long = [run for run in runs_in(game) if len(run) > 2 and not lines_of(game, run) & offered]
    loops = [run for run in long if len(lines_of(game, run)) == len(run)]
    assert lengths("loop", words) == sorted(map(len, loops))
    assert lengths("long chain", words) == sorted(len(run) for run in long if run not in loops)
    opener, in_long = opens[1].lower(), {line for run in long for line in lines_of(game, run)}
    assert (later[0].pen, later[0].line in in_long) == (opener, True)
    if opens[2] == "must":
        assert set(game.position.free_lines) <= in_long
    if keeps := re.search(r"(\w+) keeps control", words):
        ends_of_turns = [index for index, stroke in enumerate(later) if not stroke.boxes]
        assert keeps[1].lower() == other(opener) == later[ends_of_turns[1]].pen
        assert len(later[ends_of_turns[1] + 1].boxes) == 2
    if leads := re.search(r"(\w+) leads (\d+)–(\d+)", words):
        pen = leads[1].lower()
        assert game.score(pen) == int(leads[2]) > int(leads[3]) == game.score(other(pen))
    pen, count, left = re.search(r"(\w+) gets (\d+) of the last (\d+)", words).groups()
    assert int(count) == sum(len(one.boxes) for one in later if one.pen == pen.lower())
    assert int(left) == sum(len(one.boxes) for one in later)


def test_every_stated_fact_is_true_of_the_lines_that_are_shown():
    assert len(forks()) > 120
    for fork in forks():
        check(fork.played)
        check(fork.best)


def test_the_lines_that_are_shown_are_best_play():
    for fork in forks()[::4]:
        margins = margins_of(fork.start)
        assert fork.played.margin == margins[fork.played.line]
        assert fork.played.margin < fork.best.margin == margins[fork.best.line]


def test_nine_in_ten_deciding_mistakes_are_told_by_a_difference_in_the_chains():
    deciding = [
        (one.fork(count), comment_on(one, count))
        for one in reviews()
        for count in one.turning_points()
        if one.fault(count) in OF_THE_FIGHT
    ]
    told = [
        words
        for fork, words in deciding
        if fork.played.shape != fork.best.shape
        and all(
            ending_words(one).partition(" leaves ")[2] in words for one in (fork.played, fork.best)
        )
    ]
    assert len(told) >= 0.9 * len(deciding) > 25


def test_the_count_is_given_as_the_reason_only_where_it_is():
    ruled = [fork for fork in forks() if rule_words(fork)]
    assert 10 < len(ruled) < len(forks()) / 2
    for fork in ruled:
        board, wants_odd = fork.start.board, "an odd" in rule_words(fork)
        dots, is_opener = (board.rows + 1) ** 2, fork.start.turn == fork.start.opener
        assert wants_odd == ((dots % 2 == 1) == is_opener)
        assert len(fork.best.chains) % 2 == wants_odd != len(fork.played.chains) % 2


@pytest.mark.parametrize("by_any_margin", [True, False])
def test_a_better_line_is_any_that_does_better(by_any_margin):
    for review in reviews()[:3]:
        fork = review.fork(review.turning_points()[-1])
        task = Task(
            fork.start, instead_of=fork.played.line, by_any_margin=by_any_margin, is_one_choice=True
        )
        for line, margin in margins_of(fork.start).items():
            keeps_the_result = result_of(margin) == result_of(fork.best.margin)
            is_better = margin > fork.played.margin and (by_any_margin or keeps_the_result)
            assert (Learner(task).draw(line, wait=100) != "wrong") == is_better


def test_where_no_line_is_better_one_as_good_will_do():
    fork = forks()[0]
    task = Task(fork.start, fork.best.line, is_one_choice=True)
    assert Learner(task).draw(fork.played.line) == "wrong"
    assert Learner(task).play(lambda exercise: exercise.best_line) == "won"


def test_one_line_gets_one_explanation_whatever_the_search_has_done_before():
    for fork in forks()[::6]:
        afresh = finish(plays(Thinker(), fork.start.position, fork.played.line, 10**7))
        shared = len(fork.start.strokes)
        assert afresh == (fork.played.end.moves[shared:], fork.best.end.moves[shared:])
