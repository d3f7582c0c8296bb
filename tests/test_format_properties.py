"""Every format gives back what it was given, on every size of board and with any number of pens."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.levels import LEVELS
from formats.game_tokens import game_in, token_for
from formats.packing import pack, unpack
from formats.reading.reader import read_game
from formats.record import Record
from formats.rows import MAX_LENGTH, Entry, row_for
from formats.sizes import board_in, board_in_byte, size_byte, size_text
from formats.transcript import write_game
from online.invitation import Invitation
from rules.board import board_of
from rules.game import ALL_PENS, Game
from rules.terms import FRIEND, GAMES, PERSON, SEATS_FOR_MORE_PENS, SizeError, Terms, facing

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
BOARDS = [board_of(rows, columns) for rows, columns in product(range(2, 11), repeat=2)]


@st.composite
def records(draw, is_finished=False):
    pair = st.tuples(*[st.sampled_from((PERSON, *(level.name for level in LEVELS)))] * 2)
    seats = draw(
        pair | st.lists(st.sampled_from(SEATS_FOR_MORE_PENS), min_size=3, max_size=4).map(tuple)
    )
    board, games = draw(st.sampled_from(BOARDS)), draw(st.sampled_from(GAMES))
    terms = Terms(board, seats, games, draw(st.booleans()), draw(st.sampled_from(ALL_PENS)))
    chance, count = draw(st.randoms(use_true_random=True)), board.line_count
    moves = [chance.sample(range(count), count) for _ in range(games)]
    if not is_finished:
        moves[-1] = moves[-1][: draw(st.integers(0, count))]
    return Record(terms, 7, terms.new_match.replay(moves))


def told(game):
    return game.board, game.pens, game.opener, game.moves, [game.score(pen) for pen in game.pens]


@pytest.mark.parametrize("pens", [2, 3, 4])
def test_every_size_comes_back_from_every_form(pens):
    for board in BOARDS:
        lines = list(reversed(range(board.line_count)))
        game = Game(board, ALL_PENS[pens - 1], ALL_PENS[:pens]).play_all(lines[:-3])
        assert board_in(size_text(board)) is board_in_byte(size_byte(board)) is board
        assert unpack(pack(lines)) == lines
        assert told(game_in(token_for(game))) == told(read_game(write_game(game))) == told(game)
        terms = Terms(board, facing("blue", FRIEND), 3, True)
        assert Invitation.make(bytes(16), "00" * 32, terms).terms == terms


@seeded
@given(records())
def test_a_match_comes_back_from_its_save(record):
    back = Record.decode(json.loads(json.dumps(record.encode())))
    assert back.terms == record.terms
    assert [*map(told, back.match.games)] == [*map(told, record.match.games)]


@seeded
@given(records(is_finished=True).filter(lambda record: record.terms.kind != "watch"))
def test_a_finished_match_comes_back_from_its_row(record):
    names = dict.fromkeys(record.terms.pens, "क" * 32)
    row = row_for(record, names, 1)
    entry = Entry(row)
    assert len(row) <= MAX_LENGTH
    assert (entry.terms, entry.names) == (record.terms, names)
    assert [*map(told, entry.match.games)] == [*map(told, record.match.games)]


@pytest.mark.parametrize("size", ["1", "11", "2x11", "1x5", "0x0", "99999x3"])
def test_a_size_past_the_limit_is_refused_with_the_limit(size):
    with pytest.raises(SizeError, match="2 to 10 boxes each way"):
        board_in(size)
