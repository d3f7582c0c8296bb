"""The lines worth a look on a large board, by the fight for control. None of it is a proof."""

from bots.dice import Dice
from bots.search.control import easiest_first, turn_in_reach, unsearched_lines
from bots.search.shaping import shaped_moves
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps, until
from bots.search.turn import Move
from rules.position import Position

MOST_LINES = 5
BEST_FIRST = (True, None, False)


def first_lines(
    solver: Solver, position: Position, spent: Budget
) -> Steps[list[tuple[int, bool | None]]]:
    """Up to five, best first, each with whether it wins control, or None if that is not known."""
    if position.is_over:
        return []
    dice, turn = Dice(0), turn_in_reach(solver, position)
    if turn is None or not turn.graph:
        return [(line, None) for line in unsearched_lines(position, dice)[:MOST_LINES]]
    moves = yield from shaped_moves(solver, turn, dice, spent)
    # Opening a long strand leaves the opponent to choose who has control.
    wins: dict[Move, bool | None] = {move: False if move.price else None for move in moves}
    for move in easiest_first(solver, moves):
        wins[move] = yield from until(spent, solver.loses_control(move.rest))
    lines: list[tuple[int, bool | None]] = []
    for move in (move for verdict in BEST_FIRST for move in moves if wins[move] is verdict):
        # Moves that begin with the same capture are one line, and the best of them speaks for it.
        line = (move.captures + move.endings)[0]
        if all(line != other for other, _ in lines):
            lines.append((line, wins[move]))
    return lines[:MOST_LINES]
