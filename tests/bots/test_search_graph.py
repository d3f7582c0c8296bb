"""The graph, against the grid that it stands for."""

import random

import pytest

from bots.search.core.strand import RING, strand_of
from bots.search.graph import TooLargeError, graph_of, strands_of
from bots.search.solver import Solver
from rules.board import board_of
from rules.chains import Layout

SOLVER = Solver()


def with_offers_taken(layout):
    while captures := layout.captures():
        layout = layout.after(captures)
    return layout


def shape(graph):
    """Its key, slack and number of strands."""
    key, _, _, slack, strands = SOLVER.size_up(graph, 0)
    return key, slack, len(strands)


@pytest.mark.parametrize("seed", range(40))
def test_cutting_a_strand_is_drawing_its_line_and_taking_its_boxes(seed):
    chance = random.Random(seed)
    layout, same_keys = Layout(board_of(3 + seed % 3), 0), []
    while layout.free:
        cuts = SOLVER.cuts(graph_of(layout))
        (cut,) = chance.choices(cuts, [0.1**cut.given for cut in cuts])
        lines = dict(strands_of(layout))[cut.strand]
        layout = with_offers_taken(layout.after([chance.choice(lines)]))
        assert by_colour(cut.rest) == by_colour(graph_of(layout))
        assert shape(cut.rest)[1:] == shape(graph_of(layout))[1:]
        same_keys.append(shape(cut.rest)[0] == shape(graph_of(layout))[0])
    # Joints that look alike may be told apart in another order.
    assert sum(same_keys) > len(same_keys) / 2


def by_colour(graph):
    """The strands, with each joint known only by its surroundings to three steps."""
    strands = [(s & 255, s >> 8 & 255, s >> 16) for s in SOLVER.size_up(graph, 0)[4]]
    colours = {end: max(end, RING - 1) for strand in strands for end in strand[:2]}
    for _ in range(3):
        arms = {end: [] for end in colours}
        for near, far, length in strands:
            arms[near].append((length, colours[far], near == far))
            arms[far].append((length, colours[near], near == far))
        colours = {end: hash(tuple(sorted(arms[end]))) if end < RING else end for end in colours}
    return sorted((*sorted((colours[near], colours[far])), length) for near, far, length in strands)


def test_graphs_whose_joints_all_look_alike_have_different_keys():
    """A ring of six joints, and two rings of three. Each joint has a third arm to the rim."""
    rims = [strand_of(joint, RING + 1, 0) for joint in range(6)]
    one = [strand_of(joint, (joint + 1) % 6, 0) for joint in range(6)]
    two = [strand_of(joint, joint // 3 * 3 + (joint + 1) % 3, 0) for joint in range(6)]
    assert by_colour(rims + one) == by_colour(rims + two)
    assert shape(rims + one)[0] != shape(rims + two)[0]


def test_the_empty_board_is_all_joints():
    assert shape(graph_of(Layout(board_of(4), 0)))[1:] == (32, 40)


def test_a_loop_is_one_closed_strand():
    rim = sum(1 << line for line in (0, 1, 4, 5, 6, 8, 9, 11))
    assert graph_of(Layout(board_of(2), rim)) == (strand_of(RING, RING, 4),)


def test_two_finished_chains_of_two_cancel():
    assert shape(graph_of(Layout(board_of(2), 0b111111)))[2] == 0


def test_the_limit_is_on_the_graph_and_is_named():
    assert len(graph_of(Layout(board_of(7), 0))) == 112
    with pytest.raises(TooLargeError, match="62 joints and 120 strands"):
        graph_of(Layout(board_of(8), 0))
