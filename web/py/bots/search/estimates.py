"""Opinions on a position that cannot be proved. Nothing here is ever a `Value`."""

from collections import namedtuple
from math import exp

from bots.search.lookahead import Prospect
from bots.search.solver import Solver
from bots.search.turn import Turn
from rules.position import Position

MOST_CANDIDATES = 5
EXPECTED_TURNS = 4


class Candidate(namedtuple("Candidate", ("line", "win", "draw", "play"))):
    """A line, the mover's chances after it in percent, and the lines expected, itself first."""


def chances(prospect: Prospect, turn: Turn) -> tuple[int, int]:
    """Of a win and of a draw. An estimate is never certain."""
    trust = _trust(turn.slack)
    win, hold = (1 / (1 + exp(-trust * prospect.odds[at])) for at in (0, -1))
    percent = min(max(round(100 * win), 1), 99)
    return percent, min(max(round(100 * hold) - percent, 0), 100 - percent)


def candidates(
    solver: Solver, position: Position, turn: Turn, ranked: list[Prospect]
) -> list[Candidate]:
    found: list[Candidate] = []
    for prospect in ranked:
        lines = prospect.move.captures + prospect.move.endings[:1]
        if len(found) < MOST_CANDIDATES and all(one.line != lines[0] for one in found):
            win, draw = chances(prospect, turn)
            found.append(Candidate(lines[0], win, draw, _expected_play(solver, position, lines)))
    return found


def _expected_play(solver: Solver, position: Position, lines: list[int]) -> list[int]:
    """It stops short of the fight for control, where the tree does not go."""
    play: list[int] = []
    for _ in range(EXPECTED_TURNS):
        play += lines
        for line in lines:
            position = position.play(line)
        turn = Turn(position)
        if turn.double_deal or not turn.has_safe_lines:
            break
        index = solver.likeliest_cut(turn.graph, turn.to_win - turn.taken)
        if index is None:
            break
        lines = turn.lines_cutting(index)
    return play


def _trust(slack: int) -> float:
    return 0.3
