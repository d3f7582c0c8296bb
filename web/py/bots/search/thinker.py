"""The one entry to the search, for the worker, the command line and the coach.

Every method returns steps: a generator that pauses every few milliseconds, and that may be closed
at any pause without harm to the tables.
"""

import time
from collections.abc import Callable

from bots.dice import Dice
from bots.levels import level_named
from bots.search.analysis import Value, line_reaching, turn_reaching, value_of, value_of_line
from bots.search.choice import OPENING_SLACK, book_move, hard_move, master_move, opening_move
from bots.search.control import control_turn
from bots.search.core.codes import MAX_QUESTIONS
from bots.search.estimates import Candidate, candidates, expected_play
from bots.search.first_lines import first_lines
from bots.search.graph import TooLargeError
from bots.search.lookahead import Lookahead
from bots.search.opening_book import OpeningBook
from bots.search.solver import TABLE_CAP, Core, Solver, native_book, native_core
from bots.search.steps import Budget, Steps
from bots.search.turn import Move, Turn
from rules.position import Position

PONDER_NODES = 600_000
COACH_NODES = 200_000
HARD_TABLE_CAP = 1 << 18

# The clock is read only at pauses, so the search stops a little short of its time.
TIME_USED = 0.97


class Thinker:
    """Keeps its tables from one thought to the next.

    A level with no network has a table of its own, so that it plays alike whatever the coach asks.
    """

    def __init__(self, new_core: Callable[[bool], Core] = native_core, thrift: int = 1) -> None:
        """Its table and its tree are `thrift` times smaller than the largest."""
        self._new_core = new_core
        self._thrift = thrift
        self._solvers: dict[bool, Solver] = {}
        self._tree: Lookahead | None = None

    @property
    def nodes(self) -> int:
        return sum(solver.nodes for solver in self._solvers.values())

    def open_book(self, book: OpeningBook | None) -> None:
        """Its cores must have the network that the book was packed for."""
        self._solver().opening_book = book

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
        level = level_named(level_name)
        spent = _clock(seconds) if level.timed and nodes is None else None
        line = level.plain_line(position, dice)
        if line is not None:
            return [line]
        if level.fights_for_control(position):
            spent = spent or self._solver().allowance(nodes or 0)
            return (yield from control_turn(self._solver(), position, dice, spent))
        try:
            turn, solver = Turn(position), self._solver(is_guided=level.uses_network)
        except TooLargeError:
            return [level.counted_line(position, dice)]
        moves = turn.moves(solver)
        draws = sorted((move.given, dice.below(1000), index) for index, move in enumerate(moves))
        moves = [moves[index] for _, _, index in draws]
        move: Move | None
        if level.uses_network:
            spent = spent or solver.allowance(level.nodes or nodes or 0)
            lookahead = self._lookahead()
            if level.timed and (known := turn.look_up(solver, moves)) is not None:
                move = yield from book_move(solver, lookahead, turn, moves, spent, known)
            elif level.timed and turn.slack > OPENING_SLACK and not turn.double_deal:
                move = yield from opening_move(solver, lookahead, turn, moves, spent)
            else:
                move = yield from master_move(solver, lookahead, turn, moves, spent)
        else:
            move = yield from hard_move(solver, turn, moves, level.nodes)
        return move.lines(dice) if move else [level.counted_line(position, dice)]

    def ponder(self, position: Position, nodes: int = PONDER_NODES) -> Steps[None]:
        """Grows Master's tree along the likely moves of the opponent, who is to move."""
        if level_named("master").fights_for_control(position):
            yield from first_lines(self._solver(), position, self._solver().allowance(nodes))
            return
        turn, solver = Turn(position), self._solver()
        if turn.slack <= OPENING_SLACK:
            moves = turn.moves(solver)
            turn.look_up(solver, moves)
            yield from self._lookahead().rank(turn, moves, solver.allowance(nodes))

    def value(self, position: Position, nodes: int = COACH_NODES) -> Steps[Value]:
        solver = self._solver()
        return value_of(solver, position, solver.allowance(nodes))

    def line_value(self, position: Position, line: int, nodes: int = COACH_NODES) -> Steps[Value]:
        solver = self._solver()
        return value_of_line(solver, position, line, solver.allowance(nodes))

    def line_values(self, position: Position, nodes: int = COACH_NODES) -> Steps[dict[int, Value]]:
        """The value to the mover of each free line. The lines share the nodes."""
        values, limit = {}, self.nodes + nodes
        for line in position.free_lines:
            values[line] = yield from self.line_value(position, line, limit - self.nodes)
            yield
        return values

    def line_reaching(
        self, position: Position, value: int, nodes: int = COACH_NODES
    ) -> Steps[int | None]:
        """A line that makes sure of a value which this thinker has just proved."""
        solver = self._solver()
        return line_reaching(solver, position, value, solver.allowance(nodes))

    def best_play(self, position: Position, nodes: int = COACH_NODES) -> Steps[list[int] | None]:
        """The lines from here to the end with both sides at their best, if that can be proved."""
        solver = self._solver()
        spent, lines = solver.allowance(nodes), []
        value, high = yield from value_of(solver, position, spent)
        if value != high:
            return None
        while not position.is_over:
            turn = yield from turn_reaching(solver, position, value, spent)
            if turn is None:
                return None
            for line in turn:
                closed = position.boxes_for(line)
                value, position = value - closed if closed else -value, position.play(line)
            lines += turn
            yield
        return lines

    def candidates(self, position: Position, nodes: int) -> Steps[list[Candidate]]:
        """The likeliest lines, best first. Asked again, it goes on from where it stopped."""
        solver = self._solver()
        return candidates(solver, self._lookahead(), position, solver.allowance(nodes))

    def expected_play(self, position: Position, candidate: Candidate) -> list[int]:
        """The next few turns as the latest `candidates` foresaw them, beginning with that one."""
        return expected_play(self._solver(), position, candidate)

    def _solver(self, is_guided: bool = True) -> Solver:
        if is_guided not in self._solvers:
            cap = TABLE_CAP // self._thrift if is_guided else HARD_TABLE_CAP
            self._solvers[is_guided] = Solver(cap, core=self._new_core(is_guided))
            if is_guided and self._new_core is native_core:
                self.open_book(native_book())
        return self._solvers[is_guided]

    def _lookahead(self) -> Lookahead:
        self._tree = self._tree or Lookahead(self._solver(), MAX_QUESTIONS // self._thrift)
        return self._tree


def _clock(seconds: float) -> Budget:
    deadline = time.monotonic() + TIME_USED * seconds
    return lambda: time.monotonic() >= deadline
