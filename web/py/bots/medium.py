"""Medium: takes everything, gives as little as it can, and never hands back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.chains import Layout

if TYPE_CHECKING:
    from bots.dice import Dice
    from rules.position import Position


def choose_line(position: Position, dice: Dice) -> int:
    layout = Layout(position.board, position.drawn)
    lines = layout.captures() or layout.safe_lines() or dice.pick(layout.cheapest_chains()).lines
    return dice.pick(lines)
