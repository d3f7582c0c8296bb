"""A game and its variations, with any comments on their lines."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias

from base.words import say
from rules.comments import check_comments, clean_comment
from rules.game import Game
from rules.terms import SizeError

# The lines drawn from the start, which name one position in a tree.
Path: TypeAlias = tuple[int, ...]

MAX_BRANCHES, MAX_LINES, MAX_DEPTH = 100, 2000, 20


class Tree:
    """It is kept as the paths to its ends, as they are read from top to bottom: the main line
    first, and each variation under the branch that it leaves.
    """

    def __init__(
        self,
        start: Game,
        paths: Iterable[Path] = (),
        grown: Iterable[Path] = (),
        comments: dict[Path, str] | None = None,
    ) -> None:
        """`grown` are branches that are in that order already. A comment is on the line that ends
        its path, or on the start, and must be on one that is in the tree.
        """
        self.start: Final = start
        self.branches: Final[list[Path]] = list(grown) or [()]
        for path in paths:
            self._graft(path)
        # For each branch: the lines that it shares with its parent, and which that is.
        self.forks: Final = [0]
        self.parents: Final = [0]
        depths = [0]
        for index in range(1, len(self.branches)):
            fork, parent = shared(self.branches[index - 1], self.branches[index]), index - 1
            while parent and self.forks[parent] >= fork:
                parent = self.parents[parent]
            self.forks.append(fork)
            self.parents.append(parent)
            depths.append(depths[parent] + 1)
        self.line_count: Final = sum(map(len, self.branches)) - sum(self.forks)
        if self.line_count > MAX_LINES or max(depths) > MAX_DEPTH:
            raise too_large()
        self.comments: Final = {path: text for path, text in (comments or {}).items() if text}
        check_comments(self.comments.values())

    @classmethod
    def of(cls, game: Game) -> Tree:
        return cls(game.rewound(0), [tuple(game.moves)])

    @property
    def main(self) -> Game:
        return self.start.play_all(self.branches[0])

    def branch_of(self, path: Path) -> int:
        """The first that passes through that position."""
        return next(index for index, one in enumerate(self.branches) if one[: len(path)] == path)

    def with_path(self, path: Path) -> Tree:
        return Tree(self.start, [path], self.branches, self.comments)

    def with_comment(self, path: Path, text: str) -> Tree:
        """In place of any that is there."""
        comments = dict(self.comments)
        comments[path] = clean_comment(text)
        return Tree(self.start, [path], self.branches, comments)

    def up_to(self, path: Path) -> Tree:
        """Only the lines that lead to that position."""
        comments = {at: text for at, text in self.comments.items() if at == path[: len(at)]}
        return Tree(self.start, [path], comments=comments)

    def promoted(self, path: Path) -> Tree:
        """With the main line passing through that position."""
        main = self.branches[self.branch_of(path)]
        ranked = sorted((-shared(one, main), at, one) for at, one in enumerate(self.branches))
        return Tree(self.start, (), [one for _, _, one in ranked], self.comments)

    def without(self, path: Path) -> Tree:
        """That line, and all that follows from it."""
        cut = [path[:-1] if one[: len(path)] == path else one for one in self.branches]
        comments = {at: text for at, text in self.comments.items() if at[: len(path)] != path}
        return Tree(self.start, cut, comments=comments)

    def _graft(self, path: Path) -> None:
        lengths = [shared(one, path) for one in self.branches]
        most = max(lengths)
        last = len(lengths) - 1 - lengths[::-1].index(most)
        if most == len(self.branches[last]):
            self.branches[last] = path
        elif most < len(path):
            self.branches.insert(last + 1, path)
        if len(self.branches) > MAX_BRANCHES:
            raise too_large()


def shared(one: Path, other: Path) -> int:
    """How many lines two paths begin with alike. Halving keeps the work out of Python."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if one[:middle] == other[:middle] else (low, middle - 1)
    return low


def too_large() -> SizeError:
    words = say(
        "An analysis holds at most {lines} lines, in {branches} branches, {depth} deep.",
        lines=MAX_LINES,
        branches=MAX_BRANCHES,
        depth=MAX_DEPTH,
    )
    return SizeError(words)
