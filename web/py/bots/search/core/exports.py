"""What the core exports. A graph comes in by `inbox`, and lists go out by `outbox`."""

from bots.search.core.cells import Wide, ints
from bots.search.core.codes import OPEN, PROVED, VERDICT_BITS, YES
from bots.search.core.cuts import cut_counts, cut_indexes, is_repeated, list_cuts
from bots.search.core.graph import cancel_pairs, count_arms, cut, is_noose, sizes, slack_of, strands
from bots.search.core.key import identify
from bots.search.core.likelihood import take_likeliest, weigh_values
from bots.search.core.network import estimate, last_layer, rows, second_layer, third_layer
from bots.search.core.nimstring import MAX_TANGLE, allow, is_lost, unspent
from bots.search.core.playout import worth_of_control
from bots.search.core.proof import (
    be_guided,
    begin,
    conclude,
    go_on,
    keys,
    known,
    take_nodes,
    verdict_on,
)
from bots.search.core.questions import count_questions, forget_questions, fullness, odds, visits
from bots.search.core.regions import split, tangles
from bots.search.core.strand import LONG, MAX_STRANDS, length_of, target_against
from bots.search.core.transposition_table import count_entries, high_of, keep, limit_table, low_of
from bots.search.core.tree import deepen, odds_of, question_of, set_manner, take_spent

__all__ = [
    "ask",
    "ask_nimstring",
    "ask_on",
    "be_guided",
    "bounds",
    "count_entries",
    "count_questions",
    "forget_questions",
    "fullness",
    "inbox",
    "last_layer",
    "likeliest_cut",
    "limit_table",
    "list_replies",
    "list_rests",
    "look_ahead",
    "outbox",
    "play_out",
    "record",
    "record_ranked",
    "rows",
    "second_layer",
    "set_manner",
    "size_up",
    "tangle",
    "third_layer",
]

inbox = ints(MAX_STRANDS)
outbox = ints(MAX_STRANDS * (MAX_STRANDS + 8))
written = 0


def ask(size: int, target: int, allowance: int) -> int:
    """Begins a search, in place of any other."""
    _receive(size)
    cancel_pairs(0)
    begin(target)
    return ask_on(allowance)


def ask_on(allowance: int) -> int:
    verdict = go_on(allowance)
    return take_nodes() << VERDICT_BITS | verdict


def ask_nimstring(size: int, heap: int, allowance: int) -> int:
    """Whether the mover loses it, beside a heap of Nim. The answer is coded as that of `ask`."""
    if tangle(size) > MAX_TANGLE:
        return allowance << VERDICT_BITS | OPEN
    allow(allowance)
    verdict = is_lost(0, heap)
    return (allowance - unspent()) << VERDICT_BITS | verdict


def tangle(size: int) -> int:
    _receive(size)
    split(0)
    return tangles[0]


def play_out(size: int, playouts: int) -> int:
    _receive(size)
    return worth_of_control(playouts)


def bounds(size: int) -> int:
    """Writes the least and the most that the value can be. Like each list, gives its length."""
    _look_up(size, 0)
    _write(low_of(known[0]))
    _write(high_of(known[0]))
    return written


def size_up(size: int, target: int) -> int:
    _write_question(0, target, _look_up(size, target))
    return written


def record(size: int, target: int, verdict: int) -> None:
    """Keeps a proof that was found outside this search."""
    if _look_up(size, target) == OPEN:
        conclude(0, target, verdict)


def record_ranked(size: int, rank: int) -> int:
    """Keeps and gives a value from the book: the one that the network puts in that place."""
    _receive(size)
    cancel_pairs(0)
    lowest = weigh_values(0)
    for _ in range(rank):
        take_likeliest()
    value = lowest + 2 * take_likeliest()
    keep(identify(0), sizes[0], value, value)
    return value


def list_rests(size: int) -> int:
    """For each different strand but a noose: itself, and the graph that cutting it leaves."""
    _receive(size)
    for index in range(size):
        count_arms(0)
        if not (is_repeated(0, index) or is_noose(inbox[index])):
            cut(0, index)
            cancel_pairs(1)
            _write(inbox[index])
            _write_graph(1)
    return written


def list_replies(size: int, target: int) -> int:
    """For each short cut worth trying, the question that it leaves the opponent."""
    _look_up(size, target)
    list_cuts(0, target)
    for index in cut_indexes[0][: cut_counts[0]]:
        given = length_of(strands[0][index])
        if given < LONG:
            cut(0, index)
            against = target_against(target, given)
            _write_question(1, against, verdict_on(1, against))
    return written


def look_ahead(size: int, target: int, allowance: int) -> int:
    """Grows the tree under a question. Writes its odds, its visits and the nodes spent."""
    _receive(size)
    cancel_pairs(0)
    question = question_of(0, target)
    deepen(question, target, allowance)
    _write(odds[question])
    _write(visits[question])
    _write(take_spent())
    return written


def likeliest_cut(size: int, target: int) -> int:
    """The index of the short strand that the tree thinks best, or −1 if there is none."""
    _receive(size)
    chosen, least = -1, PROVED + 1
    for index in range(size):
        given = length_of(inbox[index])
        if given < LONG:
            cut(0, index)
            cancel_pairs(1)
            against = odds_of(1, target_against(target, given)) + given
            if against < least:
                chosen, least = index, against
    return chosen


def _write_question(graph: int, target: int, verdict: int) -> None:
    key: Wide = keys[graph]
    _write(int(key >> 32))
    _write(int(key & 0x7FFFFFFF))
    _write(target)
    _write(estimate(graph, target) if verdict == OPEN else PROVED if verdict == YES else -PROVED)
    _write(slack_of(graph))
    _write_graph(graph)


def _look_up(size: int, target: int) -> int:
    _receive(size)
    cancel_pairs(0)
    return verdict_on(0, target)


def _receive(size: int) -> None:
    global written
    sizes[0], written = size, 0
    for index in range(size):
        strands[0][index] = inbox[index]


def _write_graph(graph: int) -> None:
    _write(sizes[graph])
    for strand in strands[graph][: sizes[graph]]:
        _write(strand)


def _write(number: int) -> None:
    global written
    outbox[written] = number
    written += 1
