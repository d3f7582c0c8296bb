"""Hard: counts chains, hands back to keep control, and searches the end of the safe lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.counting import count_chains
from rules.chains import Layout, free_capture

if TYPE_CHECKING:
    from bots.dice import Dice
    from rules.position import Position

# The end of the safe lines begins when this many are left.
SEARCHED_SAFE_LINES = 12


def plain_line(position: Position, dice: Dice) -> int | None:
    """The line to draw, or None where it takes the search to find it."""
    layout = Layout(position.board, position.drawn)
    if len(layout.safe_lines()) <= SEARCHED_SAFE_LINES and not counting_is_exact(layout):
        return None
    return _line_by_counting(layout, dice)


def counted_line(position: Position, dice: Dice) -> int:
    """The best line that counting chains can find without the search."""
    return _line_by_counting(Layout(position.board, position.drawn), dice)


def counting_is_exact(layout: Layout) -> bool:
    offers = layout.offers()
    if free_capture(offers) is not None:
        return True
    return not (layout.after(offers[0].lines) if offers else layout).joints()


def _line_by_counting(layout: Layout, dice: Dice) -> int:
    offers = layout.offers()
    capture = free_capture(offers)
    if capture is not None:
        return capture
    if offers:
        last = offers[0]
        rest = layout.after(last.lines)
        control = 0 if rest.safe_lines() else -count_chains(rest.chains())[0]
        return last.hand_back if control > last.price else last.lines[0]
    return dice.pick(layout.safe_lines() or _openings(layout, dice))


def _openings(layout: Layout, dice: Dice) -> list[int]:
    if layout.joints():
        return dice.pick(layout.cheapest_chains()).openings
    chains = layout.chains()
    _, opens_loop = count_chains(chains)
    of_that_kind = [chain for chain in chains if chain.is_loop == opens_loop]
    shortest = min(len(chain.boxes) for chain in of_that_kind)
    return dice.pick([chain for chain in of_that_kind if len(chain.boxes) == shortest]).openings
