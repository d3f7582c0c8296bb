"""Opinions on a position that cannot be proved. Nothing here is ever a `Value`."""

from collections import namedtuple
from math import exp, sqrt

from bots.levels import GUIDED_BOXES
from bots.search.first_lines import first_lines
from bots.search.lookahead import Lookahead
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps
from bots.search.turn import Turn, boxes_left
from rules.chains import layout_of
from rules.position import Position

MOST_CANDIDATES = 5
EXPECTED_TURNS = 4
# Fitted to the results of random openings, solved, and not to those of `kotha calibrate`.
SUREST, SPREAD, SMALL_BOARD_LEAN = 10, 20, 2
# Earlier on 5×5 nothing is solved, so the fading is fitted to Master's own games.
TRUSTED_BOXES, TRUSTED_SLACK, FADING_SLACK = 16, 19, 13
# On a large board, control adds one to the log odds for every so many boxes that are left.
BOXES_A_LOG_ODD = 45


class Candidate(namedtuple("Candidate", ("lines", "win", "draw"))):
    """A turn's lines, and the mover's chances after them in percent. They are never certain."""


def candidates(
    solver: Solver, lookahead: Lookahead, position: Position, spent: Budget
) -> Steps[list[Candidate]]:
    """No two begin with the same line."""
    if boxes_left(position) > GUIDED_BOXES:
        verdicts = yield from first_lines(solver, position, spent)
        return [_by_control(position, line, has_control) for line, has_control in verdicts]
    turn = Turn(position)
    found: list[Candidate] = []
    prospects = lookahead.prospects(turn.moves(solver), turn.targets)
    yield from lookahead.survey(prospects, spent, MOST_CANDIDATES)
    for prospect in prospects:
        odds = prospect.odds[0], prospect.odds[-1]
        win, hold = (_percent(_trusted(one, position, turn.slack)) for one in odds)
        lines = prospect.move.captures + prospect.move.endings[:1]
        if all(other.lines[0] != lines[0] for other in found):
            found.append(Candidate(lines, win, max(hold - win, 0)))
    return found[:MOST_CANDIDATES]


def expected_play(solver: Solver, position: Position, candidate: Candidate) -> list[int]:
    """It stops short of the fight for control, where the tree does not go."""
    play, lines = [], candidate.lines
    for _ in range(EXPECTED_TURNS):
        play += lines
        for line in lines:
            position = position.play(line)
        if boxes_left(position) > GUIDED_BOXES:
            break
        turn = Turn(position)
        if turn.double_deal or not turn.has_safe_lines:
            break
        index = solver.likeliest_cut(turn.graph, turn.to_win - turn.taken)
        if index is None:
            break
        lines = turn.lines_cutting(index)
    return play


def _trusted(odds: float, position: Position, slack: int) -> float:
    """The tree's log odds are far too sure, more so the earlier it looks, and on 4×4 too low."""
    if position.board.box_count > TRUSTED_BOXES:
        early = max(slack - TRUSTED_SLACK, 0)
    else:
        early, odds = 0, odds + SMALL_BOARD_LEAN
    return SUREST * exp(-early / FADING_SLACK) * (2 / (1 + exp(-odds / SPREAD)) - 1)


def _by_control(position: Position, line: int, has_control: bool | None) -> Candidate:
    after = position.play(line)
    while captures := layout_of(after).captures():
        after = after.play(captures[0])
    lead, boxes = after.lead if position.boxes_for(line) else -after.lead, boxes_left(after)
    control = 0 if has_control is None else 1 if has_control else -1
    odds = control * boxes / BOXES_A_LOG_ODD + lead / sqrt(boxes + 1)
    return Candidate([line], _percent(odds), 0)


def _percent(log_odds: float) -> int:
    return min(max(round(100 / (1 + exp(-log_odds))), 1), 99)
