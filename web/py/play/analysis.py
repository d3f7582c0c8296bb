"""A tree of lines, and a place in it."""

from typing import Final

from coach.review import Review
from play.analyst import Analyst
from rules.game import Game
from rules.tree import Path, Tree, shared

MAX_UNDOS = 100


class Analysis:
    """The coach reviews whichever branch is in view. `played` is the game itself, if any:
    it stays in the tree whatever is done.
    """

    def __init__(self, tree: Tree, played: Path, analyst: Analyst) -> None:
        self.tree = tree.with_path(played)
        self.played: Final = played
        self.path = played or self.tree.branches[0]
        # The tree and the place as they were before each deletion or promotion, the latest last.
        self.undoable: list[tuple[Tree, Path]] = []
        self.review = Review(self.tree.start.play_all(self._branch()))
        self.analyst: Final = analyst
        self.go_to(self.path)

    @property
    def game(self) -> Game:
        return self.review.games[len(self.path)]

    @property
    def is_in_the_game(self) -> bool:
        return bool(self.played) and self.path == self.played[: len(self.path)]

    @property
    def reviews_the_game(self) -> bool:
        """The branch in view is the game, perhaps with more lines after it."""
        return bool(self.played) and self.review.paths[-1][: len(self.played)] == self.played

    @property
    def branch(self) -> int:
        """The one in view."""
        return self.tree.branch_of(self.review.paths[-1])

    @property
    def lines_added(self) -> int:
        return self.tree.line_count - len(self.played)

    @property
    def can_promote(self) -> bool:
        return self.tree.branch_of(self.path) > 0

    @property
    def can_delete(self) -> bool:
        return bool(self.path) and not self.is_in_the_game

    def go_to(self, path: Path, branch: Path | None = None) -> None:
        self.path = path
        if (branch := branch or self._branch()) != self.review.paths[-1]:
            self.review = self.review.turned_to(branch)
        self.analyst.follow(self.review, len(path), self.reviews_the_game)

    def step(self, lines: int) -> None:
        """On or back, along the branch in view."""
        self.go_to(self.review.paths[max(0, min(len(self.path) + lines, self.review.length))])

    def shift(self, branches: int) -> None:
        """To the nearest place on the branch below, or above."""
        tree = self.tree
        old = self.branch
        if 0 <= (new := old + branches) < len(tree.branches):
            fork = max(tree.forks[old], tree.forks[new])
            self.go_to(tree.branches[new][: max(len(self.path), fork + 1)])

    def draw(self, line: int) -> None:
        """For whoever is to move. Past the tree's limits it raises `SizeError`."""
        if self.game.is_free(line):
            self._change(self.tree.with_path(self.path + (line,)), self.path + (line,))

    def promote(self) -> None:
        self._change_undoably(self.tree.promoted(self.path), self.path)

    def delete(self) -> None:
        """The line just drawn, and all that follows from it."""
        if self.can_delete:
            self._change_undoably(self.tree.without(self.path), self.path[:-1])

    def undo(self) -> None:
        """Lines that have been drawn since are kept. Past the limits it raises `SizeError`."""
        if self.undoable:
            tree, path = self.undoable[-1]
            self._change(Tree(tree.start, self.tree.branches, tree.branches), path)
            self.undoable.pop()

    def return_to_game(self) -> None:
        self.go_to(self.played[: shared(self.path, self.played)])

    def _change_undoably(self, tree: Tree, path: Path) -> None:
        self.undoable = self.undoable[1 - MAX_UNDOS :] + [(self.tree, self.path)]
        self._change(tree, path)

    def _change(self, tree: Tree, path: Path) -> None:
        self.tree = tree
        self.go_to(path)

    def _branch(self) -> Path:
        """The game's own where it can be, and else the first that passes through this place."""
        through = self.played if self.is_in_the_game else self.path
        return self.tree.branches[self.tree.branch_of(through)]
