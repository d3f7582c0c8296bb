"""What a lesson asks for. A line that wins in some other way is not its answer."""

from collections.abc import Callable

from base.words import say
from coach.reasons import chain_with, long_chains
from coach.sentences import joined, what_it_does
from rules.chains import Layout, free_capture
from rules.game import Game


class Goal:
    """`fits` is asked of the first line that is a real choice."""

    def __init__(self, fits: Callable[[Layout, int], bool], wish: str) -> None:
        self._fits = fits
        self._wish = wish

    def objection(self, game: Game, line: int) -> str:
        """Nothing, for a line that does it or that takes a box on the way to it."""
        layout = Layout(game.board, game.drawn)
        if free_capture(layout.offers()) is None:
            return "" if self._fits(layout, line) else joined(what_it_does(game, line), self._wish)
        if line in layout.captures():
            return ""
        return joined(what_it_does(game, line), say("First take the boxes that cost nothing."))


def _is_safe(layout: Layout, line: int) -> bool:
    return line in layout.safe_lines()


def _gives(layout: Layout, line: int) -> bool:
    return any(line in chain.lines for chain in layout.chains())


def _loops_in(layout: Layout) -> int:
    return sum(1 for chain in layout.chains() if chain.is_loop)


def _adds_a_chain(layout: Layout, line: int) -> bool:
    more = len(long_chains(layout.after([line]))) - len(long_chains(layout))
    return _is_safe(layout, line) and more > 0


def _joins(layout: Layout, line: int) -> bool:
    firsts = {chain.boxes[0] for chain in layout.chains()}
    chains = layout.after([line]).chains()
    return _is_safe(layout, line) and any(len(firsts & set(one.boxes)) > 1 for one in chains)


TAKE = Goal(
    lambda layout, line: line in (layout.captures() or layout.free), say("Here, take every box.")
)
PLAY_SAFE = Goal(_is_safe, say("Here, draw a line that gives nothing."))
GIVE_LEAST = Goal(
    lambda layout, line: any(line in chain.lines for chain in layout.cheapest_chains()),
    say("Here, give as little as you can."),
)
HAND_BACK = Goal(
    lambda layout, line: line == layout.offers()[0].hand_back,
    say("Here, hand the last boxes back, and keep control."),
)
OPEN_A_LOOP = Goal(
    lambda layout, line: _gives(layout, line) and chain_with(layout, line).is_loop,
    say("Here, open the loop."),
)
OPEN_THE_MIDDLE = Goal(
    lambda layout, line: _gives(layout, line) and chain_with(layout, line).openings == [line],
    say("Here, open the chain of two between its boxes."),
)
SACRIFICE = Goal(_gives, say("Here, give a box or two away early."))
MAKE_A_CHAIN = Goal(_adds_a_chain, say("Here, find the safe line that makes one more long chain."))
MAKE_A_LOOP = Goal(
    lambda layout, line: _loops_in(layout.after([line])) > _loops_in(layout),
    say("Here, find the safe line that closes a ring."),
)
JOIN = Goal(_joins, say("Here, find the safe line that joins two chains."))
