"""The exact search. It asks one question: can the mover reach this target?

It goes depth first, on a stack of its own, so that it can stop after any node and go on later.
"""

from bots.search.core.cells import Wide, ints, wides
from bots.search.core.codes import NO, OPEN, YES
from bots.search.core.cuts import add_cut, cut_counts, cut_indexes, cut_sorts, learn, list_cuts
from bots.search.core.graph import GRAPHS, cut, sizes, strands
from bots.search.core.key import box_counts, identify
from bots.search.core.network import estimate
from bots.search.core.strand import (
    LONG,
    length_of,
    price_of,
    target_against,
    target_when_handed_back,
)
from bots.search.core.transposition_table import high_of, keep, look_up, low_of

# From this many strands, a wrong first try costs more than looking at every cut: in the table, and
# through the network.
GUIDED_STRANDS = 16
LEAST_PROMISE = -1 << 20

# The question at each depth, what was known of it, and how far its cuts have been tried.
targets = ints(GRAPHS)
keys = wides(GRAPHS)
known = ints(GRAPHS)
tried = ints(GRAPHS)
is_handed_back = ints(GRAPHS)

depth = 0
verdict = NO
# The graphs searched and the graphs shown to the network, since `take_nodes`.
nodes = 0
is_guided = False


def be_guided() -> None:
    """The network has its weights."""
    global is_guided
    is_guided = True


def take_nodes() -> int:
    global nodes
    count, nodes = nodes, 0
    return count


def begin(target: int) -> None:
    """Asks of graph 0. The target has the parity of its boxes."""
    global depth, verdict
    depth = 0
    verdict = _ask(target)


def go_on(allowance: int) -> int:
    """The verdict, or OPEN once that many nodes are spent."""
    global depth, verdict
    while verdict == OPEN or depth > 0:
        if verdict != OPEN:
            depth -= 1
            verdict = _hear(verdict)
        elif nodes < allowance:
            verdict = _try_next_cut()
        else:
            break
    return verdict


def verdict_on(graph: int, target: int) -> int:
    """By the table alone."""
    keys[graph] = identify(graph)
    known[graph] = look_up(keys[graph], box_counts[graph])
    return YES if target <= low_of(known[graph]) else NO if target > high_of(known[graph]) else OPEN


def conclude(graph: int, target: int, found: int) -> int:
    """Keeps a verdict on a graph that `verdict_on` found open."""
    key: Wide = keys[graph]
    if found == YES:
        keep(key, sizes[graph], target, high_of(known[graph]))
    else:
        keep(key, sizes[graph], low_of(known[graph]), target - 2)
    return found


def _ask(target: int) -> int:
    global nodes
    found = verdict_on(depth, target)
    if found != OPEN:
        return found
    nodes += 1
    targets[depth], tried[depth] = target, 0
    list_cuts(depth, target)
    if sizes[depth] >= GUIDED_STRANDS and _look_at_cuts(target):
        return conclude(depth, target, YES)
    return OPEN


def _look_at_cuts(target: int) -> bool:
    """Drops those known to fail, and sorts the rest. True if one is known to succeed."""
    global nodes
    count, cut_counts[depth] = cut_counts[depth], 0
    for place in range(count):
        index, sort = cut_indexes[depth][place], cut_sorts[depth][place]
        given, promise = length_of(strands[depth][index]), LEAST_PROMISE - place
        if given < LONG:
            cut(depth, index)
            reply = verdict_on(depth + 1, target_against(target, given))
            if reply == NO:
                return True
            if reply == YES:
                continue
            if is_guided:
                nodes += 1
                promise = -estimate(depth + 1, target_against(target, given))
        add_cut(depth, index, sort, promise)
    return False


def _try_next_cut() -> int:
    global depth
    if tried[depth] == cut_counts[depth]:
        return conclude(depth, targets[depth], NO)
    index = cut_indexes[depth][tried[depth]]
    against = target_against(targets[depth], length_of(strands[depth][index]))
    is_handed_back[depth] = False
    cut(depth, index)
    depth += 1
    return _ask(against)


def _hear(reply: int) -> int:
    """A cut must do well enough both if all its boxes are taken and if some are handed back."""
    global depth
    strand, target = strands[depth][cut_indexes[depth][tried[depth]]], targets[depth]
    has_succeeded = reply == (YES if is_handed_back[depth] else NO)
    if has_succeeded and price_of(strand) and not is_handed_back[depth]:
        is_handed_back[depth] = True
        depth += 1
        return _ask(target_when_handed_back(target, length_of(strand), price_of(strand)))
    learn(cut_sorts[depth][tried[depth]], has_succeeded)
    tried[depth] += 1
    return conclude(depth, target, YES) if has_succeeded else OPEN
