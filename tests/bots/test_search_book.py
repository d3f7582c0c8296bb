"""The book of 3×3, and the command that makes it."""

from bots.search.book import BOOK, images, shipped_book
from bots.search.grading import position_of
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.bench import solved_rows
from kotha.book import early_graphs, rows
from rules.board import board_of
from rules.position import Position


def test_the_book_holds_the_early_graphs_in_every_orientation():
    assert set(shipped_book()) == {image for graph in early_graphs() for image in images(graph)}


def test_the_shipped_rows_are_those_that_the_command_writes():
    shipped = BOOK.read_text().splitlines(keepends=True)
    assert list(rows(early_graphs()[::100][:15])) == shipped[::100][:15]


def test_the_book_agrees_with_the_solved_positions():
    thinker = Thinker()
    for row in solved_rows("3:4"):
        values = finish(thinker.line_values(position_of(row)))
        assert values == {line: (v, v) for line, v in enumerate(row["values"]) if v is not None}


def test_the_first_lines_need_no_search():
    thinker = Thinker()
    values = finish(thinker.line_values(Position(board_of(3))))
    assert max(values.values()) == (-3, -3)
    assert thinker.nodes == 0
