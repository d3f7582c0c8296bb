"""Endgame theory: which strands are worth cutting, and what cutting one asks of the rest.

A *value* is the boxes that the mover gets from here on, less the opponent's. It has the parity
of the boxes left, so "less than t" is "at most t − 2", and targets move in steps of two.
"""

from bots.counting import count
from bots.search.graph import BOX, CLOSED, JOINTS, LENGTH_SHIFT, Graph, Strand

LONG = 3 * BOX


def price_of(strand: Strand) -> int:
    """The boxes that the taker of a strand hands back to keep control; 0 if that is impossible."""
    if strand < LONG:
        return 0
    return 4 if strand & (JOINTS | CLOSED) == CLOSED else 2


def target_against(target: int, given: int) -> int:
    """What the opponent, having taken the boxes given, must reach to deny the mover a target."""
    return 2 - target - given


def is_noose(graph: Graph, strand: Strand) -> bool:
    """Whether a strand is a loop on a single stem. Cutting the stem is always as good."""
    joint = strand & JOINTS
    if not (strand & CLOSED and joint):
        return False
    return sum(2 if arm & CLOSED else 1 for arm in graph if arm & joint) == 3


def candidates(graph: Graph, target: int) -> list[Strand]:
    """The strands that might reach the target, shortest first, leaving out any that another beats.

    Of finished strands with the same price, only the shortest is kept. Short chains do not stand
    for long ones: while joints remain, it can pay to open a long chain and save a short one.
    Opening a long strand loses at least its length less its price, whatever the rest is worth.
    """
    strands = []
    finished = set()
    previous = 0
    for strand in graph:
        if strand == previous:
            continue
        previous = strand
        if not strand & JOINTS:
            price = price_of(strand)
            if price in finished:
                continue
            finished.add(price)
        if strand < LONG or (
            price_of(strand) - (strand >> LENGTH_SHIFT) >= target and not is_noose(graph, strand)
        ):
            strands.append(strand)
    return strands


def counted_value(graph: Graph) -> int:
    """The value of a graph without joints."""
    chains = [strand >> LENGTH_SHIFT for strand in graph if not strand & CLOSED]
    loops = [strand >> LENGTH_SHIFT for strand in graph if strand & CLOSED]
    return count(chains, loops)[0]
