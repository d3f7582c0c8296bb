"""The bots that run on the page, and the readings of the rules that describe them."""

import pytest

from bots.counting import count
from bots.dice import Dice
from bots.levels import LEVELS, level_named
from rules.board import board_of
from rules.chains import Layout, free_capture
from rules.game import Game
from rules.position import Position

EASY, MEDIUM, HARD = (level_named(name) for name in ("easy", "medium", "hard"))


def position_with(rows, columns, free):
    board = board_of(rows, columns)
    return Position(board, board.all_lines - sum(1 << line for line in free))


def strips(*rows):
    """A 5×5 board with only these upright lines free in each row, counted from the left."""
    return position_with(5, 5, [30 + 6 * row + x for row, xs in enumerate(rows) for x in xs])


def layout_of(position):
    return Layout(position.board, position.drawn)


def choices(choose, position, seeds=30):
    return {choose(position, Dice(seed)) for seed in range(seeds)}


WHOLE_ROW = range(6)
LAST_TWO = (4, 5)

# 3×3: a loop round the four top left boxes, and a chain of three along the bottom.
LOOP, CHAIN = [3, 4, 13, 17], [20, 21, 22, 23]

# 2×2: the top left box has three sides, and taking it draws the third side of its neighbour.
ON_OFFER = Position(board_of(2), 1 << 0 | 1 << 1 | 1 << 2 | 1 << 6 | 1 << 8)


def test_dice_give_the_same_numbers_on_every_interpreter():
    dice = Dice(2**31 - 1)
    assert [dice.below(1000) for _ in range(4)] == [54, 847, 695, 993]


def test_neighbouring_seeds_give_unrelated_first_numbers():
    firsts = [Dice(seed).below(4) for seed in range(801)]
    pairs = [4 * first + second for first, second in zip(firsts, firsts[1:])]
    assert all(30 <= pairs.count(pair) <= 70 for pair in range(16))


def test_chains_and_loops_are_found_with_their_boxes_and_lines():
    loop, chain = layout_of(position_with(3, 3, LOOP + CHAIN)).chains()
    assert (loop.is_loop, sorted(loop.boxes), sorted(loop.lines)) == (True, [0, 1, 3, 4], LOOP)
    assert (chain.is_loop, chain.boxes, chain.lines) == (False, [6, 7, 8], CHAIN)


def test_an_opened_chain_is_an_offer_and_no_longer_a_chain():
    layout = layout_of(position_with(3, 3, CHAIN[1:]))
    (offer,) = layout.offers()
    assert (offer.boxes, offer.lines, offer.price) == ([6, 7, 8], CHAIN[1:], 2)
    assert layout.chains() == []


def test_safe_lines_are_no_third_or_fourth_side():
    assert Layout(board_of(1, 2), 1 << 0 | 1 << 2).safe_lines() == [1, 3, 6]


def test_of_two_offers_the_dearer_to_decline_is_taken_first():
    offers = layout_of(position_with(3, 3, LOOP[1:] + CHAIN[2:])).offers()
    assert free_capture(offers) in LOOP


@pytest.mark.parametrize(
    ("chains", "loops", "value"),
    [
        ([], [], 0),
        ([1], [], -1),
        ([2, 2], [], 0),
        ([3, 3], [], -2),
        ([5, 5], [], -6),
        ([3], [4], -1),
    ],
)
def test_counting_gives_the_margin_of_the_player_who_must_open(chains, loops, value):
    assert count(chains, loops)[0] == value


def test_easy_takes_a_box_about_four_times_in_five():
    taken = sum(EASY.plain_line(ON_OFFER, Dice(seed)) == 7 for seed in range(500))
    assert 370 <= taken <= 430


def test_easy_draws_a_needless_third_side_about_three_times_in_ten():
    position = Position(board_of(2), 1 << 0 | 1 << 6)
    given = sum(EASY.plain_line(position, Dice(seed)) in (2, 7) for seed in range(500))
    assert 120 <= given <= 180


def test_medium_takes_even_where_that_draws_a_third_side():
    assert choices(MEDIUM.plain_line, ON_OFFER) == {7}


def test_medium_never_hands_back():
    assert choices(MEDIUM.plain_line, strips(LAST_TWO, WHOLE_ROW, WHOLE_ROW)) == {34}


def test_medium_draws_a_safe_line_while_there_is_one():
    assert choices(MEDIUM.plain_line, Position(board_of(1, 2), 1 << 0 | 1 << 2)) == {1, 3, 6}


def test_medium_opens_the_shortest_where_hard_opens_the_loop():
    position = position_with(3, 3, LOOP + CHAIN)
    assert choices(MEDIUM.plain_line, position) == set(CHAIN)
    assert choices(HARD.plain_line, position) == set(LOOP)


def test_medium_counts_the_boxes_that_fall_beyond_a_joint():
    # A chain of three leaves a joint and returns to it; the joint's stem is three boxes long.
    stem = [32, 33, 34, 35]
    position = position_with(5, 5, [5, 6, 31, 37] + stem + list(range(54, 60)))
    layout = layout_of(position)
    assert sorted(layout.boxes_given(chain) for chain in layout.chains()) == [3, 5, 7]
    assert choices(MEDIUM.plain_line, position) == set(stem)


def test_hard_hands_back_two_when_the_rest_is_worth_more_than_two():
    assert choices(HARD.plain_line, position_with(2, 3, [11, 12, 13, 14, 15, 16])) == {12}


def test_hard_takes_the_last_two_when_the_rest_is_worth_only_two():
    two_chains_of_three = list(range(16, 24))
    assert choices(HARD.plain_line, position_with(3, 3, [14, 15] + two_chains_of_three)) == {14}


def test_hard_takes_all_but_two_before_it_hands_back():
    assert choices(HARD.plain_line, strips((3, 4, 5), WHOLE_ROW)) == {33}


def test_hard_takes_the_last_chain_whole():
    assert choices(HARD.plain_line, strips(LAST_TWO)) == {34}


def test_hard_hands_back_four_of_a_loop_only_when_the_rest_is_worth_more_than_four():
    before_five = position_with(5, 5, [5, 6, 37] + list(range(54, 60)))
    before_four = position_with(4, 4, [4, 5, 26] + list(range(35, 40)))
    assert choices(HARD.plain_line, before_five) == {37}
    assert choices(HARD.plain_line, before_four) == {4}


def test_hard_opens_a_chain_of_two_in_the_middle():
    position = position_with(3, 2, [8, 9, 10, 11, 12, 5, 15, 14])
    assert choices(HARD.plain_line, position) == {9}


def test_hard_asks_for_the_search_only_near_the_end_of_the_safe_lines():
    assert HARD.plain_line(Position(board_of(3)), Dice(0)) is not None
    assert HARD.plain_line(Position(board_of(2)), Dice(0)) is None


@pytest.mark.parametrize("name", [level.name for level in LEVELS])
def test_every_level_finishes_varied_games_without_the_search(name):
    games = set()
    for seed in range(4):
        game, dice = Game(board_of(3 + seed % 2)), Dice(seed)
        while game.turn:
            game = game.play(level_named(name).counted_line(game.position, dice))
        games.add(tuple(game.moves))
    assert len(games) == 4


def test_only_the_two_strongest_levels_search():
    assert [level.number for level in LEVELS if level.searches] == list(range(6, 13))


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="no level 'expert'"):
        level_named("expert")
