"""A beginner: may overlook a box, may draw a third side needlessly, and opens any chain."""

from bots.dice import Dice
from rules.chains import layout_of
from rules.position import Position


def choose_line(position: Position, dice: Dice, takes: int, third_side: int) -> int:
    """The two chances are percentages."""
    layout = layout_of(position)
    captures, safe = layout.captures(), layout.safe_lines()
    if captures and dice.chance(takes):
        return dice.pick(captures)
    third_sides = [line for line in layout.free if line not in captures and line not in safe]
    if third_sides and dice.chance(third_side):
        return dice.pick(third_sides)
    return dice.pick(safe or third_sides or captures)
