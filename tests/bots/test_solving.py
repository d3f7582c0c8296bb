"""`kotha solve` and `kotha pack`. The whole of 4×4 takes too long, so smaller boards stand in."""

import zlib

import pytest
from exhaustive import true_value

from bots.search.halves import Halves
from bots.search.native import WEIGHTS, shipped_book
from bots.search.opening_book import INNER_BYTES
from kotha.bench import opening_rows, position_of
from kotha.cli import main
from rules.board import board_of

pytest.importorskip("numba")
pytest.importorskip("ziglang")

import numpy as np

from kotha.fitting.positions import VALUE_SHIFT
from kotha.solving.packing import packed
from kotha.solving.retrograde import geometry_of, layers
from kotha.solving.table import Table

pytestmark = pytest.mark.soak


def test_every_position_of_the_smallest_board_has_its_true_value():
    halves, compared = Halves(board_of(2)), 0
    for layer in layers(geometry_of(halves)):
        for inner, values in zip(layer.inners.tolist(), layer.values.tolist(), strict=True):
            for outer, value in enumerate(values):
                lines = [one for bit, one in enumerate(halves.inner_lines) if inner >> bit & 1]
                for rim, step in zip(halves.rim_lines, halves.steps, strict=True):
                    lines += rim[: outer // step % 3]
                assert value == true_value(halves.board, sum(1 << line for line in lines))
                compared += 1
    assert compared == 6 * 3**4


def test_three_by_three_is_lost_by_three():
    *_, empty = layers(geometry_of(Halves(board_of(3))))
    assert empty.values[0, 0] == -3


def test_packing_gives_true_values_the_ranks_that_are_shipped():
    rows = [row for row in opening_rows() if len(row["moves"]) in (2, 3)][:40]
    drawn = [position_of(row).drawn for row in rows]
    values = [max(value for value in row["values"] if value is not None) for row in rows]
    book = np.array(drawn) | np.array(values) << VALUE_SHIFT
    data = zlib.decompress(packed(Table(np.array([7]), book, book), WEIGHTS.read_bytes()))
    assert data[:INNER_BYTES] == bytes([7, 0, 0])
    ranks = [byte >> shift & 3 for byte in data[INNER_BYTES:][:10] for shift in (0, 2, 4, 6)]
    assert ranks == [shipped_book().rank(one) & 3 for one in drawn]


def test_a_file_that_is_no_table_is_refused_and_leaves_no_book(tmp_path, capsys):
    (tmp_path / "table").write_text("no")
    assert main(["pack", str(tmp_path / "table"), str(tmp_path / "book")]) == 1
    assert "is not a table that `kotha solve` wrote" in capsys.readouterr().err
    assert not (tmp_path / "book").exists()
