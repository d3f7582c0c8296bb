"""Makes examples of the graphs of games. It is written as the core is, and compiled with it."""

from bots.search.core.cells import Wide, ints, shorts
from bots.search.core.codes import YES
from bots.search.core.exports import inbox, outbox
from bots.search.core.features import WHOLE, describe, view_sizes, viewpoints, views
from bots.search.core.graph import GRAPHS, cut, sizes, slack_of, strands
from bots.search.core.key import box_counts, identify
from bots.search.core.likelihood import CERTAIN, VALUE_COUNT, likelihoods, weigh_values
from bots.search.core.network import (
    HIGHEST_TARGET,
    LOWEST_TARGET,
    last_layer,
    rows,
    second_layer,
    third_layer,
)
from bots.search.core.proof import be_guided, begin, go_on, take_nodes
from bots.search.core.strand import LONG, MAX_STRANDS, RING, far_of, length_of, near_of
from kotha.fitting.positions import BATCH, load_position, positions, rank_positions, value_at

__all__ = [
    "be_guided",
    "count_moves",
    "describe_positions",
    "examples",
    "inbox",
    "last_layer",
    "outbox",
    "play_a_game",
    "played",
    "played_sizes",
    "positions",
    "rank_positions",
    "rows",
    "second_layer",
    "solve_a_game",
    "third_layer",
]

LEAST_SLACK = 4
# A game between two networks is solved from here.
SOLVED_SLACK = 9
# How likely a strand of each length is to be cut.
CUT_WEIGHTS = ints((1000, 90, 40, 1))
ALL_NODES = 1 << 28

played = [ints(MAX_STRANDS) for _ in range(GRAPHS)]
played_sizes = ints(GRAPHS)
# Each is its own length, its value, and then its views, the whole first: a count and those rows.
examples = shorts(BATCH << 9)
gifts = ints(GRAPHS)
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


def play_a_game(size: int, first_slack: int, seed: int) -> int:
    """The network plays both sides from that slack on, and the solved end labels what it played.

    Before that most cuts are random. The last of them is, so that it learns of bad cuts too.
    """
    global state, written
    state, written, move, first = seed, 0, 0, 0
    liking_for_inside, wildness = _begin(size), 2 + _below(3)
    while slack_of(move) >= LEAST_SLACK:
        _keep(move)
        slack, chosen = slack_of(move), -1
        first += slack > first_slack
        is_early = slack > first_slack + 2
        if SOLVED_SLACK < slack <= first_slack or (is_early and wildness <= _below(4)):
            chosen = _likeliest_cut(move)
        chosen = _random_cut(move, liking_for_inside) if chosen < 0 else chosen
        gifts[move] = length_of(strands[move][chosen])
        cut(move, chosen)
        move += 1
    value = 0
    for back in range(1, move - first + 1):
        _recall(move - back)
        is_solved = (slack_of(0) <= SOLVED_SLACK) | (gifts[move - back] >= LONG)
        value = _value(-value) if is_solved else -value - gifts[move - back]
        _write_example(value)
    return written


def describe_positions(lines: int, count: int) -> int:
    """Those in `positions`, of the board whose empty graph is in `inbox`."""
    global written
    written = 0
    for index in range(count):
        load_position(lines, index)
        _write_example(value_at(index))
    return written


def count_moves() -> int:
    """The graphs of the last game that are in `played`."""
    return moves


def _play(size: int) -> int:
    """Keeps the graphs of a random game, and counts those that have slack enough."""
    liking_for_inside, move = _begin(size), 0
    while slack_of(move) >= LEAST_SLACK:
        _keep(move)
        cut(move, _random_cut(move, liking_for_inside))
        move += 1
    return move


def _begin(size: int) -> int:
    """Gives this game's liking for inner lines, where 10 is none."""
    sizes[0] = size
    for index in range(size):
        strands[0][index] = inbox[index]
    return 6 + _below(17)


def _random_cut(graph: int, liking_for_inside: int) -> int:
    total = chosen = 0
    for index in range(sizes[graph]):
        strand = strands[graph][index]
        if not near_of(strand) == far_of(strand) < RING:
            liking = liking_for_inside if far_of(strand) < RING else 10
            weight = CUT_WEIGHTS[min(length_of(strand), LONG)] * liking
            total += weight
            chosen = index if _below(total) < weight else chosen
    return chosen


def _likeliest_cut(graph: int) -> int:
    """The short one that the network expects to leave the opponent least, or else −1."""
    chosen, least = -1, 1 << 30
    for index in range(sizes[graph]):
        strand = strands[graph][index]
        if length_of(strand) < LONG and not near_of(strand) == far_of(strand) < RING:
            cut(graph, index)
            expected = (length_of(strand) + weigh_values(graph + 1)) * CERTAIN
            for place in range(VALUE_COUNT):
                expected += 2 * place * likelihoods[place]
            if expected < least:
                chosen, least = index, expected
    return chosen


def _keep(move: int) -> None:
    played_sizes[move] = sizes[move]
    for index in range(sizes[move]):
        played[move][index] = strands[move][index]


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
