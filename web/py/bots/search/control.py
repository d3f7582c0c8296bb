"""Master on a large board, where Nimstring sees much further than a proof can.

Control is not the game: it may be worth less than it costs. So a proof, once in reach, decides.
"""

from bots import hard
from bots.dice import Dice
from bots.search.core.strand import target_against
from bots.search.graph import Graph, TooLargeError
from bots.search.proof import reaches, widest_margin
from bots.search.shaping import parting_lines, shaped_moves
from bots.search.solver import INFINITY, Solver
from bots.search.steps import Budget, Steps, either, until
from bots.search.turn import Move, Turn
from rules.chains import layout_of
from rules.position import Position

# Beyond these, a second or two is seldom enough to value the regions, or to prove the result.
VALUED_TANGLE = 44
PROVED_STRANDS = 36
# What Master spends, at most, on a better way to what it is already sure of.
SHAPE_NODES = 100_000
MARGIN_NODES = 50_000


def control_turn(solver: Solver, position: Position, dice: Dice, spent: Budget) -> Steps[list[int]]:
    """One or more lines to draw in order."""
    turn = turn_in_reach(solver, position)
    if turn is None:
        return unsearched_lines(position, dice)[:1]
    moves = yield from shaped_moves(solver, turn, dice, spent)
    move = yield from _fighting_move(solver, moves, spent)
    if len(turn.graph) <= PROVED_STRANDS:
        moves.remove(move)
        move = (yield from _proved_move(solver, turn, [move] + moves, spent)) or move
    return move.lines(dice)


def turn_in_reach(solver: Solver, position: Position) -> Turn | None:
    """None while the board is too open for its regions to be valued."""
    try:
        turn = Turn(position)
    except TooLargeError:
        return None
    return turn if solver.tangle(turn.graph) <= VALUED_TANGLE else None


def unsearched_lines(position: Position, dice: Dice) -> list[int]:
    """At least one, best first."""
    layout = layout_of(position)
    lines = [] if layout.captures() else parting_lines(layout, dice)
    return lines or [hard.counted_line(position, dice)]


def easiest_first(solver: Solver, moves: list[Move]) -> list[Move]:
    """Those that may win control. A gift waits until all that give less are known to fail."""
    ranks = [(move.given, solver.tangle(move.rest), index) for index, move in enumerate(moves)]
    return [moves[index] for _, _, index in sorted(ranks) if not moves[index].price]


def _fighting_move(solver: Solver, moves: list[Move], spent: Budget) -> Steps[Move]:
    hopes = [move for move in moves if not move.price]
    for move in easiest_first(solver, moves):
        wins = yield from until(spent, solver.loses_control(move.rest))
        if wins is None:
            return hopes[0] if hopes[0].given == moves[0].given else moves[0]
        if wins:
            spent = either(spent, solver.allowance(SHAPE_NODES))
            return (yield from until(spent, _first_winner(solver, hopes))) or move
        hopes.remove(move)
    return (yield from _hardest(solver, moves, spent))


def _first_winner(solver: Solver, moves: list[Move]) -> Steps[Move | None]:
    for move in moves:
        if (yield from solver.loses_control(move.rest)):
            return move
    return None


def _hardest(solver: Solver, moves: list[Move], spent: Budget) -> Steps[Move]:
    """Of the moves that give least, the one after which a slip most easily gives control back."""
    best, least = moves[0], 2.0
    # From the last, so that a tie goes to the move after which control is worth least.
    for move in reversed(moves):
        if move.given == moves[0].given and not move.price:
            ease = yield from until(spent, _ease(solver, move.rest))
            if ease is not None and ease < least:
                best, least = move, ease
    return best


def _ease(solver: Solver, graph: Graph) -> Steps[float]:
    """The share of the replies that keep control, where those that give least count for most."""
    right = total = 0.0
    for cut in solver.cuts(graph):
        if not cut.price:
            weight = 0.1**cut.given
            total += weight
            right += weight * (yield from solver.loses_control(cut.rest))
    return right / total if total else 1.0


def _proved_move(
    solver: Solver, turn: Turn, moves: list[Move], spent: Budget
) -> Steps[Move | None]:
    """One that is sure of the best result there is. None if that is not found, or is a loss."""
    for target in turn.targets:
        # A proof from an earlier turn must not be lost behind a move that takes too long.
        for move in [move for move in moves if _is_proved(solver, move, target)] + moves:
            is_enough = yield from until(spent, reaches(solver, move, target))
            if is_enough is None:
                return move if _is_proved(solver, move, target) else None
            if is_enough:
                if turn.has_safe_lines:
                    spent = either(spent, solver.allowance(MARGIN_NODES))
                return (yield from widest_margin(solver, moves, target, spent)) or move
    if turn.has_safe_lines:
        return None
    return (yield from widest_margin(solver, moves, turn.to_hold, spent))


def _is_proved(solver: Solver, move: Move, target: int) -> bool:
    against = target_against(target - move.taken, move.given)
    return not move.price and solver.log_odds(move.rest, against) == -INFINITY
