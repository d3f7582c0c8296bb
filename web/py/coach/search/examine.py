"""Asks the search about one position, or about a whole game from its end backwards."""

from collections.abc import Generator, Iterable
from typing import TypeAlias

from bots.search.steps import Steps
from bots.search.thinker import Thinker
from coach.findings import Finding
from coach.reach import SEEN_BY_AN_EXPERT
from rules.chains import layout_of
from rules.position import Position

# The lines to the end of the game after the line played, and after the best.
Plays: TypeAlias = tuple[list[int], list[int]]
# The lines drawn, with the finding's low, high and best or with the plays of a mistake made
# there; or the share of the nodes that is used. A finding with a word after it will come again.
Found: TypeAlias = tuple[int, int, int, int | None] | tuple[int, int, int, int | None, str]
Report: TypeAlias = Found | tuple[int, Plays] | float

PROGRESS_STEPS = 25
# For playing out a mistake, whose proofs are mostly in the table already.
PLAY_NODES = 500_000
FIRST_SHARE, GROWTH = 20_000, 5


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
    thinker: Thinker, position: Position, line: int | None, nodes: int
) -> Steps[Plays | None]:
    """With no line, the two are the same. None if the nodes cannot prove them."""
    best = yield from thinker.best_play(position, nodes)
    middle = _middle_of_two(position, line)
    if best and middle is not None and middle != best[0]:
        # The same chain, given rightly, is the plainest better line.
        value = yield from thinker.value(position, nodes)
        if (yield from thinker.line_value(position, middle, nodes)).low == value.high:
            best = yield from _play_after(thinker, position, middle, nodes)
    if not best or line is None or line == best[0]:
        return (best, best) if best else None
    played = yield from _play_after(thinker, position, line, nodes)
    return (played, best) if played else None


def winning_turn(thinker: Thinker, position: Position, nodes: int) -> Steps[list[list[int]]]:
    """The best turn's captures, one to a step, and then every line that ends it with a win."""
    steps = []
    for line in (yield from thinker.best_play(position, nodes)) or ():
        if not position.boxes_for(line):
            break
        steps.append([line])
        position = position.play(line)
    endings = []
    for line in position.free_lines:
        value = yield from thinker.line_value(position, line, nodes)
        endings += [line] * (position.lead + value.low > 0 and not position.boxes_for(line))
    return steps + [endings]


def _play_after(
    thinker: Thinker, position: Position, line: int, nodes: int
) -> Steps[list[int] | None]:
    rest = yield from thinker.best_play(position.play(line), nodes)
    return None if rest is None else [line] + rest


def review(
    thinker: Thinker, first: Position, moves: list[int], nodes: int, counts: Iterable[int]
) -> Generator[Report | None, None, None]:
    """Reports on the position after each count of moves, until the nodes cannot solve one.

    Later positions should go first: they are quick, and their proofs shorten the earlier ones.
    """
    before, reported, positions = thinker.nodes, 0, [first]
    put_off: list[tuple[int, Finding]] = []
    for line in moves:
        positions.append(positions[-1].play(line))
    for count in counts:
        position, played = positions[count], moves[count] if count < len(moves) else None
        steps = examine(thinker, position, before + nodes - thinker.nodes)
        try:
            while True:
                next(steps)
                step = min((thinker.nodes - before) * PROGRESS_STEPS // nodes, PROGRESS_STEPS)
                yield step / PROGRESS_STEPS if step > reported else None
                reported = step
        except StopIteration as finished:
            finding: Finding = finished.value
        is_mistake = False
        if played is not None and finding.best not in (None, played):
            value = yield from thinker.line_value(position, played)
            is_mistake = position.lead + value.high < finding.low
        if is_mistake and _is_subtle(position, played):
            put_off.append((count, finding))
            yield count, finding.low, finding.high, finding.best, "plays follow"
        else:
            yield from _report(thinker, count, position, played if is_mistake else None, finding)
        if not finding.is_exact:
            break
    for count, finding in put_off:
        yield from _report(thinker, count, positions[count], moves[count], finding)


def _is_subtle(position: Position, line: int | None) -> bool:
    """An early safe line. No learner is shown it, and it takes long to play out."""
    layout = layout_of(position)
    safe_lines = layout.safe_lines()
    return len(safe_lines) > SEEN_BY_AN_EXPERT and line in safe_lines and not layout.captures()


def _report(
    thinker: Thinker, count: int, position: Position, mistake: int | None, finding: Finding
) -> Generator[Report | None, None, None]:
    best, found = finding.best, None
    if mistake is not None:
        found = yield from plays(thinker, position, mistake, PLAY_NODES)
    if found:
        best = found[1][0]
        yield count, found
    yield count, finding.low, finding.high, best


def values(
    thinker: Thinker, position: Position, nodes: int
) -> Generator[tuple[int, int, int] | float | None, None, None]:
    """Reports a line, and the bounds on the final margin after it, whenever they may have closed.

    The lines take turns, for more nodes each round, so that a hard one keeps no other waiting.
    After each, it reports the share of the nodes that is used.
    """
    limit, share, unproved = thinker.nodes + nodes, FIRST_SHARE, position.free_lines
    while unproved and thinker.nodes < limit:
        for line in unproved[:]:
            value = yield from thinker.line_value(position, line, min(share, limit - thinker.nodes))
            yield line, position.lead + value.low, position.lead + value.high
            yield min(1 - (limit - thinker.nodes) / nodes, 1.0)
            if value.proved:
                unproved.remove(line)
        if share > nodes:
            return
        share *= GROWTH


def _middle_of_two(position: Position, line: int | None) -> int | None:
    """If the line gives a chain of two."""
    chains = layout_of(position).chains()
    return next((one.lines[1] for one in chains if len(one.boxes) == 2 and line in one.lines), None)
