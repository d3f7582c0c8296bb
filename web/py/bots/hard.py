"""A player who counts chains, and hands back to keep control."""

from bots.counting import count_chains
from bots.dice import Dice
from rules.chains import Layout, free_capture, layout_of
from rules.position import Position


def needs_search(position: Position, safe_lines: int) -> bool:
    """For a player who looks ahead once that many are left."""
    layout = layout_of(position)
    return len(layout.safe_lines()) <= safe_lines and not counting_is_exact(layout)


def counting_is_exact(layout: Layout) -> bool:
    offers = layout.offers()
    if free_capture(offers) is not None:
        return True
    return not (layout.after(offers[0].lines) if offers else layout).joints()


def counted_line(position: Position, dice: Dice, double_deals: int = 100) -> int:
    """The best line that needs no search. It sees a hand-back that percentage of the time."""
    layout = layout_of(position)
    offers = layout.offers()
    capture = free_capture(offers)
    if capture is not None:
        return capture
    if offers:
        last = offers[0]
        rest = layout.after(last.lines)
        control = 0 if rest.safe_lines() else -count_chains(rest.chains())[0]
        is_seen = control > last.price and (double_deals == 100 or dice.chance(double_deals))
        return last.hand_back if is_seen else last.lines[0]
    return dice.pick(layout.safe_lines() or _openings(layout, dice))


def _openings(layout: Layout, dice: Dice) -> list[int]:
    if layout.joints():
        return dice.pick(layout.cheapest_chains()).openings
    chains = layout.chains()
    _, opens_loop = count_chains(chains)
    of_that_kind = [chain for chain in chains if chain.is_loop == opens_loop]
    shortest = min(len(chain.boxes) for chain in of_that_kind)
    return dice.pick([chain for chain in of_that_kind if len(chain.boxes) == shortest]).openings
