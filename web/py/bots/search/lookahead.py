"""Sight before the end can be seen: shares the core's tree of estimates among a turn's moves."""

from math import exp, log

from bots.search.core.codes import MAX_QUESTIONS
from bots.search.core.strand import target_against
from bots.search.solver import INFINITY, NODES_BETWEEN_PAUSES, Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Move, Turn

# Graphs with no more slack than this are proved rather than estimated.
SOLVED_SLACK = 8
# In log odds: what a question's appeal loses for each e-fold of its visits.
CURIOSITY = 0.5
# A move's share of the nodes grows with those already spent, so that calls cost little.
FIRST_SHARE, MOST_SHARE, SHARES = 50, NODES_BETWEEN_PAUSES // 2, 100


class Prospect:
    """A move, and its log odds of securing each result that matters. A proof's are infinite."""

    def __init__(self, solver: Solver, move: Move, targets: list[int]) -> None:
        self.move = move
        self._solver = solver
        self._against = [target_against(one - move.taken, move.given) for one in targets]
        self.odds = [0.0] * len(targets)
        self.visits = [0] * len(targets)
        self.refresh()

    def refresh(self) -> None:
        """Other moves lead to some of the same graphs."""
        for index in range(len(self.odds)):
            self._look(index, 0)

    def deepen(self, nodes: int) -> None:
        """At the result that is most in doubt."""
        self._look(min(range(len(self.odds)), key=lambda index: abs(self.odds[index])), nodes)

    def _look(self, index: int, nodes: int) -> None:
        theirs, visits = self._solver.look_ahead(self.move.rest, self._against[index], nodes)
        self.odds[index], self.visits[index] = -theirs, visits
        # A *point* is the win, and where one is possible the draw.
        self.points = sum(1 / (1 + exp(-odds)) for odds in self.odds)
        self.proved_points = self.odds.count(INFINITY)
        self.possible_points = len(self.odds) - self.odds.count(-INFINITY)
        share = min(max(self.points / len(self.odds), 1e-12), 1 - 1e-12)
        boredom = CURIOSITY * log(1 + sum(self.visits)) / len(self.odds)
        self.appeal = log(share / (1 - share)) - boredom


class Lookahead:
    def __init__(
        self, solver: Solver, tree_cap: int = MAX_QUESTIONS, solved_slack: int = SOLVED_SLACK
    ) -> None:
        self.tree = solver.new_tree(tree_cap)
        self._solver = solver
        self._solved_slack = solved_slack

    def rank(
        self, turn: Turn, moves: list[Move], spent: Budget, targets: list[int] | None = None
    ) -> Steps[tuple[list[Move], bool]]:
        """The moves that open no long strand, best first, and whether the first is proved best."""
        prospects = self.prospects(moves, targets or turn.targets)
        yield
        settled = yield from self.settle(prospects, spent)
        return [prospect.move for prospect in prospects], settled

    def prospects(self, moves: list[Move], targets: list[int]) -> list[Prospect]:
        self.tree.prepare(CURIOSITY, self._solved_slack)
        return [Prospect(self._solver, move, targets) for move in moves if not move.price]

    def settle(self, prospects: list[Prospect], spent: Budget) -> Steps[bool]:
        """Sorts them best first, and says whether the first is proved best."""
        settled = yield from until(spent, self._deepen_the_hopeful(prospects))
        _sort_afresh(prospects)
        return bool(settled)

    def survey(self, prospects: list[Prospect], spent: Budget, count: int) -> Steps[None]:
        """Sorts them best first, having looked well at so many and not only at the best."""
        yield from until(spent, self._deepen_the_first(prospects, count))
        _sort_afresh(prospects)

    def _deepen_the_hopeful(self, prospects: list[Prospect]) -> Steps[bool]:
        """Those that might beat what is proved, until none is left."""
        start = self._solver.nodes
        while True:
            assured = max([0] + [prospect.proved_points for prospect in prospects])
            hopeful = [prospect for prospect in prospects if prospect.possible_points > assured]
            if not hopeful:
                return True
            max(hopeful, key=lambda prospect: prospect.appeal).deepen(self._share(start))
            yield

    def _deepen_the_first(self, prospects: list[Prospect], count: int) -> Steps[None]:
        start = self._solver.nodes
        while True:
            _sort(prospects)
            unproved = [one for one in prospects if one.proved_points < one.possible_points]
            first = [one for one in prospects[:count] if one in unproved]
            if not first:
                return
            min(first, key=lambda one: sum(one.visits)).deepen(2 * self._share(start))
            yield
            max(unproved, key=lambda one: one.appeal).deepen(2 * self._share(start))
            yield

    def _share(self, start: int) -> int:
        return min(FIRST_SHARE + (self._solver.nodes - start) // SHARES, MOST_SHARE)


def _sort_afresh(prospects: list[Prospect]) -> None:
    for prospect in prospects:
        prospect.refresh()
    _sort(prospects)


def _sort(prospects: list[Prospect]) -> None:
    """Equals keep their order, which MicroPython's own sort does not promise."""
    order = sorted((-one.points, -one.proved_points, at) for at, one in enumerate(prospects))
    prospects[:] = [prospects[at] for _, _, at in order]
