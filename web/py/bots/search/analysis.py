"""Values for the coach, which say how much of them is proved."""

from typing import NamedTuple

from bots.search.proof import first_reaching
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Turn
from rules.position import Position


class Value(NamedTuple):
    """Proved bounds on the boxes that the mover gets from here on, less the opponent's."""

    low: int
    high: int

    @property
    def proved(self) -> bool:
        return self.low == self.high


def value_of(solver: Solver, position: Position, spent: Budget) -> Steps[Value]:
    """Settles who wins first, so that the result may be known even if the margin is not."""
    turn = Turn(position)
    low, high = -turn.boxes, turn.boxes
    while low < high:
        target = min(max(turn.to_win, low + 2), high)
        reached = yield from until(spent, _any_reaches(solver, turn, target))
        if reached is None:
            break
        low, high = (target, high) if reached else (low, target - 2)
    return Value(low, high)


def value_of_line(solver: Solver, position: Position, line: int, spent: Budget) -> Steps[Value]:
    """The value to the mover of drawing a line, with any boxes that it closes."""
    board, drawn = position.board, position.drawn | 1 << line
    closed = len(board.closed_by(position.drawn, line))
    if closed:
        after = Position(board, drawn, position.mine + closed, position.theirs)
        low, high = yield from value_of(solver, after, spent)
        return Value(closed + low, closed + high)
    after = Position(board, drawn, position.theirs, position.mine)
    low, high = yield from value_of(solver, after, spent)
    return Value(-high, -low)


def _any_reaches(solver: Solver, turn: Turn, target: int) -> Steps[bool]:
    return (yield from first_reaching(solver, turn.moves, target)) is not None
