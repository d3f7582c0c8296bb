"""How a level that searches chooses a move: by proof alone, or with Master's estimates."""

from math import exp

from bots.search.core.strand import target_against
from bots.search.lookahead import Lookahead
from bots.search.proof import first_reaching, reaches, widest_margin
from bots.search.solver import INFINITY, Solver
from bots.search.steps import Budget, Steps, either, until
from bots.search.turn import Move, Turn

# Far more than the end of any game on 5×5 takes. It bounds the time on a large board.
ENDGAME_NODES = 300_000

# What Master spends, at most, on the manner of a result that is already proved.
MARGIN_NODES = 300_000
PROBLEM_NODES = 200_000
# With more slack than this, a longer look tells little more, and the player is kept waiting.
OPENING_SLACK, OPENING_NODES = 32, 60_000
# It takes the hardest of so many equal moves from the book, so that it still varies.
CHOICES = 4


def hard_move(solver: Solver, turn: Turn, moves: list[Move], nodes: int) -> Steps[Move | None]:
    """Exact once no safe line is left. Before that it gives boxes only to change the result."""
    if not turn.has_safe_lines:
        return (
            yield from widest_margin(solver, moves, turn.to_win, solver.allowance(ENDGAME_NODES))
        )
    spent = solver.allowance(nodes)
    thrifty = [move for move in moves if not move.given or move is turn.double_deal]
    for target in turn.targets:
        if move := (yield from until(spent, first_reaching(solver, moves, target))):
            moves = thrifty if move in thrifty else moves
            return (yield from widest_margin(solver, moves, target, spent)) or move
    return (yield from widest_margin(solver, thrifty, turn.to_hold, spent))


def master_move(
    solver: Solver, lookahead: Lookahead, turn: Turn, moves: list[Move], spent: Budget
) -> Steps[Move]:
    ranked, settled = yield from lookahead.rank(turn, moves, spent)
    moves = ranked + [move for move in moves if move.price]
    if not settled:
        return moves[0]
    if not turn.has_safe_lines:
        return (yield from widest_margin(solver, moves, turn.to_win, spent)) or moves[0]

    if winner := (yield from until(spent, first_reaching(solver, moves, turn.to_win))):
        margin_spent = either(spent, solver.allowance(MARGIN_NODES))
        return (yield from widest_margin(solver, moves, turn.to_win, margin_spent)) or winner
    holder = yield from until(spent, first_reaching(solver, moves, turn.to_hold))
    spent = either(spent, solver.allowance(PROBLEM_NODES))
    if holder:
        return (yield from _hardest(solver, moves, turn.to_win, spent, turn.to_hold)) or holder
    return (yield from _hardest(solver, moves, turn.to_hold, spent, -turn.boxes)) or moves[0]


def opening_move(
    solver: Solver, lookahead: Lookahead, turn: Turn, moves: list[Move], spent: Budget
) -> Steps[Move]:
    """One of the best few, and the earlier the more, so that no two games need begin alike."""
    prospects = lookahead.prospects(moves, turn.targets)
    ranked, count = prospects[:], 1 + (turn.slack - OPENING_SLACK) // 3
    yield from lookahead.survey(ranked, either(spent, solver.allowance(OPENING_NODES)), count)
    return next(one.move for one in prospects if one in ranked[:count])


def book_move(
    solver: Solver, lookahead: Lookahead, turn: Turn, moves: list[Move], spent: Budget, rest: int
) -> Steps[Move]:
    """`rest` is the value of the turn's graph. The book may end before the moves' own graphs."""
    value, hand_back = turn.taken + rest, turn.double_deal
    if hand_back and hand_back.taken - hand_back.given - rest > value:
        return hand_back
    result = next((target for target in turn.targets if target <= value), value)
    for aim in (value, result):
        if sure := [move for move in moves if _odds(solver, move, aim) == INFINITY]:
            return min(sure[:CHOICES], key=lambda move: _likely_ease(solver, move, aim + 2))
    ranked, _ = yield from lookahead.rank(turn, moves, spent, [result])
    return ranked[0]


def _odds(solver: Solver, move: Move, target: int) -> float:
    """In log odds, that a move reaches the target. One that opens a long strand is not judged."""
    against = target_against(target - move.taken, move.given)
    return -INFINITY if move.price else -solver.log_odds(move.rest, against)


def _likely_ease(solver: Solver, move: Move, hope: int) -> float:
    """As `_ease`, by the network's estimates."""
    replies = solver.replies(move.rest, target_against(hope - move.taken, move.given))
    return sum(1 / (1 + exp(reply[2])) for reply in replies) / len(replies)


def _hardest(
    solver: Solver, moves: list[Move], hope: int, spent: Budget, floor: int
) -> Steps[Move | None]:
    """Of the moves that reach the floor, the one after which a slip most easily grants the hope."""
    best, least = None, 2.0
    for move in moves:
        if not move.price and (yield from until(spent, reaches(solver, move, floor))):
            ease = yield from until(spent, _ease(solver, move, hope))
            if ease is not None and ease < least:
                best, least = move, ease
    return best


def _ease(solver: Solver, move: Move, hope: int) -> Steps[float]:
    """The share of the replies that end the hope, where those that give least count for most."""
    target = target_against(hope - move.taken, move.given)
    right = total = 0.0
    for cut in solver.cuts(move.rest):
        weight = 0.1**cut.given
        total += weight
        right += weight * (yield from solver.gift_reaches(cut.given, cut.price, cut.rest, target))
    return right / total if total else 1.0
