"""`kotha book`, and the first lines of 3×3."""

import hashlib

import pytest

from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.bench import position_of, solved_rows
from kotha.cli import main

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
