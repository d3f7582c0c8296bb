"""Solved positions as graphs, many at a time. It is written as the core is, and compiled so."""

from bots.search.core.cells import wides
from bots.search.core.exports import inbox, outbox
from bots.search.core.graph import cancel_pairs, dissolve, sizes, strands
from bots.search.core.likelihood import VALUE_COUNT, take_likeliest, weigh_values
from bots.search.core.strand import MAX_JOINTS

BATCH = 10_000
# A position is its lines, with its value above them.
VALUE_SHIFT = 56

positions = wides(BATCH)


def value_at(index: int) -> int:
    return int(positions[index] >> VALUE_SHIFT)


def load_position(lines: int, index: int) -> None:
    """Into graph 0. `inbox` has the empty board's graph, whose strands are its lines in order."""
    sizes[0] = 0
    for line in range(lines):
        if positions[index] >> line & 1 == 0:
            strands[0][sizes[0]] = inbox[line]
            sizes[0] += 1
    for joint in range(min(lines >> 1, MAX_JOINTS)):
        dissolve(0, joint)
    cancel_pairs(0)


def rank_positions(lines: int, count: int) -> None:
    """Writes for each where the network puts its value, from 0 for the likeliest."""
    for index in range(count):
        load_position(lines, index)
        lowest = weigh_values(0)
        outbox[index] = 0
        while outbox[index] < VALUE_COUNT and lowest + 2 * take_likeliest() != value_at(index):
            outbox[index] += 1
