"""Three and four pens, and taking a line back."""

import pytest

from base.checks import DamagedError
from doubles import Device, new_record
from play.local import LocalMatch, play_on, record_from
from play.pace import WITHIN_A_TURN, Pace
from play.players import Players
from play.table import Table
from rules.board import board_of
from rules.game import ALL_PENS, Game, Outcome
from rules.match import Match
from rules.terms import PERSON, Terms

SMALL = board_of(2)
RIM = [0, 1, 4, 5, 6, 8, 9, 11]


def sit(record):
    device = Device()
    match = LocalMatch(record, device.slot, device.clock, device.searches)
    match.table.release("opening")
    return device, match.table


def test_the_turn_goes_round_and_stays_with_whoever_closes_a_box():
    game = Game(SMALL, "blue", ALL_PENS).play_all([0, 2, 6, 7, 1])
    assert [stroke.pen for stroke in game.strokes] == ["blue", "green", "violet", "red", "red"]
    assert (game.turn, game.score("red"), game.is_for_two) == ("blue", 1, False)


@pytest.mark.parametrize(
    ("counts", "winner"), [((3, 3, 1), None), ((1, 1, 2), "green"), ((0, 1, 1, 2), "violet")]
)
def test_a_shared_top_counts_for_nobody(counts, winner):
    assert Outcome(*counts).winner == winner


def test_the_first_line_goes_round():
    match = Match.start(SMALL, 5, pens=ALL_PENS[:3]).replay([list(range(12))] * 5)
    assert [game.opener for game in match.games] == ["red", "blue", "green", "red", "blue"]


@pytest.mark.parametrize(
    ("lines", "boxes", "opener"),
    [(list(range(12)), (0, 2, 2), "red"), (RIM + [2, 3, 7, 10], (0, 4, 0), "green")],
)
def test_whoever_lost_has_the_fewest_boxes_and_is_next_in_turn(lines, boxes, opener):
    match = Match.start(SMALL, 3, True, ALL_PENS[:3]).replay([lines])
    assert (match.game.outcome.counts, match.next_opener) == (boxes, opener)


@pytest.mark.parametrize("seat", ["hard", "master", "friend"])
def test_the_search_and_friends_are_for_two(seat):
    with pytest.raises(DamagedError, match="more than two pens"):
        Terms(SMALL, ("person", "person", seat))


def test_bots_fill_any_seats_and_never_start_the_search():
    seats = {"seat-red": "easy", "seat-blue": "medium", "seat-green": "medium"}
    device, table = sit(new_record(who="phone", players=3, games=1, **seats))
    device.clock.run(60_000)
    assert (sum(table.match.game.outcome.counts), device.fetches) == (16, [])
    players = Players.of(table.record.terms, {})
    assert (players["red"], players["green"]) == ("Frog", "Green Rhino")


def test_a_large_board_is_played_at_a_quicker_pace():
    pauses = [
        Pace().before_line(Game(board).play_all(board.box_lines[0]))
        for board in map(board_of, (5, 10))
    ]
    assert pauses[0] == WITHIN_A_TURN > 3 * pauses[1]


def test_against_a_bot_take_back_returns_to_the_players_turn_and_is_help():
    device, table = sit(new_record([[0, 1]]))
    table.draw_by_hand(5, table.revision)
    device.clock.run(5000)
    table.take_back()
    device.clock.run(5000)
    saved = device.slot.load()
    assert (saved.match.moves, saved.is_helped, table.pen_in_hand) == ([[0, 1]], True, "red")


def test_a_bot_that_is_about_to_draw_does_not_after_a_take_back():
    device, table = sit(new_record())
    table.draw_by_hand(5, table.revision)
    device.clock.run(100)
    table.take_back()
    device.clock.run(5000)
    assert (table.match.moves, table.can_take_back) == ([[]], False)


def test_on_one_phone_it_takes_back_the_last_line_and_its_box():
    _, table = sit(new_record([[0, 4, 20, 21]], who="phone"))
    table.take_back()
    game = table.match.game
    assert (game.moves, game.turn, game.score("blue")) == ([0, 4, 20], "blue", 0)
    assert not table.record.is_helped


@pytest.mark.parametrize("choices", [{"pen": "blue"}, {"who": "online"}, {"who": "watch"}])
def test_a_bots_line_and_an_online_one_stay(choices):
    table = Table(new_record([[0]], **choices), {}, lambda _: True)
    table.take_back()
    assert (table.can_take_back, table.match.moves) == (False, [[0]])


def test_playing_on_goes_back_no_further_than_where_it_began():
    device, start = Device(), Game(SMALL).play_all([0, 1])
    table = play_on(record_from(start, "red", "easy"), 2, device.clock, device.searches)
    table.release("opening")
    table.draw_by_hand(4, table.revision)
    for _ in range(2):
        table.take_back()
    assert table.match.game.moves == [0, 1]


def test_a_game_that_is_over_stays_over():
    _, table = sit(new_record([list(range(24))], who="phone", board=3))
    assert not table.can_take_back


def test_a_level_match_names_those_who_shared_the_top_and_no_other():
    terms = Terms(board_of(2), (PERSON,) * 3)
    match = terms.new_match.replay([[4, 11, 8, 5, 2, 9, 6, 3, 0, 10, 1, 7]])
    assert (match.game.outcome.counts, match.leaders) == ((2, 2, 0), ["red", "blue"])
    assert Players().match_result(match) == "Nobody wins the match"
