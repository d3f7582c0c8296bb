"""The values that the search proves."""

import pytest
from exhaustive import random_position, true_line_value, true_value

from bots.search.analysis import value_of
from bots.search.graph import graph_of
from bots.search.solver import Solver
from bots.search.steps import finish, never
from bots.search.thinker import Thinker
from kotha.bench import position_of, solved_rows
from rules.board import board_of
from rules.chains import layout_of
from rules.position import Position


@pytest.mark.parametrize(
    ("rows", "columns", "value"), [(1, 1, -1), (2, 2, 2), (2, 3, -2), (3, 3, -3)]
)
def test_the_known_values_of_the_empty_boards(rows, columns, value):
    empty = Position(board_of(rows, columns))
    assert finish(value_of(Solver(book={}), empty, never)) == (value, value)


@pytest.mark.parametrize("size", [(1, 5), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5), (7, 9), (10, 10)])
def test_every_line_has_the_value_that_exhaustive_search_finds(size):
    board, thinker = board_of(*size), Thinker()
    for seed in range(40 if board.box_count <= 25 else 8):
        position = random_position(board, 3 + seed % 10, seed)
        for line, value in finish(thinker.line_values(position)).items():
            assert value.proved
            assert value.low == true_line_value(board, position.drawn, line), (position, line)
    true_value.cache_clear()


@pytest.mark.parametrize("stage", ["3:9", "3:end", "4:16", "4:end", "5:28", "5:end"])
def test_every_line_has_the_value_in_the_solved_positions(stage):
    thinker = Thinker()
    for row in solved_rows(stage)[:15]:
        values = finish(thinker.line_values(position_of(row)))
        assert values == {line: (v, v) for line, v in enumerate(row["values"]) if v is not None}


@pytest.mark.parametrize(
    ("side", "bits", "value"),
    [
        (4, "0001100111101010001010100110100011101111", 1),
        (4, "0001011001100001011101000011111100111000", 2),
        (4, "1101000000110000111010101011001101001011", 0),
        (5, "111101010100011111101111101111001101010100110001111110011110", 1),
    ],
)
def test_opening_a_long_chain_is_tried_while_a_short_one_is_left(side, bits, value):
    position = Position.from_bits(board_of(side), bits, 0, 0)
    assert finish(Thinker().value(position)) == (value, value)


def best_value(row):
    return max(value for value in row["values"] if value is not None)


def test_a_value_out_of_reach_is_not_called_proved_and_its_bounds_hold():
    for row in solved_rows("5:20")[:5]:
        value = finish(Thinker().value(position_of(row), nodes=500))
        assert not value.proved
        assert value.low <= best_value(row) <= value.high


def test_a_board_that_is_too_open_for_the_core_has_only_the_plainest_bounds():
    assert finish(Thinker().value(Position(board_of(10)))) == (-100, 100)


def test_two_searches_on_one_table_may_take_turns():
    thinker, rows = Thinker(), solved_rows("4:14")[:2]
    searches = [thinker.value(position_of(row), 10**7) for row in rows]
    for _ in zip(*searches, range(2), strict=False):
        pass
    assert [finish(search).low for search in searches] == [best_value(row) for row in rows]


def test_a_finished_game_is_worth_nothing_more():
    board = board_of(2)
    over = Position(board, board.all_lines, 3, 1)
    assert finish(Thinker().value(over)) == (0, 0)
    assert finish(Thinker().line_values(over)) == {}


def test_searches_dropped_at_every_pause_leave_the_table_sound():
    thinker = Thinker()
    for row in solved_rows("4:14")[:6]:
        for pauses in range(1, 12):
            steps = thinker.value(position_of(row))
            for _ in zip(range(pauses), steps, strict=False):
                pass
            steps.close()
        assert finish(thinker.value(position_of(row))) == (best_value(row),) * 2


def test_a_tiny_table_stays_near_its_cap_and_changes_no_value():
    solver = Solver(table_cap=300)
    for row in solved_rows("5:28")[:10]:
        assert finish(value_of(solver, position_of(row), never)).low == best_value(row)
        assert len(solver.table) <= 300
    assert solver.nodes > 1500


def test_the_network_knows_who_wins_far_more_often_than_chance():
    right, asked, solver = 0, 0, Solver()
    for row in solved_rows("4:14", "5:26"):
        position = position_of(row)
        layout = layout_of(position)
        for line in () if layout.captures() else layout.safe_lines():
            value = -row["values"][line]
            odds = solver.log_odds(graph_of(layout.after([line])), 2 - value % 2)
            right += (odds > 0) == (value > 0)
            asked += 1
    assert asked > 500
    assert right / asked > 0.8
