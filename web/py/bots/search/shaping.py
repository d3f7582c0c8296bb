"""Drawing with purpose on a large board: so that control can be seen early, and is worth having."""

from bots.dice import Dice
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps
from bots.search.turn import Move, Turn
from rules.chains import Layout

# Playouts for a move, and strands in the playouts of all the moves together, at most.
PLAYOUTS = 200
PLAYOUT_STRANDS = 240_000


def parting_lines(layout: Layout, dice: Dice) -> list[int]:
    """The safe lines, those beside untouched boxes first: open ground is the hardest to value."""
    draws = []
    for line in layout.safe_lines():
        untouched = sum(len(layout.sides[box]) == 4 for box in layout.board.line_boxes[line])
        draws.append((-untouched, dice.below(1000), line))
    return [line for _, _, line in sorted(draws)]


def shaped_moves(solver: Solver, turn: Turn, dice: Dice, spent: Budget) -> Steps[list[Move]]:
    """Those that give least first, and of them those after which control is worth most."""
    moves, draws = turn.moves(solver), []
    playouts = min(PLAYOUTS, PLAYOUT_STRANDS // (1 + len(moves) * len(turn.graph)))
    for index, move in enumerate(moves):
        worth = -float(turn.boxes)
        if turn.has_safe_lines and not move.price and not spent():
            worth = solver.worth_of_control(move.rest, playouts)
            yield
        draws.append((move.given, -worth, dice.below(1000), index))
    return [moves[draw[-1]] for draw in sorted(draws)]
