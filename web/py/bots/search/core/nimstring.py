"""Nimstring: the game in which whoever must first open a long chain or a loop loses.

Each region is worth a heap of Nim, its *nimber*, and the mover loses just if they cancel. All
but the largest are valued. Of that one it is only asked whether it has the nimber that would
cancel the rest, which a single good cut refutes.

A search that runs out of nodes is simply begun again: the table takes it back to where it was.
"""

from bots.search.core.cells import Wide, ints, wides
from bots.search.core.codes import NO, OPEN, YES
from bots.search.core.graph import GRAPHS, cut, sizes, strands
from bots.search.core.key import identify
from bots.search.core.regions import extract, region_counts, split, tangles
from bots.search.core.strand import LONG, MAX_STRANDS, length_of

# Each cut takes two graphs, one for what is left and one for a region of that.
MAX_TANGLE = (GRAPHS >> 1) - 2
SLOTS = 1 << 19
# A slot's facts are the nimber plus one if it is known, and above that a bit for each it is not.
NIMBER_BITS = 7
REFUTABLE = 31 - NIMBER_BITS
UNKNOWN = -1
INDEX_BITS = 7

region_keys = wides(SLOTS)
region_facts = ints(SLOTS)
# For each graph, its cuts from the easiest up: the tangle that one leaves, and the strand's index.
options = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
nodes_left = 0


def allow(nodes: int) -> None:
    global nodes_left
    nodes_left = nodes


def unspent() -> int:
    return nodes_left


def is_lost(graph: int, heap: int) -> int:
    """Whether the mover loses the graph with a heap of Nim beside it; OPEN if the nodes run out."""
    heap = _cancel_lesser_regions(graph, heap)
    if heap == UNKNOWN:
        return OPEN
    if not region_counts[graph]:
        return NO if heap else YES
    return _has_nimber(graph + 1, identify(graph + 1), heap)


def _cancel_lesser_regions(graph: int, heap: int) -> int:
    """Adds them to the heap, and makes the largest region the next graph."""
    heap ^= split(graph) & 1
    for place in range(region_counts[graph]):
        extract(graph, place)
        if place < region_counts[graph] - 1:
            nimber = _nimber_of(graph + 1)
            if nimber == UNKNOWN:
                return UNKNOWN
            heap ^= nimber
    return heap


def _nimber_of(region: int) -> int:
    key: Wide = identify(region)
    nimber = 0
    while True:
        verdict = _has_nimber(region, key, nimber)
        if verdict != NO:
            return nimber if verdict == YES else UNKNOWN
        nimber += 1


def _has_nimber(region: int, key: Wide, nimber: int) -> int:
    global nodes_left
    verdict = _recall(key, nimber)
    if verdict != OPEN or nodes_left <= 0:
        return verdict
    verdict = _search(region, key, nimber)
    if verdict != OPEN:
        # Only what is finished counts, so the shortest search still gets further than the last.
        nodes_left -= 1 + (sizes[region] >> 1)
        _keep(key, nimber, verdict)
    return verdict


def _search(region: int, key: Wide, nimber: int) -> int:
    """It has that nimber unless a cut leaves it, or it has a lower one."""
    count = 0
    for index in range(sizes[region]):
        if length_of(strands[region][index]) < LONG:
            cut(region, index)
            heap = _cancel_lesser_regions(region + 1, nimber)
            if heap == UNKNOWN:
                return OPEN
            reply = NO if heap else YES
            if region_counts[region + 1]:
                reply = _recall(identify(region + 2), heap)
            if reply == YES:
                return NO
            if reply == OPEN:
                _add_option(region, count, (4 * tangles[region + 1] + heap) << INDEX_BITS | index)
                count += 1
    for place in range(count):
        cut(region, options[region][place] & ((1 << INDEX_BITS) - 1))
        reply = is_lost(region + 1, nimber)
        if reply != NO:
            return NO if reply == YES else OPEN
    for lower in range(nimber):
        reply = _has_nimber(region, key, lower)
        if reply != NO:
            return NO if reply == YES else OPEN
    return YES


def _add_option(region: int, place: int, option: int) -> None:
    while place and options[region][place - 1] > option:
        options[region][place] = options[region][place - 1]
        place -= 1
    options[region][place] = option


def _recall(key: Wide, nimber: int) -> int:
    slot = int(key & (SLOTS - 1))
    if region_keys[slot] != key:
        return OPEN
    known = (region_facts[slot] & ((1 << NIMBER_BITS) - 1)) - 1
    if known != UNKNOWN:
        return YES if known == nimber else NO
    return NO if nimber < REFUTABLE and region_facts[slot] >> (NIMBER_BITS + nimber) & 1 else OPEN


def _keep(key: Wide, nimber: int, verdict: int) -> None:
    slot = int(key & (SLOTS - 1))
    if region_keys[slot] != key:
        region_keys[slot], region_facts[slot] = key, 0
    if verdict == YES:
        region_facts[slot] = nimber + 1
    elif nimber < REFUTABLE:
        region_facts[slot] |= 1 << (NIMBER_BITS + nimber)
