"""What control is likely to be worth, by playing a graph out at random.

Whoever has control pays four boxes for each long chain but the last, and eight for each loop.
"""

from bots.search.core.graph import cut, sizes, strands
from bots.search.core.strand import RING, far_of, length_of, near_of, price_of

LAST_CHAIN = 4
chance = 0


def worth_of_control(playouts: int) -> int:
    """Of graph 0, summed over the playouts. Every graph gets the same luck."""
    global chance
    chance = total = 0
    for _ in range(playouts):
        total += _play_out()
    return total


def _play_out() -> int:
    graph, worth = 0, LAST_CHAIN
    while sizes[graph]:
        index = _a_shortest(graph)
        strand = strands[graph][index]
        if price_of(strand):
            worth += length_of(strand) - 2 * price_of(strand)
        cut(graph, index)
        graph += 1
    return worth


def _a_shortest(graph: int) -> int:
    global chance
    best, least = 0, 1 << 30
    for index in range(sizes[graph]):
        strand = strands[graph][index]
        chance = (chance * 1103515245 + 12345) & 0x7FFFFFFF
        # A loop on a stem waits for the stem to be cut.
        is_on_stem = near_of(strand) == far_of(strand) < RING
        rank = is_on_stem << 24 | length_of(strand) << 16 | chance >> 15
        if rank < least:
            best, least = index, rank
    return best
