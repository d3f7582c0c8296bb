"""Choosing a move by proof alone."""

from bots.search.solver import Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Move


def reaches(solver: Solver, move: Move, target: int) -> Steps[bool]:
    return solver.gift_reaches(move.given, move.price, move.rest, target - move.taken)


def first_reaching(solver: Solver, moves: list[Move], target: int) -> Steps[Move | None]:
    for move in moves:
        if (yield from reaches(solver, move, target)):
            return move
    return None


def widest_margin(
    solver: Solver, moves: list[Move], target: int, spent: Budget
) -> Steps[Move | None]:
    """The best move found before the budget is spent, working up or down from the target."""
    best = None
    while better := (yield from until(spent, first_reaching(solver, moves, target))):
        best, target = better, target + 2
    while best is None and not spent():
        target -= 2
        best = yield from until(spent, first_reaching(solver, moves, target))
    return best
