import pytest

from formats.notation import line_name
from rules.board import Board, board_of
from rules.game import BLUE, RED, Game, IllegalLineError
from rules.match import Match
from rules.position import Position

THREE = board_of(3)
# The lines of a 1 by 2 board: tops, bottoms, then left, middle and right.
PAIR = board_of(1, 2)
# On that board the opener takes both boxes, or the other player does, or each takes one.
OPENER_WINS = [0, 1, 2, 3, 4, 6, 5]
OPENER_LOSES = [0, 1, 2, 3, 4, 5, 6]
DRAWN = [0, 1, 2, 4, 5, 3, 6]


def play(board, lines, opener=RED):
    return Game(board, opener).play_all(lines)


@pytest.mark.parametrize(("side", "lines", "boxes"), [(3, 24, 9), (4, 40, 16), (5, 60, 25)])
def test_board_sizes(side, lines, boxes):
    assert (board_of(side).line_count, board_of(side).box_count) == (lines, boxes)


def test_a_board_has_a_box():
    with pytest.raises(ValueError, match="at least one box"):
        Board(0, 3)


def test_lines_are_numbered_across_then_down():
    assert THREE.box_lines[0] == (0, 3, 12, 13)
    assert THREE.box_lines[8] == (8, 11, 22, 23)
    assert board_of(2, 3).box_lines[4] == (4, 7, 14, 15)


def test_every_line_joins_neighbouring_dots_and_none_is_on_a_slant():
    board = board_of(2, 3)
    for line in range(board.line_count):
        x, y = board.line_centre(line)
        assert x % 2 != y % 2
        assert board.line_at(x, y) == line
    assert [board.line_at(x, y) for x, y in ((0, 0), (1, 1), (-1, 0), (7, 0))] == [None] * 4


def test_notation_counts_from_the_bottom_left():
    assert [line_name(THREE, line) for line in (9, 20, 2, 15)] == ["b1", "a2", "f7", "g6"]


def test_a_line_that_closes_nothing_ends_the_turn():
    assert [play(THREE, lines).turn for lines in ([], [0], [0, 1])] == [RED, BLUE, RED]


def test_a_line_keeps_the_pen_that_drew_it():
    assert [stroke.pen for stroke in play(THREE, [0, 3, 12]).strokes] == [RED, BLUE, RED]


def test_the_fourth_side_claims_the_box_whoever_drew_the_others_and_earns_a_line():
    game = play(THREE, [0, 8, 3, 11, 12, 13])
    assert game.strokes[-1].boxes == (0,)
    assert (game.score(RED), game.score(BLUE), game.turn) == (0, 1, BLUE)


def test_a_turn_goes_on_while_each_line_closes_a_box():
    game = play(THREE, [0, 3, 1, 4, 12, 13, 14])
    assert (game.score(BLUE), game.turn) == (2, BLUE)
    assert [stroke.line for stroke in game.play(23).last_turn] == [13, 14, 23]
    assert game.play(23).turn == RED


def test_one_line_closes_two_boxes_and_earns_one_line():
    game = play(THREE, [0, 3, 1, 4, 12, 14, 13])
    assert (game.score(RED), game.turn) == (2, RED)
    assert game.play(23).turn == BLUE


def test_a_box_on_offer_need_not_be_taken():
    game = play(THREE, [0, 3, 12, 23])
    assert (game.score(BLUE), game.turn) == (0, RED)


def test_a_drawn_line_stays_and_cannot_be_drawn_again():
    game = play(THREE, [5])
    with pytest.raises(IllegalLineError, match="already drawn"):
        game.play(5)
    game.play(6)
    assert game.moves == [5]


@pytest.mark.parametrize("line", [-1, 24])
def test_a_line_must_be_on_the_board(line):
    with pytest.raises(IllegalLineError, match="no line"):
        Game(THREE).play(line)


def test_the_last_line_closes_a_box_and_ends_the_game():
    game = play(THREE, range(23))
    assert game.outcome is None
    game = game.play(23)
    assert game.strokes[-1].boxes
    assert game.turn is None
    assert game.outcome.red + game.outcome.blue == 9
    with pytest.raises(IllegalLineError, match="over"):
        game.play(0)


def test_a_decided_game_is_played_to_the_end():
    game = play(board_of(1, 3), [0, 1, 3, 4, 6, 7, 8])
    assert (game.score(BLUE), game.turn, game.outcome) == (2, BLUE, None)


def test_more_boxes_win_and_equal_boxes_draw():
    assert play(PAIR, OPENER_WINS).outcome.winner == RED
    assert play(PAIR, DRAWN).outcome.winner is None


def test_the_position_is_the_movers():
    position = play(THREE, [0, 3, 12, 13, 23]).position
    assert (position.mine, position.theirs) == (0, 1)
    assert Position.from_bits(THREE, position.bits).drawn == position.drawn


@pytest.mark.parametrize(
    ("bits", "cause"), [("01", "24 lines"), ("0" * 11 + "x" + "0" * 12, "0 or 1")]
)
def test_bits_are_checked(bits, cause):
    with pytest.raises(ValueError, match=cause):
        Position.from_bits(THREE, bits)


def match_of(games, length, loser_opens=False):
    return Match.start(PAIR, length, loser_opens).replay(games)


def openers(match):
    return [game.opener for game in match.games]


def test_red_opens_and_then_each_in_turn():
    match = match_of([OPENER_WINS] * 5, 5)
    assert openers(match) == [RED, BLUE, RED, BLUE, RED]
    assert (match.outcome.red, match.outcome.blue, match.outcome.winner) == (3, 2, RED)


def test_whoever_lost_opens():
    match = match_of([OPENER_LOSES, OPENER_WINS, []], 3, loser_opens=True)
    assert openers(match) == [RED, RED, BLUE]


def test_after_a_draw_the_other_player_opens():
    match = match_of([OPENER_LOSES, DRAWN, DRAWN, []], 5, loser_opens=True)
    assert openers(match) == [RED, RED, BLUE, RED]


def test_a_decided_match_is_played_to_the_end():
    match = match_of([OPENER_WINS, OPENER_LOSES], 3)
    assert (match.wins(RED), match.is_over, match.outcome) == (2, False, None)
    assert match.next_game().game.turn == RED


def test_a_drawn_game_counts_for_nobody_and_a_level_match_is_a_draw():
    outcome = match_of([OPENER_WINS, OPENER_WINS, DRAWN], 3).outcome
    assert (outcome.red, outcome.blue, outcome.winner) == (1, 1, None)


def test_no_game_starts_early_or_past_the_end():
    with pytest.raises(IllegalLineError, match="not finished"):
        match_of([[0]], 3).next_game()
    with pytest.raises(IllegalLineError, match="match is over"):
        match_of([DRAWN], 1).next_game()
