"""Values for the coach, which say how much of them is proved."""

from collections import namedtuple

from bots.search.core.strand import target_against
from bots.search.graph import TooLargeError
from bots.search.opening_book import BOARD
from bots.search.proof import first_reaching, reaches
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Move, Turn, boxes_left
from rules.position import Position

SECOND_LOOK_NODES = 200_000
# In the opening of 4×4, to refute each earlier move would take longer than all else in a review.
EARLY_SLACK = 15


class Value(namedtuple("Value", ("low", "high"))):
    """Proved bounds on the boxes that the mover gets from here on, less the opponent's."""

    @property
    def proved(self) -> bool:
        return bool(self.low == self.high)


def value_of(solver: Solver, position: Position, spent: Budget) -> Steps[Value]:
    """Settles who wins first, so that the result may be known even if the margin is not."""
    try:
        turn = Turn(position)
    except TooLargeError:
        boxes = boxes_left(position)
        return Value(-boxes, boxes)
    turn.look_up(solver)
    low, high = -turn.boxes, turn.boxes
    while low < high:
        target = min(max(turn.to_win, low + 2), high)
        reached = yield from until(spent, _any_reaches(solver, turn, target))
        if reached is None:
            break
        low, high = (target, high) if reached else (low, target - 2)
        yield
    return Value(low, high)


def value_of_line(solver: Solver, position: Position, line: int, spent: Budget) -> Steps[Value]:
    """The value to the mover of drawing a line, with any boxes that it closes."""
    closed = position.boxes_for(line)
    low, high = yield from value_of(solver, position.play(line), spent)
    return Value(closed + low, closed + high) if closed else Value(-high, -low)


def line_reaching(
    solver: Solver, position: Position, value: int, spent: Budget
) -> Steps[int | None]:
    """For a value that has been proved: the first of `turn_reaching`, or else any that will do."""
    lines = yield from turn_reaching(solver, position, value, spent)
    if lines is None:
        # That proof should still be in the table, and then finding its first move costs little.
        again = solver.allowance(SECOND_LOOK_NODES)
        lines = yield from turn_reaching(solver, position, value, again, likeliest_first=True)
    return lines[0] if lines else None


def turn_reaching(
    solver: Solver, position: Position, value: int, spent: Budget, likeliest_first: bool = False
) -> Steps[list[int] | None]:
    """Of equally good turns, the first that gives the fewest boxes.

    That depends on the position alone, and not on the table or the network, so that the coach
    shows the same play wherever it is asked. The opening of 4×4 is the exception.
    """
    try:
        turn = Turn(position)
    except TooLargeError:
        return None
    moves = turn.moves(solver)
    turn.look_up(solver, moves)
    likeliest_first |= position.board is BOARD and turn.slack >= EARLY_SLACK

    def odds_against(move: Move) -> float:
        return solver.log_odds(move.rest, target_against(value - move.taken, move.given))

    ranks = [odds_against(move) if likeliest_first else move.given for move in moves]
    in_order = [moves[index] for _, index in sorted(zip(ranks, range(len(moves))))]
    move = yield from until(spent, first_reaching(solver, in_order, value))
    return move.captures + move.endings[:1] if move else None


def _any_reaches(solver: Solver, turn: Turn, target: int) -> Steps[bool]:
    if turn.double_deal and (yield from reaches(solver, turn.double_deal, target)):
        return True
    return (yield from solver.reaches(turn.graph, target - turn.taken))
