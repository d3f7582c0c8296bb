"""The board as a graph of strands, which forgets all that has no bearing on the result."""

from bots.search.core.cells import ints
from bots.search.core.strand import (
    ENDS,
    LONG,
    MAX_STRANDS,
    RIM,
    RING,
    far_of,
    length_of,
    near_of,
    strand_of,
)

# A cut writes the next row, so a search's depth is the number of its graph.
GRAPHS = MAX_STRANDS + 2
strands = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
sizes = ints(GRAPHS)
# For each end, as `count_arms` last found them: the strands that meet there, and how long they are.
arms = ints(ENDS)
reach = ints(ENDS)


def cut(graph: int, index: int) -> None:
    """Makes the next graph what is left once that strand is opened and its boxes are gone."""
    rest, strand = graph + 1, strands[graph][index]
    sizes[rest] = sizes[graph]
    for place in range(sizes[graph]):
        strands[rest][place] = strands[graph][place]
    _remove(rest, index)
    if near_of(strand) < RING:
        dissolve(rest, near_of(strand))
    if near_of(strand) < far_of(strand) < RING:
        dissolve(rest, far_of(strand))


def cancel_pairs(graph: int) -> None:
    """Two finished chains of one, or of two, cancel: whoever is given one gives back the other."""
    for length in range(1, LONG):
        chain, count, index = strand_of(RIM, RIM, length), 0, 0
        while index < sizes[graph]:
            if strands[graph][index] == chain:
                _remove(graph, index)
                count += 1
            else:
                index += 1
        if count & 1:
            strands[graph][sizes[graph]] = chain
            sizes[graph] += 1


def count_arms(graph: int) -> None:
    for end in range(ENDS):
        arms[end] = reach[end] = 0
    for strand in strands[graph][: sizes[graph]]:
        arms[near_of(strand)] += 1
        arms[far_of(strand)] += 1
        reach[near_of(strand)] += min(length_of(strand), 2)
        reach[far_of(strand)] += min(length_of(strand), 2)


def slack_of(graph: int) -> int:
    """The free sides that the joints have beyond two each: the measure of how hard a graph is."""
    count_arms(graph)
    slack = 0
    for count in arms[:RING]:
        slack += max(count - 2, 0)
    return slack


def is_noose(strand: int) -> bool:
    """A loop on a single stem, by `count_arms`. Cutting the stem is always as good."""
    return near_of(strand) == far_of(strand) < RING and arms[near_of(strand)] == 3


def _remove(graph: int, index: int) -> None:
    sizes[graph] -= 1
    strands[graph][index] = strands[graph][sizes[graph]]


def dissolve(graph: int, joint: int) -> None:
    """A joint that is left with two free sides becomes one more box in a strand."""
    first, last, count = -1, -1, 0
    for index in range(sizes[graph]):
        strand = strands[graph][index]
        if near_of(strand) == joint or far_of(strand) == joint:
            count += 2 if near_of(strand) == far_of(strand) else 1
            first, last = index if first < 0 else first, index
    if count != 2:
        return
    one, other = strands[graph][first], strands[graph][last]
    if first == last:
        strands[graph][first] = strand_of(RING, RING, length_of(one) + 1)
        return
    length = length_of(one) + length_of(other) + 1
    joined = strand_of(_beyond(one, joint), _beyond(other, joint), length)
    strands[graph][first] = joined
    _remove(graph, last)
    if near_of(joined) == RIM and length < LONG:
        cancel_pairs(graph)


def _beyond(strand: int, joint: int) -> int:
    return near_of(strand) + far_of(strand) - joint
