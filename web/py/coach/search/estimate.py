"""Asks the search for its opinion, where it has no proof."""

from collections.abc import Generator, Iterable

from bots.search.thinker import Thinker
from rules.position import Position

FIRST_NODES, MOST_BETWEEN_REPORTS = 10_000, 400_000
CHART_NODES = 10_000


def estimates(
    thinker: Thinker, position: Position, nodes: int
) -> Generator[tuple[float, list[tuple[int, int, int, list[int]]]] | None, None, None]:
    """Reports the share of the nodes used, and each line with its chances and the play expected."""
    used, step = 0, FIRST_NODES
    while used < nodes and not position.is_over:
        step = min(step, nodes - used, MOST_BETWEEN_REPORTS)
        found = yield from thinker.candidates(position, step)
        used, step = used + step, 4 * step
        plays = [thinker.expected_play(position, one) for one in found]
        yield used / nodes, [(play[0], one.win, one.draw, play) for one, play in zip(found, plays)]


def chances(
    thinker: Thinker, first: Position, moves: list[int], counts: Iterable[int]
) -> Generator[tuple[int, int, int] | None, None, None]:
    """Reports the mover's chances of a win and of a draw, after each count of moves."""
    positions = [first]
    for line in moves:
        positions.append(positions[-1].play(line))
    for count in counts:
        if not positions[count].is_over:
            found = yield from thinker.candidates(positions[count], CHART_NODES)
            yield (count, found[0].win, found[0].draw) if found else None
