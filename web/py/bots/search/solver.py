"""The exact search. It asks one question: can the mover reach this target?"""

from collections import defaultdict
from math import inf

from bots.search.book import Book, shipped_book
from bots.search.endgame import LONG, candidates, counted_value, price_of, target_against
from bots.search.graph import LENGTH_SHIFT, Graph, Strand, cut, size_of
from bots.search.network import shipped_network
from bots.search.steps import Budget, Steps
from bots.search.table import Table

TABLE_CAP = 250_000
NODES_BETWEEN_PAUSES = 64

# From this many strands, a wrong first try costs more than asking the network about every cut.
GUIDED_STRANDS = 18


class Solver:
    """Its table holds only what is proved, so a search may be dropped at any pause.

    `nodes` counts the graphs searched and the graphs shown to the network.
    """

    def __init__(self, table_cap: int = TABLE_CAP, book: Book | None = None) -> None:
        self.nodes = 0
        self.table: Table[Graph, tuple[int, int]] = Table(table_cap)
        self._book = shipped_book() if book is None else book
        self._network = shipped_network()
        self._next_pause = 0
        self._failure_rate: defaultdict[Strand, float] = defaultdict(float)

    def allowance(self, nodes: int) -> Budget:
        limit = self.nodes + nodes
        return lambda: self.nodes >= limit

    def reaches(self, graph: Graph, target: int) -> Steps[bool]:
        """Whether the value is at least the target, which has the parity of the boxes left."""
        low, high = self.bounds(graph)
        if not low < target <= high:
            return target <= low
        self.nodes += 1
        if self.nodes >= self._next_pause:
            self._next_pause = self.nodes + NODES_BETWEEN_PAUSES
            self.table.trim()
            yield
        shelf, failure_rate = self.table.shelves[len(graph)], self._failure_rate
        for strand in self._likeliest_first(graph, target):
            given, rest = strand >> LENGTH_SHIFT, cut(graph, strand)
            if (yield from self.gift_reaches(given, price_of(strand), rest, target)):
                failure_rate[strand] *= 0.9
                shelf[graph] = target, high
                return True
            failure_rate[strand] += 0.03 * (1 - failure_rate[strand])
        shelf[graph] = low, target - 2
        return False

    def gift_reaches(self, given: int, price: int, rest: Graph, target: int) -> Steps[bool]:
        """Whether giving boxes away reaches the target, be they all taken or some handed back."""
        if (yield from self.reaches(rest, target_against(target, given))):
            return False
        return not price or (yield from self.reaches(rest, target + given - 2 * price))

    def bounds(self, graph: Graph) -> tuple[int, int]:
        """The least and the most that the value can be, on what is known so far."""
        shelf = self.table.shelves[len(graph)]
        known = shelf.get(graph) or self._book.get(graph)
        if known is None:
            boxes, joints = size_of(graph)
            if joints:
                return -boxes, boxes
            value = counted_value(graph)
            known = shelf[graph] = value, value
        return known

    def log_odds(self, graph: Graph, target: int) -> float:
        """Of reaching the target: infinite if that is proved, or else the network's guess."""
        low, high = self.bounds(graph)
        if not low < target <= high:
            return inf if target <= low else -inf
        self.nodes += 1
        return self._network.log_odds(graph, target)

    def record_reached(self, graph: Graph, target: int) -> None:
        """Keeps a proof that was found outside this search."""
        low, high = self.bounds(graph)
        self.table.shelves[len(graph)][graph] = max(low, target), high
        self.table.trim()

    def _likeliest_first(self, graph: Graph, target: int) -> list[Strand]:
        strands = candidates(graph, target)
        if len(graph) < GUIDED_STRANDS:
            rate = self._failure_rate
            return sorted(strands, key=lambda strand: (strand >> LENGTH_SHIFT) + rate[strand])
        return sorted(strands, key=lambda strand: self._odds_against(graph, strand, target))

    def _odds_against(self, graph: Graph, strand: Strand, target: int) -> float:
        if strand >= LONG:
            return inf
        return self.log_odds(cut(graph, strand), target_against(target, strand >> LENGTH_SHIFT))
