"""Medium: takes everything, gives as little as it can, and never hands back."""

from bots.dice import Dice
from rules.chains import layout_of
from rules.position import Position


def choose_line(position: Position, dice: Dice) -> int:
    layout = layout_of(position)
    lines = layout.captures() or layout.safe_lines() or dice.pick(layout.cheapest_chains()).lines
    return dice.pick(lines)
