"""Which strands of a graph are worth cutting, and in what order to try them."""

from bots.search.core.cells import ints
from bots.search.core.graph import GRAPHS, arms, count_arms, is_noose, reach, sizes, strands
from bots.search.core.strand import (
    LONG,
    MAX_STRANDS,
    RING,
    far_of,
    length_of,
    near_of,
    price_of,
)

# A cut's *sort* is its length, what lies at each end, and how high the target is.
END_SORTS = 11
SORTS = (LONG + 1) * END_SORTS * END_SORTS * 3
SURE = 1 << 14

# For each graph, its cuts from the likeliest down: a strand's index, its sort and its promise.
cut_indexes = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
cut_sorts = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
cut_counts = ints(GRAPHS)
promises = ints(MAX_STRANDS)
# For each sort, how often such cuts have lately succeeded, from −SURE to SURE.
habits = ints(SORTS)
# By price, the length of the shortest finished strand.
shortest = ints(5)


def list_cuts(graph: int, target: int) -> None:
    """Those that might reach the target, leaving out any that another beats, by habit."""
    count_arms(graph)
    shortest[0] = shortest[2] = shortest[4] = 255
    for strand in strands[graph][: sizes[graph]]:
        if near_of(strand) >= RING:
            shortest[price_of(strand)] = min(shortest[price_of(strand)], length_of(strand))
    cut_counts[graph] = 0
    for index in range(sizes[graph]):
        strand = strands[graph][index]
        if _may_be_best(strand, target) and not is_repeated(graph, index):
            sort = _sort_of(strand, target)
            add_cut(graph, index, sort, habits[sort] - length_of(strand))


def add_cut(graph: int, index: int, sort: int, promise: int) -> None:
    place = cut_counts[graph]
    cut_counts[graph] += 1
    while place and promises[place - 1] < promise:
        promises[place] = promises[place - 1]
        cut_indexes[graph][place] = cut_indexes[graph][place - 1]
        cut_sorts[graph][place] = cut_sorts[graph][place - 1]
        place -= 1
    promises[place], cut_indexes[graph][place], cut_sorts[graph][place] = promise, index, sort


def learn(sort: int, has_succeeded: bool) -> None:
    habits[sort] += ((SURE if has_succeeded else -SURE) - habits[sort]) >> 5


def is_repeated(graph: int, index: int) -> bool:
    twins = 0
    for strand in strands[graph][:index]:
        twins += strand == strands[graph][index]
    return twins > 0


def _may_be_best(strand: int, target: int) -> bool:
    """Short chains do not stand for long ones: while joints remain, it can pay to save a short.

    Opening a long strand loses at least its length less its price, whatever the rest is worth.
    """
    length, price = length_of(strand), price_of(strand)
    if near_of(strand) >= RING and length > shortest[price]:
        return False
    return length < LONG or (price - length >= target and not is_noose(strand))


def _sort_of(strand: int, target: int) -> int:
    one, other = _end_sort(strand, near_of(strand)), _end_sort(strand, far_of(strand))
    sort = (min(length_of(strand), LONG) * END_SORTS + min(one, other)) * END_SORTS
    return 3 * (sort + max(one, other)) + (target >= -1) + (target >= 3)


def _end_sort(strand: int, end: int) -> int:
    """The rim, or a joint by its number of arms and the length of the others."""
    if end >= RING:
        return 0
    return 1 + 5 * (arms[end] - 3) + min(reach[end] - min(length_of(strand), 2), 4)
