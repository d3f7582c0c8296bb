"""Plays a random game and solves its end. It is written as the core is, and compiled with it."""

from bots.search.core.cells import Wide, ints, shorts
from bots.search.core.codes import YES
from bots.search.core.exports import inbox, outbox
from bots.search.core.features import WHOLE, describe, view_sizes, viewpoints, views
from bots.search.core.graph import GRAPHS, cut, sizes, slack_of, strands
from bots.search.core.key import box_counts, identify
from bots.search.core.network import HIGHEST_TARGET, LOWEST_TARGET
from bots.search.core.proof import begin, go_on, take_nodes
from bots.search.core.strand import LONG, MAX_STRANDS, RING, far_of, length_of, near_of

__all__ = ["count_moves", "examples", "inbox", "outbox", "played", "played_sizes", "solve_a_game"]

LEAST_SLACK = 4
# How likely a strand of each length is to be cut.
CUT_WEIGHTS = ints((1000, 90, 40, 1))
ALL_NODES = 1 << 28

played = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
played_sizes = ints(GRAPHS)
# Each is its own length, its value, and then its views, the whole first: a count and those rows.
examples = shorts(1 << 14)
written = moves = state = 0


def solve_a_game(size: int, most_slack: int, seed: int) -> int:
    """From the graph in `inbox`. It is solved from its end backwards, into `examples`."""
    global moves, state, written
    state, written, value = seed, 0, 0
    moves = _play(size)
    for back in range(moves):
        _recall(moves - 1 - back)
        if slack_of(0) > most_slack:
            break
        value = _value(-value)
        _write_example(value)
    return written


def count_moves() -> int:
    """The graphs of the last game that are in `played`."""
    return moves


def _play(size: int) -> int:
    """Keeps the graphs of a random game, and counts those that have slack enough."""
    sizes[0] = size
    for index in range(size):
        strands[0][index] = inbox[index]
    liking_for_inside, move = 6 + _below(17), 0
    while slack_of(move) >= LEAST_SLACK:
        total = chosen = 0
        played_sizes[move] = sizes[move]
        for index in range(sizes[move]):
            strand = played[move][index] = strands[move][index]
            if not near_of(strand) == far_of(strand) < RING:
                liking = liking_for_inside if far_of(strand) < RING else 10
                weight = CUT_WEIGHTS[min(length_of(strand), LONG)] * liking
                total += weight
                chosen = index if _below(total) < weight else chosen
        cut(move, chosen)
        move += 1
    return move


def _recall(move: int) -> None:
    sizes[0] = played_sizes[move]
    for index in range(sizes[0]):
        strands[0][index] = played[move][index]


def _value(estimate: int) -> int:
    """Of graph 0, as far as the network's targets tell values apart."""
    identify(0)
    value = estimate + (estimate + box_counts[0] & 1)
    while value >= LOWEST_TARGET and not _reaches(value):
        value -= 2
    while value + 2 <= HIGHEST_TARGET and _reaches(value + 2):
        value += 2
    return value


def _reaches(target: int) -> bool:
    take_nodes()
    begin(target)
    return go_on(ALL_NODES) == YES


def _write_example(value: int) -> None:
    global written
    start, count = written, describe(0)
    written += 2
    _write_view(WHOLE)
    for joint in viewpoints[:count]:
        _write_view(joint)
    examples[start], examples[start + 1] = written - start, value


def _write_view(view: int) -> None:
    global written
    examples[written] = view_sizes[view]
    for index in range(view_sizes[view]):
        examples[written + 1 + index] = views[view][index]
    written += 1 + view_sizes[view]


def _below(limit: int) -> int:
    global state
    state = state * 1103515245 + 12345 & 0x7FFFFFFF
    return int(Wide(state) * limit >> 31)
