"""Master: Hard's search, begun as early as it can see anything and bounded by time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots import hard
from rules.chains import Layout

if TYPE_CHECKING:
    from bots.dice import Dice
    from rules.position import Position

# With more safe lines left than this, the search cannot tell one from another.
SEARCHED_SAFE_LINES = 34


def plain_line(position: Position, dice: Dice) -> int | None:
    """The line to draw, or None where it takes the search to find it."""
    layout = Layout(position.board, position.drawn)
    if len(layout.safe_lines()) <= SEARCHED_SAFE_LINES and not hard.counting_is_exact(layout):
        return None
    return hard.counted_line(position, dice)
