"""Graphs as `kotha book` writes them, which other programs may hand to a `Solver`.

A strand there is a bit for each joint that it meets, CLOSED if it ends where it began, and BOX
times its length.
"""

from collections.abc import Sequence

from bots.counting import count
from bots.search.core.strand import RIM, RING, length_of, near_of, strand_of

PLACES = 25
CLOSED, BOX = 1 << PLACES, 2 << PLACES


def graph_from_book(written: tuple[int, ...]) -> list[int]:
    graph = []
    for strand in written:
        ends = [joint for joint in range(PLACES) if strand >> joint & 1]
        ends = (ends or [RING]) * 2 if strand & CLOSED else [*ends, RIM, RIM]
        graph.append(strand_of(ends[0], ends[1], strand // BOX))
    return graph


def counted_value(graph: Sequence[int]) -> int | None:
    """None while a joint is left."""
    chains, loops = ([length_of(s) for s in graph if near_of(s) == end] for end in (RIM, RING))
    return count(chains, loops)[0] if len(chains) + len(loops) == len(graph) else None
