"""`kotha book`, the first lines of 3×3, and what other programs may ask of a `Solver`."""

import hashlib

import pytest

from bots.search.analysis import value_of
from bots.search.graph import graph_of
from bots.search.solver import Solver
from bots.search.steps import finish, never
from bots.search.thinker import Thinker
from kotha.bench import position_of, solved_rows
from kotha.book import images
from kotha.cli import main
from rules.board import board_of
from rules.chains import Layout, layout_of
from rules.position import Position

# Of the book that the first release's solver wrote.
FIRST_BOOK = "39875370d55ed1dfb20b3390287e225ce7ec813165dc7ca47dfc68b3c3628a7e"


@pytest.mark.soak
def test_the_command_writes_the_book_that_it_always_has(tmp_path):
    assert main(["book", str(tmp_path / "book")]) == 0
    assert hashlib.sha256((tmp_path / "book").read_bytes()).hexdigest() == FIRST_BOOK


def test_the_first_lines_are_solved_without_a_book():
    thinker = Thinker()
    for row in solved_rows("3:4"):
        values = finish(thinker.line_values(position_of(row), 10**6))
        assert values == {line: (v, v) for line, v in enumerate(row["values"]) if v is not None}


def test_a_solver_takes_graphs_as_the_book_writes_them():
    for row in solved_rows("3:7")[:10]:
        position = position_of(row)
        layout, value = (
            layout_of(position),
            finish(Thinker().value(position)).low,
        )
        if not layout.captures():
            written = next(images(layout))
            assert [finish(Solver().reaches(written, value + n)) for n in (0, 2)] == [True, False]
            solver = Solver(book={written: (value, value)})
            assert (finish(solver.reaches(written, value)), solver.nodes) == (True, 0)


def test_a_graph_without_joints_is_bounded_by_counting():
    assert Solver().bounds(graph_of(Layout(board_of(1, 4), 255))) == (-4, -4)


def test_two_searches_that_take_turns_with_a_small_table_both_end():
    solver, positions = Solver(300), [position_of(row) for row in solved_rows("4:14")[:2]]
    searches, values = [value_of(solver, one, never) for one in positions], {}
    while len(values) < 2:
        assert solver.nodes < 5_000_000
        for index in {0, 1} - set(values):
            try:
                next(searches[index])
            except StopIteration as finished:
                values[index] = finished.value
    assert values == {i: finish(Thinker().value(one, 10**7)) for i, one in enumerate(positions)}


def test_a_board_of_too_many_boxes_is_not_claimed_as_proved():
    board = board_of(12)
    value = finish(Thinker().value(Position(board, (1 << board.horizontal_count) - 1)))
    assert value == (-144, 144)
