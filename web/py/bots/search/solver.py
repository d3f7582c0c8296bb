"""The exact search as Python sees it: questions for the core, in steps."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from bots.search.core.codes import MAX_QUESTIONS, NO, OPEN, PROVED, UNIT_BITS, VERDICT_BITS, YES
from bots.search.core.strand import length_of, price_of, target_against, target_when_handed_back
from bots.search.graph import Graph
from bots.search.opening_book import OpeningBook
from bots.search.steps import Budget, Steps

# A question's key, target, log odds, slack and graph. The odds are infinite once proved.
Estimate: TypeAlias = tuple[tuple[int, ...], int, float, int, Graph]


class Core(Protocol):
    """One copy of `core/exports.py`, compiled or not, with a table of its own."""

    def call(self, name: str, *arguments: int) -> int: ...

    def send(self, numbers: Sequence[int]) -> None: ...

    def receive(self, count: int) -> list[int]: ...


TABLE_CAP = 1 << 22
NODES_BETWEEN_PAUSES = 2000
LONGEST_STRIDE = 1 << 24
# A call of the core costs about as much time as this many nodes.
NODES_A_CALL = 50
INFINITY = float("inf")


class Cut:
    """Opening a strand: the boxes given, the price of handing them back, and what is left."""

    def __init__(self, strand: int, rest: Graph) -> None:
        self.strand = strand
        self.given = length_of(strand)
        self.price = price_of(strand)
        self.rest = rest


class Entries:
    """The table, for programs that want to know how full it is."""

    def __init__(self, core: Core, cap: int) -> None:
        self.cap = cap
        self._core = core

    def __len__(self) -> int:
        return self._core.call("count_entries")


class EstimateTree:
    """The core's tree of estimates, which holds up to `cap` questions."""

    def __init__(self, core: Core, cap: int) -> None:
        self._core = core
        self._cap = min(cap, MAX_QUESTIONS)
        core.call("forget_questions", self._cap)

    def __len__(self) -> int:
        return self._core.call("count_questions")

    def prepare(self, curiosity: float, solved_slack: int) -> None:
        """For a search. What it has proved stays in the table, whatever the tree forgets."""
        self._core.call("set_manner", int(curiosity * (1 << UNIT_BITS)), solved_slack)
        if self._core.call("fullness") > self._cap // 2:
            self._core.call("forget_questions", self._cap)


class Solver:
    """Its table holds only what is proved, so a search may be dropped at any pause.

    `nodes` counts the graphs searched and the graphs shown to the network. Kotha itself gives
    no `book` of bounds that are known beforehand, and asks for no `bounds`; other programs may.
    """

    def __init__(
        self,
        table_cap: int = TABLE_CAP,
        book: Mapping[tuple[int, ...], tuple[int, int]] | None = None,
        core: Core | None = None,
    ) -> None:
        self.nodes = 0
        self.opening_book: OpeningBook | None = None
        self._core = core or native_core(is_guided=True)
        self.table = Entries(self._core, table_cap)
        self._book = {} if book is None else book
        self._calls = self._next_pause = self._limit = 0
        slots = 2
        while 2 * slots <= min(table_cap, TABLE_CAP):
            slots *= 2
        self._core.call("limit_table", slots)
        for graph, (low, high) in self._book.items():
            self._call("record", graph, low, YES)
            self._call("record", graph, high + 2, NO)

    def allowance(self, nodes: int) -> Budget:
        """A budget. The search pauses at the end of the latest one, so as not to overrun it."""
        limit = self._limit = self.nodes + nodes
        return lambda: self.nodes >= limit

    def reaches(self, graph: Graph, target: int) -> Steps[bool]:
        """Whether the value is at least the target, which has the parity of the boxes left."""
        own_call, stride = -1, NODES_BETWEEN_PAUSES
        while True:
            if own_call not in (-1, self._calls):
                # Another search has used the core's stack, so this one must begin again. Its
                # steps grow, or the two might undo each other's work for ever.
                stride = min(2 * stride, LONGEST_STRIDE)
            left = self._limit - self.nodes
            allowance = left if 0 < left < stride else stride
            if own_call == self._calls:
                answer = self._core.call("ask_on", allowance)
            else:
                answer = self._call("ask", graph, target, allowance)
                own_call = self._calls
            spent, verdict = divmod(answer, 1 << VERDICT_BITS)
            self.nodes += spent
            effort = self.nodes + NODES_A_CALL * self._calls
            if verdict == OPEN or effort >= self._next_pause:
                self._next_pause = effort + NODES_BETWEEN_PAUSES
                yield
            if verdict != OPEN:
                return verdict == YES

    def gift_reaches(self, given: int, price: int, rest: Graph, target: int) -> Steps[bool]:
        """Whether giving boxes away reaches the target, be they all taken or some handed back."""
        if (yield from self.reaches(rest, target_against(target, given))):
            return False
        kept = target_when_handed_back(target, given, price)
        return not price or (yield from self.reaches(rest, kept))

    def loses_control(self, graph: Graph, heap: int = 0) -> Steps[bool]:
        """Whether the mover loses at Nimstring, with a heap of Nim beside the graph."""
        while True:
            answer = self._call("ask_nimstring", graph, heap, NODES_BETWEEN_PAUSES)
            spent, verdict = divmod(answer, 1 << VERDICT_BITS)
            self.nodes += spent
            yield
            if verdict != OPEN:
                return verdict == YES

    def tangle(self, graph: Graph) -> int:
        """The short strands in its largest region: how hard `loses_control` will find it."""
        return self._call("tangle", graph)

    def worth_of_control(self, graph: Graph, playouts: int) -> float:
        """An estimate of the margin that it brings, from random games."""
        self.nodes += playouts * len(graph) >> 3
        return self._call("play_out", graph, playouts) / playouts

    def bounds(self, graph: Graph) -> tuple[int, int]:
        """The least and the most that the value can be, on what is known so far."""
        from bots.search.book import counted_value

        value = counted_value(_for_the_core(graph))
        if value is not None:
            return value, value
        low, high = self._core.receive(self._call("bounds", graph))
        return self._book.get(tuple(graph), (low, high))

    def log_odds(self, graph: Graph, target: int) -> float:
        """Of reaching the target: infinite if that is proved, or else the network's estimate."""
        return self.size_up(graph, target)[2]

    def record_reached(self, graph: Graph, target: int) -> None:
        """Keeps a proof that another program has found."""
        self._call("record", graph, target, YES)

    def record_ranked(self, graph: Graph, rank: int) -> int:
        """Keeps and gives the value that the opening book has as that rank."""
        return self._call("record_ranked", graph, rank)

    def cuts(self, graph: Graph) -> list[Cut]:
        """One for each different strand, but none for a loop on a single stem."""
        numbers, cuts, at = self._core.receive(self._call("list_rests", graph)), [], 0
        while at < len(numbers):
            end = at + 2 + numbers[at + 1]
            cuts.append(Cut(numbers[at], numbers[at + 2 : end]))
            at = end
        return cuts

    def size_up(self, graph: Graph, target: int) -> Estimate:
        return self._estimates(self._call("size_up", graph, target))[0]

    def replies(self, graph: Graph, target: int) -> list[Estimate]:
        """What each short cut that is worth trying leaves the opponent to ask."""
        return self._estimates(self._call("list_replies", graph, target))

    def new_tree(self, cap: int) -> EstimateTree:
        """In place of any other."""
        return EstimateTree(self._core, cap)

    def look_ahead(self, graph: Graph, target: int, nodes: int) -> tuple[float, int]:
        """Grows the core's tree under a question, and gives its log odds and its visits."""
        odds, visits, spent = self._core.receive(self._call("look_ahead", graph, target, nodes))
        self.nodes += spent
        return _log_odds(odds), visits

    def likeliest_cut(self, graph: Graph, target: int) -> int | None:
        """The index of the short strand that the tree thinks best."""
        index = self._call("likeliest_cut", graph, target)
        return None if index < 0 else index

    def _estimates(self, count: int) -> list[Estimate]:
        numbers, at = self._core.receive(count), 0
        estimates: list[Estimate] = []
        while at < count:
            upper, lower, target, odds, slack, size = numbers[at : at + 6]
            at += 6 + size
            self.nodes += -PROVED < odds < PROVED
            key, graph = (upper, lower, target), numbers[at - size : at]
            estimates.append((key, target, _log_odds(odds), slack, graph))
        return estimates

    def _call(self, name: str, graph: Graph, *arguments: int) -> int:
        self._calls += 1
        self._core.send(_for_the_core(graph))
        return self._core.call(name, len(graph), *arguments)


def _log_odds(units: int) -> float:
    return units / (1 << UNIT_BITS) if -PROVED < units < PROVED else units * INFINITY


def _for_the_core(graph: Graph) -> Graph:
    if type(graph) is not tuple:
        return graph
    from bots.search.book import graph_from_book

    return graph_from_book(graph)


def native_core(is_guided: bool) -> Core:
    """For the command line and the tests. A worker brings its own."""
    from bots.search.native import shipped_core

    return shipped_core(is_guided)


def native_book() -> OpeningBook:
    from bots.search.native import shipped_book

    return shipped_book()
