"""The one door to the search, for the worker, the command line and the coach.

Every method returns steps: a generator that pauses every few milliseconds, and that may be closed
at any pause without harm to the tables.
"""

from time import monotonic

from bots.chains import Layout
from bots.dice import Dice
from bots.levels import level_named
from bots.master import SEARCHED_SAFE_LINES
from bots.search.analysis import Value, value_of, value_of_line
from bots.search.choice import hard_move, master_move
from bots.search.lookahead import Lookahead
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps
from bots.search.turn import Move, Turn
from rules.position import Position

PONDER_NODES = 60_000
COACH_NODES = 200_000

# The clock is read only at pauses, so the search stops a little short of its time.
TIME_USED = 0.97


class Thinker:
    """Keeps its tables from one thought to the next."""

    def __init__(self) -> None:
        self._solver = Solver()
        self._lookahead = Lookahead(self._solver)

    @property
    def nodes(self) -> int:
        return self._solver.nodes

    def choose(
        self,
        level_name: str,
        position: Position,
        dice: Dice,
        seconds: float,
        nodes: int | None = None,
    ) -> Steps[list[int]]:
        """One or more lines to draw in order, all within this turn.

        Only Master heeds `seconds`, or `nodes` in its place where the choice must be repeatable.
        """
        if position.is_over:
            raise ValueError("the game is over")
        spent = _clock(seconds) if nodes is None else self._solver.allowance(nodes)
        level = level_named(level_name)
        line = level.plain_line(position, dice)
        if line is not None:
            return [line]
        turn = Turn(position)
        turn.moves.sort(key=lambda move: (move.given, dice.below(1000)))
        move: Move | None
        if level.timed:
            move = yield from master_move(self._solver, self._lookahead, turn, spent)
        else:
            move = yield from hard_move(self._solver, turn)
        return move.lines(dice) if move else [level.counted_line(position, dice)]

    def ponder(self, position: Position, nodes: int = PONDER_NODES) -> Steps[None]:
        """Grows Master's tree along the likely moves of the opponent, who is to move."""
        if len(Layout(position.board, position.drawn).safe_lines()) <= SEARCHED_SAFE_LINES:
            yield from self._lookahead.rank(Turn(position), self._solver.allowance(nodes))

    def value(self, position: Position, nodes: int = COACH_NODES) -> Steps[Value]:
        return value_of(self._solver, position, self._solver.allowance(nodes))

    def line_values(self, position: Position, nodes: int = COACH_NODES) -> Steps[dict[int, Value]]:
        """The value to the mover of each free line. The lines share the nodes."""
        spent = self._solver.allowance(nodes)
        values = {}
        for line in position.free_lines:
            values[line] = yield from value_of_line(self._solver, position, line, spent)
            yield
        return values


def _clock(seconds: float) -> Budget:
    deadline = monotonic() + TIME_USED * seconds
    return lambda: monotonic() >= deadline
