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

    # The lines to the end of the game after the line played, and after the best.
    Plays = tuple[list[int], list[int]]
    # The lines drawn, with the finding's low, high and best or with the plays of a mistake made
    # there; or the share of the nodes that is used.
    Report = tuple[int, int, int, int | None] | tuple[int, Plays] | float

PROGRESS_STEPS = 25
# For playing out a mistake, whose proofs are mostly in the table already.
PLAY_NODES = 500_000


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


def plays(
    thinker: Thinker, position: Position, line: int | None, nodes: int, better: int | None = None
) -> Steps[Plays | None]:
    """With no line, the two are the same. None if the nodes cannot prove them."""
    if better is None:
        best = yield from thinker.best_play(position, nodes)
    else:
        best = yield from _play_after(thinker, position, better, nodes)
    if not best or line is None or line == best[0]:
        return (best, best) if best else None
    played = yield from _play_after(thinker, position, line, nodes)
    return (played, best) if played else None


def _play_after(
    thinker: Thinker, position: Position, line: int, nodes: int
) -> Steps[list[int] | None]:
    rest = yield from thinker.best_play(position.play(line), nodes)
    return None if rest is None else [line] + rest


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
        position = games[count].position
        if played is not None and finding.best not in (None, played):
            value = yield from thinker.line_value(position, played)
            if position.lead + value.high < finding.low:
                found = yield from plays(thinker, position, played, PLAY_NODES, finding.best)
                yield (count, found) if found else None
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
