"""The graph, against the grid that it stands for."""

import random

import pytest

from bots.chains import Layout
from bots.search.endgame import is_noose
from bots.search.graph import BOX, CLOSED, cut, graph_of, size_of, slack_of, strands_of
from rules.board import board_of


def with_offers_taken(layout):
    while captures := layout.captures():
        layout = layout.after(captures)
    return layout


@pytest.mark.parametrize("seed", range(40))
def test_cutting_a_strand_is_drawing_its_line_and_taking_its_boxes(seed):
    chance = random.Random(seed)
    layout = Layout(board_of(3 + seed % 3), 0)
    while layout.free:
        graph = graph_of(layout)
        options = [option for option in strands_of(layout) if not is_noose(graph, option[0])]
        (strand, lines), *_ = chance.choices(options, [0.1 ** (s // BOX) for s, _ in options])
        layout = with_offers_taken(layout.after([chance.choice(lines)]))
        assert cut(graph, strand) == graph_of(layout)


def test_the_empty_board_is_all_joints():
    graph = graph_of(Layout(board_of(4), 0))
    assert (len(graph), size_of(graph), slack_of(graph)) == (40, (16, 16), 32)


def test_a_loop_is_one_closed_strand():
    rim = sum(1 << line for line in (0, 1, 4, 5, 6, 8, 9, 11))
    assert graph_of(Layout(board_of(2), rim)) == (4 * BOX | CLOSED,)


def test_two_finished_chains_of_two_cancel():
    assert graph_of(Layout(board_of(2), 0b111111)) == ()


def test_a_board_too_large_for_the_graph_is_refused():
    with pytest.raises(ValueError, match="at most 25 boxes, not 36"):
        graph_of(Layout(board_of(6), 0))
