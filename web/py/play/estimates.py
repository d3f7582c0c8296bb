"""What the search only guesses. The coach is in a lower layer, and so can never be told of it."""

from collections.abc import Sequence
from typing import Any, Final

from rules.tree import Path


class Chance:
    """Whole percentages, for whoever is to draw. Neither player's is ever nil."""

    def __init__(self, win: int, draw: int) -> None:
        self.win: Final = win
        self.draw: Final = draw
        self.loss: Final = max(1, 100 - win - draw)


class EstimatedLine:
    """A line after `path`, and the `play` that is expected there, which begins with it."""

    def __init__(self, path: Path, line: int, win: int, draw: int, play: Sequence[int]) -> None:
        self.path: Final = path
        self.line: Final = line
        self.chance: Final = Chance(win, draw)
        self.play: Final[Path] = tuple(play)


class Estimates:
    """Each is kept under the lines that lead to its position."""

    def __init__(self) -> None:
        self.chances: Final[dict[Path, Chance]] = {}
        self.candidates: Final[dict[Path, list[EstimatedLine]]] = {}
        self._nodes: dict[Path, float] = {}

    def hear(self, path: Path, nodes: float, rows: Sequence[Sequence[Any]]) -> None:
        """A longer search begins afresh, and is not heeded until it has passed the last."""
        if rows and nodes >= self._nodes.get(path, 0):
            self._nodes[path] = nodes
            self.candidates[path] = [EstimatedLine(path, *row) for row in rows]
            self.chances[path] = self.candidates[path][0].chance
