"""The one door to the search, for the worker, the command line and the coach."""

from collections.abc import Callable
from time import monotonic

from bots.dice import Dice
from bots.levels import level_named
from bots.search.analysis import Value, value_of, value_of_line
from bots.search.proof import first_reaching, widest_margin
from bots.search.solver import Solver
from bots.search.steps import Steps, until
from bots.search.turn import Move, Turn
from rules.position import Position

HARD_NODES = 20_000
PONDER_NODES = 200_000
COACH_NODES = 200_000


class Thinker:
    """Keeps its tables from one thought to the next."""

    def __init__(self) -> None:
        self._solver = Solver()

    @property
    def nodes(self) -> int:
        return self._solver.nodes

    def choose(
        self, level_name: str, position: Position, dice: Dice, seconds: float
    ) -> Steps[list[int]]:
        """One or more lines to draw in order, all within this turn."""
        if position.is_over:
            raise ValueError("the game is over")
        deadline = monotonic() + seconds
        level = level_named(level_name)
        line = level.plain_line(position, dice)
        if line is not None:
            return [line]
        turn = Turn(position)
        turn.moves.sort(key=lambda move: (move.given, dice.below(1000)))
        if level.timed:
            move = yield from self._prove(turn, lambda: monotonic() > deadline)
        elif turn.has_safe_lines:
            move = yield from self._prove(turn, self._after(HARD_NODES))
        else:
            move = yield from widest_margin(self._solver, turn.moves, turn.to_win, lambda: False)
        return move.lines(dice) if move else [level.counted_line(position, dice)]

    def ponder(self, position: Position, nodes: int = PONDER_NODES) -> Steps[None]:
        """Fills the tables while the opponent is to move."""
        yield from self.line_values(position, nodes)

    def value(self, position: Position, nodes: int = COACH_NODES) -> Steps[Value]:
        return value_of(self._solver, position, self._after(nodes))

    def line_values(self, position: Position, nodes: int = COACH_NODES) -> Steps[dict[int, Value]]:
        spent = self._after(nodes)
        values = {}
        for line in position.free_lines:
            values[line] = yield from value_of_line(self._solver, position, line, spent)
            yield
        return values

    def _after(self, nodes: int) -> Callable[[], bool]:
        limit = self.nodes + nodes
        return lambda: self.nodes >= limit

    def _prove(self, turn: Turn, spent: Callable[[], bool]) -> Steps[Move | None]:
        thrifty = [move for move in turn.moves if not move.given or move.hands_back]
        for target in (turn.to_win, turn.to_hold):
            move = yield from until(spent, first_reaching(self._solver, turn.moves, target))
            if move:
                moves = thrifty if move in thrifty else turn.moves
                return (yield from widest_margin(self._solver, moves, target, spent)) or move
        return (yield from widest_margin(self._solver, thrifty or turn.moves, turn.to_hold, spent))
