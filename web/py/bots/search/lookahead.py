"""Master's sight before the end can be seen: a best-first search on the network's estimates.

It grows a tree along the lines that look best for both sides, and hands each graph that has
become small enough to the solver. Estimates thus turn into proofs from the leaves up.
"""

from math import exp, expm1, inf, isinf, log, log1p
from operator import attrgetter

from bots.search.core.strand import target_against
from bots.search.graph import Graph
from bots.search.solver import Estimate, Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Move, Turn

TREE_CAP = 100_000
SOLVED_SLACK = 12

# In log odds. Cuts are not independent chances, so their combined odds are marked down.
BOLDNESS = 1.3
MARKDOWN = 0.5
CURIOSITY = 0.5
SUREST_ESTIMATE = 30.0


class Question:
    """Can the mover in `graph` reach `target`? `odds` are log odds, and infinite once proved."""

    __slots__ = ("appeal", "doubt", "graph", "odds", "replies", "slack", "target", "visits")

    def __init__(self, graph: Graph, target: int, odds: float, slack: int) -> None:
        self.graph = graph
        self.slack = slack
        self.target = target
        self.replies: list[Question] | None = None
        self.visits = 0
        self.believe(odds)

    def believe(self, odds: float) -> None:
        self.odds = odds if isinf(odds) else max(-SUREST_ESTIMATE, min(odds, SUREST_ESTIMATE))
        # For the player who moves here: −log of the chance that this fails, and its claim on time.
        self.doubt = log1p(exp(-self.odds))
        self.appeal = -self.odds - CURIOSITY * log1p(self.visits)


class Prospect:
    """A move, and the opponent's chances of stopping each result that matters after it."""

    def __init__(self, move: Move, questions: list[Question]) -> None:
        self.move = move
        self.questions = questions

    def points(self) -> float:
        """The results that the move is expected to secure: the win, and where possible the draw."""
        return sum(1 / (1 + exp(question.odds)) for question in self.questions)

    def proved_points(self) -> int:
        return sum(question.odds == -inf for question in self.questions)

    def possible_points(self) -> int:
        return sum(question.odds < inf for question in self.questions)

    def appeal(self) -> float:
        share = min(max(self.points() / len(self.questions), 1e-12), 1 - 1e-12)
        visits = sum(question.visits for question in self.questions)
        return log(share / (1 - share)) - CURIOSITY * log1p(visits) / len(self.questions)


class Lookahead:
    def __init__(self, solver: Solver, tree_cap: int = TREE_CAP) -> None:
        self._solver = solver
        self._cap = tree_cap
        self.tree: dict[tuple[int, ...], Question] = {}

    def rank(self, turn: Turn, moves: list[Move], spent: Budget) -> Steps[tuple[list[Move], bool]]:
        """The moves that open no long strand, best first, and whether the first is proved best."""
        self._make_room(turn.graph)
        prospects = []
        for move in moves:
            if not move.price:
                against = (
                    target_against(target - move.taken, move.given) for target in turn.targets
                )
                estimates = [self._solver.size_up(move.rest, one) for one in against]
                prospects.append(Prospect(move, list(map(self._ask, estimates))))
        yield
        settled = yield from until(spent, self._settle(prospects))
        prospects.sort(key=lambda one: (one.points(), one.proved_points()), reverse=True)
        return [prospect.move for prospect in prospects], bool(settled)

    def _settle(self, prospects: list[Prospect]) -> Steps[bool]:
        """Deepens the prospects that might beat what is proved, until none is left."""
        while True:
            assured = max(map(Prospect.proved_points, prospects), default=0)
            hopeful = [prospect for prospect in prospects if prospect.possible_points() > assured]
            if not hopeful:
                return True
            questions = max(hopeful, key=Prospect.appeal).questions
            yield from self._deepen(min(questions, key=lambda question: abs(question.odds)))
            yield

    def _deepen(self, question: Question) -> Steps[None]:
        """Follows the most appealing replies to a leaf, grows it, and revises the way back."""
        graph, target = question.graph, question.target
        question.visits += 1
        if question.replies:
            reply = max(question.replies, key=attrgetter("appeal"))
            if not isinf(reply.odds):
                yield from self._deepen(reply)
        elif question.slack > SOLVED_SLACK and len(self.tree) < self._cap:
            question.replies = list(map(self._ask, self._solver.replies(graph, target)))
        doubt = sum(map(attrgetter("doubt"), question.replies or ()))
        if doubt == inf:
            self._solver.record_reached(graph, target)
            question.believe(inf)
        elif doubt:
            question.believe(log(expm1(min(doubt, SUREST_ESTIMATE))) - MARKDOWN)
        else:
            # The graph is small, or every short cut fails and only the long ones are left to try.
            question.believe(inf if (yield from self._solver.reaches(graph, target)) else -inf)

    def _ask(self, estimate: Estimate) -> Question:
        key, target, odds, slack, graph = estimate
        question = self.tree.get(key)
        if question is None:
            question = self.tree[key] = Question(graph, target, BOLDNESS * odds, slack)
        return question

    def _make_room(self, graph: Graph) -> None:
        """Forgets the graphs too large to recur, and then all if half of the tree is not free."""
        if len(self.tree) > self._cap // 2:
            kept = {key: one for key, one in self.tree.items() if len(one.graph) < len(graph)}
            self.tree = kept if len(kept) <= self._cap // 2 else {}
