"""Asks the search for its opinion, where it has no proof."""

from collections.abc import Generator, Iterable

from bots.search.estimates import Candidate
from bots.search.thinker import Thinker
from rules.position import Position

FIRST_NODES, MOST_BETWEEN_REPORTS = 10_000, 400_000
CHART_NODES = 10_000


def estimates(
    thinker: Thinker, position: Position, nodes: int
) -> Generator[tuple[float, list[Candidate]] | None, None, None]:
    """Reports the share of the nodes used and the candidates, at growing intervals."""
    used, step = 0, FIRST_NODES
    while used < nodes and not position.is_over:
        step = min(step, nodes - used, MOST_BETWEEN_REPORTS)
        found = yield from thinker.candidates(position, step)
        used, step = used + step, 4 * step
        yield used / nodes, found


def chances(
    thinker: Thinker, first: Position, moves: list[int], counts: Iterable[int]
) -> Generator[tuple[int, int, int] | None, None, None]:
    """Reports the mover's chances of a win and of a draw, after each count of moves."""
    positions = [first]
    for line in moves:
        positions.append(positions[-1].play(line))
    for count in counts:
        if not positions[count].is_over:
            found = yield from thinker.chances(positions[count], CHART_NODES)
            yield (count, found[0], found[1]) if found else None
