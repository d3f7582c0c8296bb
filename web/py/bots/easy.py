"""Easy: usually takes a box, and often draws a third side when it need not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.chains import Layout

if TYPE_CHECKING:
    from bots.dice import Dice
    from rules.position import Position

TAKES_PERCENT = 80
THIRD_SIDE_PERCENT = 30


def choose_line(position: Position, dice: Dice) -> int:
    layout = Layout(position.board, position.drawn)
    captures, safe = layout.captures(), layout.safe_lines()
    if captures and dice.chance(TAKES_PERCENT):
        return dice.pick(captures)
    third_sides = [line for line in layout.free if line not in captures and line not in safe]
    if third_sides and dice.chance(THIRD_SIDE_PERCENT):
        return dice.pick(third_sides)
    return dice.pick(safe or third_sides or captures)
