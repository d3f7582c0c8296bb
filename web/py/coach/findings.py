"""What has been proved about a position. Nothing else is ever told as fact."""

from __future__ import annotations

from typing import Final

from rules.game import RED, Pen, other


class Finding:
    """Bounds on the mover's final margin under best play, and a line that makes sure of `low`."""

    def __init__(self, low: int, high: int, best: int | None = None) -> None:
        self.low: Final = low
        self.high: Final = high
        self.best: Final = best

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    @property
    def is_decided(self) -> bool:
        """Whether the result is known, though perhaps not the margin."""
        return result_of(self.low) == result_of(self.high)

    @property
    def reversed(self) -> Finding:
        """As the other player sees it."""
        return Finding(-self.high, -self.low)

    def winner(self, mover: Pen = RED) -> Pen | None:
        """None for a draw, or where that is not decided."""
        return mover if self.low > 0 else other(mover) if self.high < 0 else None


def result_of(margin: int) -> int:
    """1 for a win, 0 for a draw and −1 for a loss."""
    return (margin > 0) - (margin < 0)
