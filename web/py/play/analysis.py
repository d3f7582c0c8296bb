"""A tree of lines, and a place in it."""

from typing import Final

from base.words import say
from coach.review import Review
from play.analyst import Analyst
from rules.comments import MAX_COMMENT, one_after_another
from rules.game import Game
from rules.terms import SizeError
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
        # The tree and the place as they were before each deletion or promotion, with the comments
        # that it took away. The latest is last.
        self.undoable: list[tuple[Tree, Path, dict[Path, str]]] = []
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
    def comment(self) -> str:
        return self.tree.comments.get(self.path, "")

    @property
    def is_worth_keeping(self) -> bool:
        tree = self.tree
        return bool(tree.line_count > len(self.played) or tree.comments or tree.start.setup.lines)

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
        paths = self.review.paths
        path = paths[max(0, min(len(self.path) + lines, self.review.length))]
        self.go_to(path, paths[-1] if lines > 0 else None)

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

    def try_out(self, play: Path) -> None:
        """Adds those lines here, and steps to the first. Past the limits it raises `SizeError`."""
        whole = self.path + play
        self.tree = self.tree.with_path(whole)
        self.go_to(self.path + play[:1], self.tree.branches[self.tree.branch_of(whole)])

    def write(self, comment: str) -> None:
        """On the line just drawn. Past the limits it raises `SizeError`."""
        self.tree = self.tree.with_comment(self.path, comment)

    def promote(self) -> None:
        self._change_undoably(self.tree.promoted(self.path), self.path)

    def delete(self) -> None:
        """The line just drawn, and all that follows from it."""
        if self.can_delete:
            self._change_undoably(self.tree.without(self.path), self.path[:-1])

    def undo(self) -> None:
        """Lines and comments made since are kept. Past the limits it raises `SizeError`."""
        if self.undoable:
            tree, path, taken = self.undoable[-1]
            comments = dict(self.tree.comments)
            for place, text in taken.items():
                comments[place] = one_after_another(text, comments.get(place, ""))
                if len(comments[place]) > MAX_COMMENT:
                    raise SizeError(say("Undo would join two comments. Shorten the new one first."))
            self._change(Tree(tree.start, self.tree.branches, tree.branches, comments), path)
            self.undoable.pop()

    def return_to_game(self) -> None:
        self.go_to(self.played[: shared(self.path, self.played)])

    def _change_undoably(self, tree: Tree, path: Path) -> None:
        taken = {at: text for at, text in self.tree.comments.items() if at not in tree.comments}
        self.undoable = self.undoable[1 - MAX_UNDOS :] + [(self.tree, self.path, taken)]
        self._change(tree, path)

    def _change(self, tree: Tree, path: Path) -> None:
        self.tree = tree
        self.go_to(path)

    def _branch(self) -> Path:
        """The game's own where it can be, and else the first that passes through this place."""
        through = self.played if self.is_in_the_game else self.path
        return self.tree.branches[self.tree.branch_of(through)]
