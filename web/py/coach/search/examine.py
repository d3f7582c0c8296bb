"""Asks the search about one position, or about a whole game from its end backwards."""

from collections.abc import Generator

from bots.chains import Layout
from bots.search.analysis import value_of, value_of_line
from bots.search.proof import first_reaching
from bots.search.solver import Solver
from bots.search.steps import Budget, Steps
from bots.search.turn import Turn
from coach.findings import Finding
from rules.game import Game
from rules.position import Position

# The lines drawn, the finding's low, high and best; or the share of the nodes that has been used.
Report = tuple[int, int, int, int | None] | float

PROGRESS_STEPS = 25


def examine(solver: Solver, position: Position, spent: Budget) -> Steps[Finding]:
    """Of equally good lines, the best is one that gives the fewest boxes."""
    lead = position.mine - position.theirs
    if position.is_over:
        return Finding(lead, lead)
    low, high = yield from value_of(solver, position, spent)
    turn = Turn(position)
    best = None
    if low > -turn.boxes or low == high:
        # That proof is in the table, so finding its first move again costs little.
        move = yield from first_reaching(solver, turn.moves, low)
        assert move is not None
        best = (*move.captures, *move.endings)[0]
    return Finding(lead + low, lead + high, best)


def review(
    game: Game, nodes: int, start: int | None = None
) -> Generator[Report | None, None, None]:
    """Reports on each position from `start` lines back to the first that the nodes cannot solve.

    Later positions go first: they are quick, and their proofs shorten the earlier ones.
    """
    solver = Solver()
    spent = solver.allowance(nodes)
    reported = 0
    for count in range(len(game.strokes) if start is None else start, -1, -1):
        steps = _examine_line(solver, game, count, spent)
        try:
            while True:
                next(steps)
                step = min(solver.nodes * PROGRESS_STEPS // nodes, PROGRESS_STEPS)
                yield step / PROGRESS_STEPS if step > reported else None
                reported = step
        except StopIteration as finished:
            finding: Finding = finished.value
        yield count, finding.low, finding.high, finding.best
        if not finding.is_exact:
            return


def _examine_line(solver: Solver, game: Game, count: int, spent: Budget) -> Steps[Finding]:
    """Where a chain of two was opened, its middle is named if no line is better."""
    before = game.rewound(count)
    position = before.position
    finding = yield from examine(solver, position, spent)
    if before.turn is None or not finding.is_exact or count == len(game.strokes):
        return finding
    for chain in Layout(game.board, position.drawn).chains():
        if len(chain.boxes) == 2 and game.strokes[count].line in chain.lines:
            middle = chain.openings[0]
            value = yield from value_of_line(solver, position, middle, spent)
            if position.mine - position.theirs + value.low == finding.low:
                return Finding(finding.low, finding.high, middle)
    return finding
