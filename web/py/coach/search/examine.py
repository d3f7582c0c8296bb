"""Asks the search about one position, or about a whole game from its end backwards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coach.findings import Finding
from rules.chains import Layout

if TYPE_CHECKING:
    from collections.abc import Generator

    from bots.search.steps import Steps
    from bots.search.thinker import Thinker
    from rules.game import Game
    from rules.position import Position

    # The lines drawn, the finding's low, high and best; or the share of the nodes that is used.
    Report = tuple[int, int, int, int | None] | float

PROGRESS_STEPS = 25


def examine(thinker: Thinker, position: Position, nodes: int) -> Steps[Finding]:
    """Of equally good lines, the best is one that gives the fewest boxes."""
    lead, limit = position.lead, thinker.nodes + nodes
    if position.is_over:
        return Finding(lead, lead)
    low, high = yield from thinker.value(position, nodes)
    best = None
    if low == high or low > position.mine + position.theirs - position.board.box_count:
        best = yield from thinker.line_reaching(position, low, limit - thinker.nodes)
    return Finding(lead + low, lead + high, best)


def review(
    thinker: Thinker, game: Game, nodes: int, start: int | None = None
) -> Generator[Report | None, None, None]:
    """Reports on each position from `start` lines back to the first that the nodes cannot solve.

    Later positions go first: they are quick, and their proofs shorten the earlier ones.
    """
    first, reported = thinker.nodes, 0
    games = [game.rewound(0)]
    for line in game.moves[:start]:
        games.append(games[-1].play(line))
    for count in range(len(games) - 1, -1, -1):
        played = game.moves[count] if count < len(game.moves) else None
        steps = _examine_line(thinker, games[count].position, played, first + nodes)
        try:
            while True:
                next(steps)
                step = min((thinker.nodes - first) * PROGRESS_STEPS // nodes, PROGRESS_STEPS)
                yield step / PROGRESS_STEPS if step > reported else None
                reported = step
        except StopIteration as finished:
            finding: Finding = finished.value
        yield count, finding.low, finding.high, finding.best
        if not finding.is_exact:
            return


def _examine_line(
    thinker: Thinker, position: Position, played: int | None, limit: int
) -> Steps[Finding]:
    """Where a chain of two was opened, its middle is named if no line is better."""
    finding = yield from examine(thinker, position, limit - thinker.nodes)
    if played is None or not finding.is_exact:
        return finding
    for chain in Layout(position.board, position.drawn).chains():
        if len(chain.boxes) == 2 and played in chain.lines:
            middle = chain.openings[0]
            value = yield from thinker.line_value(position, middle, limit - thinker.nodes)
            if position.lead + value.low == finding.low:
                return Finding(finding.low, finding.high, middle)
    return finding
