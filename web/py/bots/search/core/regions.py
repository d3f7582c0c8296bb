"""A graph's *regions*: the parts that have no bearing on one another in the fight for control.

Nobody who fights for control opens a long strand, so all that it does is to make long whatever
joins it. It is snapped into a *stop* at each end. A joint with two stops outlasts its other
strands, so to them it is as good as the rim.
"""

from bots.search.core.cells import ints
from bots.search.core.graph import GRAPHS, sizes, strands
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

# For each graph, as `split` left it: what remains of its strands, and the region of each.
PIECES = MAX_STRANDS + ENDS
pieces = [ints(PIECES) for _ in range(GRAPHS)]
homes = [ints(PIECES) for _ in range(GRAPHS)]
piece_counts = ints(GRAPHS)
# A region goes by one of its joints. These are for each graph too, with the largest region last.
regions = [ints(ENDS) for _ in range(GRAPHS)]
region_counts = ints(GRAPHS)
# The short strands in its largest region, which is the measure of how hard a graph is to value.
tangles = ints(GRAPHS)

stops = ints(ENDS)
leaders = ints(ENDS)
weights = ints(ENDS)


def split(graph: int) -> int:
    """Finds its regions, and returns the number of short strands that are in none."""
    for strand in strands[graph][: sizes[graph]]:
        near, far = near_of(strand), far_of(strand)
        stops[near] = stops[far] = weights[near] = weights[far] = 0
        leaders[near], leaders[far] = near, far
    for strand in strands[graph][: sizes[graph]]:
        stops[near_of(strand)] += length_of(strand) >= LONG
        stops[far_of(strand)] += length_of(strand) >= LONG
    stops[RING] = stops[RIM] = 2
    piece_counts[graph] = loose = 0
    for strand in strands[graph][: sizes[graph]]:
        near = near_of(strand) if stops[near_of(strand)] < 2 else RIM
        far = far_of(strand) if stops[far_of(strand)] < 2 else RIM
        if length_of(strand) >= LONG:
            _add_piece(graph, strand_of(near, RIM, LONG))
            _add_piece(graph, strand_of(far, RIM, LONG))
        else:
            _add_piece(graph, strand_of(near, far, length_of(strand)))
            loose += near == far == RIM
    _list_regions(graph)
    return loose


def extract(graph: int, place: int) -> None:
    """Makes the next graph one of the regions that `split` found."""
    size = 0
    for index in range(piece_counts[graph]):
        if homes[graph][index] == regions[graph][place]:
            strands[graph + 1][size] = pieces[graph][index]
            size += 1
    sizes[graph + 1] = size


def _add_piece(graph: int, piece: int) -> None:
    if near_of(piece) != RIM:
        pieces[graph][piece_counts[graph]] = piece
        piece_counts[graph] += 1
        if far_of(piece) != RIM:
            leaders[_leader(far_of(piece))] = _leader(near_of(piece))


def _list_regions(graph: int) -> None:
    count = largest = tangles[graph] = 0
    for index in range(piece_counts[graph]):
        home = homes[graph][index] = _leader(near_of(pieces[graph][index]))
        if length_of(pieces[graph][index]) < LONG:
            regions[graph][count] = home
            count += weights[home] == 0
            weights[home] += 1
    for place in range(count):
        if weights[regions[graph][place]] > tangles[graph]:
            largest, tangles[graph] = place, weights[regions[graph][place]]
    if count:
        last = regions[graph][count - 1]
        regions[graph][count - 1], regions[graph][largest] = regions[graph][largest], last
    region_counts[graph] = count


def _leader(joint: int) -> int:
    while leaders[joint] != joint:
        leaders[joint] = leaders[leaders[joint]]
        joint = leaders[joint]
    return joint
