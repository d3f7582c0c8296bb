"""The exact search. It asks one question: can the mover reach this target?"""

from collections import defaultdict

from bots.search.endgame import candidates, counted_value, price_of
from bots.search.graph import LENGTH_SHIFT, Graph, Strand, cut, size_of
from bots.search.steps import Steps
from bots.search.table import Table

TABLE_CAP = 300_000
NODES_BETWEEN_PAUSES = 64


class Solver:
    """Its table holds only what is proved, so a search may be dropped at any pause."""

    def __init__(self, table_cap: int = TABLE_CAP) -> None:
        self.nodes = 0
        self.table: Table[tuple[int, int]] = Table(table_cap)
        self._failures: defaultdict[Strand, float] = defaultdict(float)

    def bounds(self, graph: Graph) -> tuple[int, int]:
        """The least and the most that the value can be, on what is known so far."""
        shelf = self.table.shelves[len(graph)]
        known = shelf.get(graph)
        if known is None:
            boxes, joints = size_of(graph)
            if joints:
                return -boxes, boxes
            value = counted_value(graph)
            known = shelf[graph] = value, value
        return known

    def reaches(self, graph: Graph, target: int) -> Steps[bool]:
        """Whether the value is at least the target, which has the parity of the boxes left."""
        low, high = self.bounds(graph)
        if not low < target <= high:
            return target <= low
        self.nodes += 1
        if self.nodes % NODES_BETWEEN_PAUSES == 0:
            self.table.trim()
            yield
        shelf = self.table.shelves[len(graph)]
        for strand in sorted(
            candidates(graph, target), key=lambda s: self._failures[s] + (s >> LENGTH_SHIFT)
        ):
            rest = cut(graph, strand)
            if (
                yield from self.gift_reaches(strand >> LENGTH_SHIFT, price_of(strand), rest, target)
            ):
                self._failures[strand] *= 0.9
                shelf[graph] = target, high
                return True
            self._failures[strand] += (1 - self._failures[strand]) * 0.03
        shelf[graph] = low, target - 2
        return False

    def gift_reaches(self, given: int, price: int, rest: Graph, target: int) -> Steps[bool]:
        """Whether giving boxes away reaches the target, be they all taken or some handed back."""
        if (yield from self.reaches(rest, 2 - target - given)):
            return False
        return not price or (yield from self.reaches(rest, target + given - 2 * price))
