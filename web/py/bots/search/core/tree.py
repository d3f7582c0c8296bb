"""A best-first search on the network's estimates.

It grows a tree along the cuts that look best for both sides, and hands each graph that has become
small enough to the exact search. Estimates thus turn into proofs from the leaves up.
"""

from math import exp, log1p

from bots.search.core.cells import shorts
from bots.search.core.codes import NO, OPEN, PROVED, UNIT_BITS, YES
from bots.search.core.cuts import cut_counts, cut_indexes, list_cuts
from bots.search.core.graph import cut, sizes, slack_of, strands
from bots.search.core.network import estimate
from bots.search.core.proof import begin, conclude, go_on, keys, take_nodes, verdict_on
from bots.search.core.questions import (
    NO_REPLY,
    claim,
    count_cuts,
    cut_strands,
    first_cuts,
    has_room,
    keep_graph,
    odds,
    question_keys,
    recall_graph,
    replies,
    slot_for,
    visits,
)
from bots.search.core.strand import LONG, length_of, target_against

UNIT = 1 << UNIT_BITS
# In log odds. Cuts are not independent chances, so their combined odds are marked down.
BOLDNESS = round(1.3 * UNIT)
MARKDOWN = UNIT // 2
SUREST_ESTIMATE = 30 * UNIT
# A proof that takes longer is taken up again at a later visit, from what the table has kept.
PROOF_NODES = 2000
LOGS = shorts(round(UNIT * log1p(number)) for number in range(1024))
SOFTPLUS = shorts(round(UNIT * log1p(exp(-gap / UNIT))) for gap in range(7 * UNIT))

curiosity = solved_slack = spent = 0
# The slot of the question that `odds_of` last looked for.
latest = 0


def set_manner(new_curiosity: int, new_solved_slack: int) -> None:
    global curiosity, solved_slack
    curiosity, solved_slack = new_curiosity, new_solved_slack


def take_spent() -> int:
    global spent
    nodes, spent = spent, 0
    return nodes


def question_of(graph: int, target: int) -> int:
    belief = odds_of(graph, target)
    if question_keys[latest] == 0:
        claim(latest)
    odds[latest] = belief
    return latest


def odds_of(graph: int, target: int) -> int:
    """As the table has proved them, or as the tree or the network has them."""
    global latest, spent
    verdict = verdict_on(graph, target)
    latest = slot_for(keys[graph], target)
    if verdict != OPEN:
        return PROVED if verdict == YES else -PROVED
    if question_keys[latest] != 0:
        return odds[latest]
    spent += 1
    return _bounded(estimate(graph, target) * BOLDNESS >> UNIT_BITS)


def deepen(question: int, target: int, allowance: int) -> None:
    """Graph 0 is the question's."""
    global spent
    while spent < allowance and -PROVED < odds[question] < PROVED:
        # A visit may find nothing new, and still takes time.
        spent += 1
        _visit(question, target)
        if first_cuts[question] == 0:
            break


def _visit(question: int, target: int) -> None:
    """Follows the most appealing replies to a leaf, grows or proves it, and revises the way back.

    Graph 0 is the question's, if that is a leaf.
    """
    visits[question] += 1
    if first_cuts[question]:
        index = _most_appealing(question)
        if index != NO_REPLY:
            _visit_reply(question, target, index)
    elif slack_of(0) > solved_slack and has_room():
        _grow(question, target)
    else:
        _prove(question, target)
        return
    _revise(question, target)


def _most_appealing(question: int) -> int:
    chosen, most = NO_REPLY, -PROVED
    for index in range(count_cuts(question)):
        reply = replies[first_cuts[question] + index]
        if reply != NO_REPLY and odds[reply] < PROVED:
            appeal = -odds[reply] - (curiosity * _log(visits[reply]) >> UNIT_BITS)
            if appeal > most:
                chosen, most = index, appeal
    return chosen


def _visit_reply(question: int, target: int, index: int) -> None:
    reply = replies[first_cuts[question] + index]
    given = length_of(cut_strands[first_cuts[question] + index])
    if odds[reply] == -PROVED:
        return
    if first_cuts[reply] == 0:
        recall_graph(question)
        cut(0, index)
        sizes[0] = sizes[1]
        for place in range(sizes[0]):
            strands[0][place] = strands[1][place]
    _visit(reply, target_against(target, given))


def _grow(question: int, target: int) -> None:
    keep_graph(question)
    list_cuts(0, target)
    for index in cut_indexes[0][: cut_counts[0]]:
        given = length_of(strands[0][index])
        if given < LONG:
            cut(0, index)
            replies[first_cuts[question] + index] = question_of(1, target_against(target, given))


def _revise(question: int, target: int) -> None:
    """The mover succeeds if any cut does."""
    either = best = -PROVED
    for reply in replies[first_cuts[question] : first_cuts[question] + count_cuts(question)]:
        if reply != NO_REPLY and odds[reply] < PROVED:
            one = -odds[reply]
            # Odds of a and of b make odds of a + b + ab.
            either = one if best == -PROVED else _sum(_sum(either, one), min(either + one, PROVED))
            best = max(best, one)
    if best == PROVED:
        odds[question] = PROVED
        recall_graph(question)
        if verdict_on(0, target) == OPEN:
            conclude(0, target, YES)
    elif best > -PROVED:
        odds[question] = _bounded(either) - MARKDOWN
    else:
        # Every short cut fails, and only the long ones are left to try.
        recall_graph(question)
        _prove(question, target)


def _prove(question: int, target: int) -> None:
    global spent
    begin(target)
    verdict = go_on(PROOF_NODES)
    spent += take_nodes()
    if verdict != OPEN:
        odds[question] = -PROVED if verdict == NO else PROVED


def _sum(one: int, other: int) -> int:
    """Of two numbers that are given as their logs."""
    most, gap = max(one, other), max(one - other, other - one)
    return most + (SOFTPLUS[gap] if gap < 7 * UNIT else 0)


def _log(count: int) -> int:
    """Of one more than the count."""
    doublings = 0
    while count >= 1024:
        count, doublings = count >> 1, doublings + 1
    return LOGS[count] + doublings * LOGS[1]


def _bounded(estimate: int) -> int:
    return max(-SUREST_ESTIMATE, min(estimate, SUREST_ESTIMATE))
