"""The book of 4×4: its values are true, and Master and the coach are perfect with it."""

import random

import pytest

from bots.dice import Dice
from bots.search import native
from bots.search.halves import Halves
from bots.search.native import OPENINGS, shipped_book
from bots.search.opening_book import BOARD, OpeningBook
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.review import NODES, Review
from coach.search import examine
from kotha.bench import opening_rows, position_of
from rules.board import board_of
from rules.chains import Layout
from rules.game import BLUE, RED, Game
from rules.position import Position
from tools.opponent import play_out

# What 1.7 s gives on a desktop, and on a phone that is four times slower.
MASTER_NODES = 680_000
SLOW_NODES = MASTER_NODES // 4
ALL_NODES = 10**9


def rows_with(*lines):
    return [row for row in opening_rows() if len(row["moves"]) in lines]


def from_the_book(thinker, position):
    before, value = thinker.nodes, finish(thinker.value(position, 1))
    return value.low if value.proved and thinker.nodes == before else None


def test_it_is_small_enough_for_a_slow_network():
    assert OPENINGS.stat().st_size <= 400_000


def test_a_file_that_is_cut_short_is_refused():
    with pytest.raises(ValueError, match="not the size"):
        OpeningBook(bytes(100_000))


def test_it_is_refused_beside_another_network(monkeypatch):
    monkeypatch.setattr(native, "WEIGHTS", native.MODULE)
    with pytest.raises(ValueError, match="for another network"):
        shipped_book.__wrapped__()


def test_its_values_are_those_of_another_solver():
    thinker, compared = Thinker(), 0
    for row in opening_rows():
        position = position_of(row)
        for line in Layout(BOARD, position.drawn).safe_lines():
            after = position.play(line)
            if shipped_book().rank(after.drawn) is not None:
                assert from_the_book(thinker, after) == -row["values"][line], row["bits"]
                compared += 1
    assert compared > 3000


def test_each_value_is_that_of_the_best_line_whichever_way_the_board_is_turned():
    chance, thinker, symmetries = random.Random(0), Thinker(), Halves(BOARD).symmetries
    for _ in range(40):
        lines = chance.sample(range(BOARD.line_count), chance.randrange(3))
        position = Position(BOARD, sum(1 << line for line in lines))
        values = finish(thinker.line_values(position)).values()
        assert all(value.proved for value in values)
        goes_to = chance.choice(symmetries)
        turned = Position(BOARD, sum(1 << goes_to[line] for line in lines))
        assert from_the_book(thinker, turned) == max(value.low for value in values)


def test_a_position_past_its_end_or_on_another_board_is_not_in_it():
    assert shipped_book().rank(play_out(Game(BOARD), 0).rewound(16).drawn) is None
    assert from_the_book(Thinker(), Position(board_of(5))) is None


@pytest.mark.parametrize(
    ("lines", "nodes"),
    [
        ((2, 3, 4, 5), 1),
        pytest.param((6, 7, 8, 9), MASTER_NODES, marks=pytest.mark.marathon),
    ],
)
def test_master_keeps_the_result_of_every_opening(lines, nodes):
    for row in rows_with(*lines):
        chosen = finish(Thinker().choose("master", position_of(row), Dice(0), 0, nodes))
        assert chosen[0] in row["keep"], row["bits"]


def test_master_varies_among_equal_lines():
    position, thinker = Position(BOARD, 1), Thinker()
    lines = {finish(thinker.choose("master", position, Dice(seed), 0, 1))[0] for seed in range(20)}
    assert len(lines) > 5


def test_master_leaves_more_wrong_replies_than_an_equal_line_would():
    thinker, chosen, average = Thinker(), 0, 0

    def wrong_replies(position):
        values = [value.low for value in finish(thinker.line_values(position)).values()]
        return len(values) - values.count(max(values))

    for seed in range(3):
        position = play_out(Game(BOARD), seed).rewound(4).position
        values = finish(thinker.line_values(position))
        equal = [line for line, value in values.items() if value == max(values.values())]
        counts = {line: wrong_replies(position.play(line)) for line in equal}
        for dice in map(Dice, range(10)):
            chosen += counts[finish(thinker.choose("master", position, dice, 0, 1))[0]]
            average += sum(counts.values()) / len(counts)
    assert chosen > 1.3 * average


def test_the_classes_below_master_do_not_read_it():
    kept = 0
    for row in rows_with(2, 3):
        chosen = finish(Thinker().choose("class-11", position_of(row), Dice(0), 0))
        kept += chosen[0] in row["keep"]
    assert kept < 30


def perfect_line(thinker, position, chance):
    """Any that keeps the value."""
    value = finish(thinker.value(position, ALL_NODES))
    lines = chance.sample(position.free_lines, len(position.free_lines))
    return next(
        one for one in lines if finish(thinker.line_value(position, one, ALL_NODES)) == value
    )


@pytest.mark.parametrize(
    "seed",
    [
        *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2)),
        *(pytest.param(seed, marks=pytest.mark.marathon) for seed in range(2, 40)),
    ],
)
def test_master_on_a_slow_phone_does_not_lose_to_perfect_play(seed):
    game, pen = Game(BOARD, RED), (RED, BLUE)[seed % 2]
    master, perfect, dice, chance = Thinker(), Thinker(), Dice(seed), random.Random(seed)
    while game.turn:
        if game.turn == pen:
            game = game.play_all(
                finish(master.choose("master", game.position, dice, 0, SLOW_NODES))
            )
        else:
            game = game.play(perfect_line(perfect, game.position, chance))
    assert game.outcome.winner is None


@pytest.mark.soak
def test_a_review_has_a_verdict_for_every_line():
    review = Review(play_out(Game(BOARD), 1))
    start, moves = review.games[0].position, review.game.moves
    for report in examine.review(Thinker(), start, moves, NODES, review.unexamined):
        if report is not None:
            review.hear(report)
    assert review.first_solved == 0
    assert review.finding(0).low == 0
