"""Properties of any game, and random games compared with OpenSpiel's."""

import json
import random

import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from base.checks import DamagedError, NewerError
from formats.record import Record
from formats.settings import DEFAULTS, Settings
from rules.board import board_of
from rules.game import BLUE, PENS, RED, Game, other

seeded = settings(derandomize=True, database=None, deadline=None)


@st.composite
def full_games(draw):
    board = board_of(draw(st.integers(1, 5)), draw(st.integers(1, 5)))
    lines = draw(st.permutations(range(board.line_count)))
    return Game(board, draw(st.sampled_from(PENS))).play_all(lines)


@seeded
@given(full_games())
def test_each_box_is_claimed_once_by_its_last_side(game):
    order = game.moves
    claims = {box: stroke.line for stroke in game.strokes for box in stroke.boxes}
    assert game.score(RED) + game.score(BLUE) == game.board.box_count
    assert claims == {
        box: max(sides, key=order.index) for box, sides in enumerate(game.board.box_lines)
    }


@seeded
@given(full_games())
def test_turns_are_dots_plus_double_boxes(game):
    board = game.board
    turns = 1 + sum(not stroke.boxes for stroke in game.strokes)
    doubles = sum(len(stroke.boxes) == 2 for stroke in game.strokes)
    assert turns == (board.rows + 1) * (board.columns + 1) + doubles


@seeded
@given(full_games())
def test_the_pens_are_alike(game):
    mirrored = Game(game.board, other(game.opener)).play_all(game.moves)
    assert (mirrored.score(RED), mirrored.score(BLUE)) == (game.score(BLUE), game.score(RED))


@seeded
@given(
    st.lists(st.permutations(range(24)), min_size=1, max_size=5), st.integers(0, 24), st.booleans()
)
def test_any_match_comes_back_from_its_save(games, cut, loser_opens):
    choices = Settings(
        DEFAULTS | {"board": 3, "games": 5, "opener": ("turn", "loser")[loser_opens]}
    )
    match = choices.terms.new_match.replay([*games[:-1], games[-1][:cut]])
    saved = json.dumps(Record(choices.terms, 5, match).encode())
    back = Record.decode(json.loads(saved)).match
    assert (back.moves, back.game.turn, back.wins(RED)) == (
        match.moves,
        match.game.turn,
        match.wins(RED),
    )


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@seeded
@given(st.sampled_from(["version", "settings", "seed", "moves"]), anything)
def test_a_spoilt_save_is_refused_or_whole(field, value):
    data = Record(Settings(DEFAULTS).terms, 5).encode() | {field: value}
    try:
        record = Record.decode(data)
    except (DamagedError, NewerError):
        return
    assert Record.decode(record.encode()).encode() == record.encode()


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (4, 4), (5, 5), (2, 3)])
def test_random_games_agree_with_openspiel_move_by_move(rows, columns):
    size = {"num_rows": rows, "num_cols": columns, "utility_margin": True}
    chance = random.Random(rows * 10 + columns)
    for _ in range(200):
        theirs = pyspiel.load_game("dots_and_boxes", size).new_initial_state()
        ours = Game(board_of(rows, columns))
        while not theirs.is_terminal():
            assert ours.turn == PENS[theirs.current_player()]
            assert ours.position.free_lines == theirs.legal_actions()
            line = chance.choice(theirs.legal_actions())
            theirs.apply_action(line)
            ours = ours.play(line)
            assert [ours.score(pen) for pen in PENS] == [str(theirs).count(mark) for mark in "12"]
        assert ours.outcome.red - ours.outcome.blue == theirs.returns()[0]
