"""The searches that one position's values get, in turn. They end, so as to spare the battery."""

from typing import Literal, TypeAlias

from coach.review import FURTHER, NODES
from play.messages import ESTIMATE_NODES

# What it is for, and its nodes.
Look: TypeAlias = tuple[Literal["result", "values", "estimates"], int]

# A fraction of a second. A position that is solved so soon never shows an estimate.
QUICK_NODES = 300_000


class Looks:
    _left: list[Look]

    def __init__(self, may_be_proved: bool) -> None:
        self.is_stopped = False
        # Whether the position has had a first search that puts something on the board.
        self.has_begun = False
        self._nodes = NODES
        looks: list[Look] = [
            ("result", QUICK_NODES),
            ("estimates", ESTIMATE_NODES),
            ("values", NODES // 5),
            ("estimates", 3 * ESTIMATE_NODES),
            ("values", NODES),
        ]
        self._plan([look for look in looks if may_be_proved or look[0] == "estimates"])

    def next(self, is_decided: bool) -> Look | None:
        """Once the result is proved, only the values are still wanted."""
        if is_decided:
            self._left = [look for look in self._left if look[0] == "values"]
        return self._left[0] if self._left and not self.is_stopped else None

    def progress(self, share: float) -> float:
        """Of them all, with that share of the next one done."""
        return 1 - (len(self._left) - share) / self._count

    def finish_one(self) -> None:
        self.has_begun = self._left.pop(0)[0] != "result"

    def go_further(self) -> None:
        """Those that were stopped go on. Estimates grow only once, as they soon gain little."""
        if not self._left:
            estimates: list[Look] = [("estimates", 8 * ESTIMATE_NODES)] * (self._nodes == NODES)
            self._nodes *= FURTHER
            self._plan(estimates + [("values", self._nodes)])
        self.is_stopped = False

    def _plan(self, looks: list[Look]) -> None:
        self._left, self._count = looks, len(looks)
