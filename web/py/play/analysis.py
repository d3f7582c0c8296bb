"""A tree of lines, a place in it, and the search that keeps up with that place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coach.endings import Ending
from coach.findings import Finding
from coach.hints import SEARCHED_SAFE_LINES
from coach.reasons import plainest_best
from coach.review import FURTHER, NODES, Review
from play import messages
from rules.chains import Layout
from rules.tree import shared

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Final

    from base.ports import Action, Json
    from play.search_link import SearchLink
    from rules.game import Game
    from rules.tree import Path, Tree

# Any touch may begin a variation, so one is given less of the battery than a game is.
VARIATION_NODES = 1_000_000


class Analysis:
    """The coach reviews whichever branch is in view. `record` is the game that was played, if any:
    it stays in the tree whatever is done. `heard` is called as the search reports.
    """

    def __init__(self, tree: Tree, record: Path, search: SearchLink, heard: Action) -> None:
        self.tree = tree.with_path(record)
        self.record: Final = record
        self.path = record or self.tree.branches[0]
        self.shows_values = False
        # The tree and the place as they were, if the last change was to delete.
        self.before_deleting: tuple[Tree, Path] | None = None
        self._search = search
        self._heard = heard
        self.review = Review(self.tree.start.play_all(self._branch()))
        self._values: dict[Path, dict[int, Finding]] = {}
        self._valued: set[Path] = set()
        # Where the player has asked for a longer look.
        self._granted: dict[tuple[str, Path], int] = {}
        self._wants_play: Callable[[Ending | None], None] | None = None
        # What the search is working on, and for which position or branch.
        self._asked: tuple[str, Path] | None = None
        self._is_awake = False

    @property
    def game(self) -> Game:
        return self.review.games[len(self.path)]

    @property
    def values(self) -> dict[int, Finding]:
        """The mover's final margin after each line, wherever the result is proved."""
        return self._values.get(self.path, {}) if self.shows_values else {}

    @property
    def is_on_record(self) -> bool:
        return bool(self.record) and self.path == self.record[: len(self.path)]

    @property
    def reviews_the_record(self) -> bool:
        """The branch in view is the game, perhaps with more lines after it."""
        return bool(self.record) and self.review.paths[-1][: len(self.record)] == self.record

    @property
    def lines_added(self) -> int:
        return self.tree.line_count - len(self.record)

    @property
    def is_searching(self) -> bool:
        return self._asked is not None

    @property
    def is_valuing(self) -> bool:
        return self.shows_values and self.game.turn is not None and self.path not in self._valued

    @property
    def has_all_values(self) -> bool:
        proved = [value for value in self.values.values() if value.is_exact]
        return len(proved) == len(self.game.position.free_lines)

    @property
    def can_promote(self) -> bool:
        return self.tree.branch_of(self.path) > 0

    @property
    def can_delete(self) -> bool:
        return bool(self.path) and not self.is_on_record

    def wake(self) -> None:
        self._is_awake = True
        self._consult()

    def rest(self) -> None:
        self._is_awake, self._wants_play = False, None
        self._consult()

    def go_to(self, path: Path) -> None:
        self.path, self._wants_play = path, None
        if (branch := self._branch()) != self.review.paths[-1]:
            self.review = self.review.turned_to(branch)
        self._consult()

    def step(self, lines: int) -> None:
        """On or back, along the branch in view."""
        self.go_to(self.review.paths[max(0, min(len(self.path) + lines, self.review.length))])

    def shift(self, branches: int) -> None:
        """To the nearest place on the branch below, or above."""
        tree = self.tree
        old = tree.branch_of(self.review.paths[-1])
        if 0 <= (new := old + branches) < len(tree.branches):
            fork = max(tree.forks[old], tree.forks[new])
            self.go_to(tree.branches[new][: max(len(self.path), fork + 1)])

    def draw(self, line: int) -> None:
        """For whoever is to move. Past the tree's limits it raises `SizeError`."""
        if self.game.is_free(line):
            self._change(self.tree.with_path(self.path + (line,)), self.path + (line,))

    def promote(self) -> None:
        self._change(self.tree.promoted(self.path), self.path)

    def delete(self) -> None:
        """The line just drawn, and all that follows from it."""
        if self.can_delete:
            before = self.tree, self.path
            self._change(self.tree.without(self.path), self.path[:-1])
            self.before_deleting = before

    def restore(self) -> None:
        if self.before_deleting:
            self._change(*self.before_deleting)

    def return_to_record(self) -> None:
        self.go_to(self.record[: shared(self.path, self.record)])

    def show_values(self, shown: bool) -> None:
        self.shows_values = shown
        self._consult()

    def look_further(self) -> None:
        """At the values, if any are missing, and else back through the branch."""
        if self.shows_values and not self.has_all_values:
            self._valued.discard(self.path)
            place = "values", self.path
        else:
            place = "review", self.review.paths[self.review.first_solved - 1]
            self.review.reopen()
        self._granted[place] = FURTHER * self._granted.get(place, NODES)
        self._consult()

    def find_best_play(self, then: Callable[[Ending | None], None]) -> None:
        """It is forgotten if the player moves on first."""
        self._wants_play = then
        self._consult()

    def _change(self, tree: Tree, path: Path) -> None:
        self.tree, self.before_deleting = tree, None
        self.go_to(path)

    def _branch(self) -> Path:
        """The game's own where it can be, and else the first that passes through this place."""
        through = self.record if self.is_on_record else self.path
        return self.tree.branches[self.tree.branch_of(through)]

    def _consult(self) -> None:
        """The position in view comes before the rest of its branch."""
        review, path, game = self.review, self.path, self.game
        branch, counts = review.paths[-1], review.unexamined
        if not (self._is_awake and game.is_for_two):
            self._stop()
        elif self._wants_play:
            self._ask(path, messages.plays(game.position, None, NODES), self._hear_play)
        elif self.is_valuing:
            question = messages.values(
                game.position, self._nodes_for(("values", path), game, NODES)
            )
            self._ask(path, question, lambda part: self._hear_value(path, part))
        elif counts:
            usual = NODES if self.reviews_the_record else VARIATION_NODES
            nodes = self._nodes_for(
                ("review", review.paths[counts[0]]), review.games[counts[0]], usual
            )
            question = messages.review(review.game, counts, nodes)
            self._ask(branch, question, lambda part: review.hear(0 if part is None else part))
        else:
            self._stop()

    def _nodes_for(self, place: tuple[str, Path], game: Game, usual: int) -> int:
        """Next to none, where the game has barely begun."""
        is_early = len(Layout(game.board, game.drawn).safe_lines()) > SEARCHED_SAFE_LINES
        return self._granted.get(place) or (1 if is_early else usual)

    def _ask(self, about: Path, question: Json, hear: Callable[[Any], None]) -> None:
        def answer(part: object) -> None:
            is_last = part is None or question["do"] == "plays"
            hear(part)
            if is_last:
                self._asked = None
                self._consult()
            self._heard()

        if self._asked != (question["do"], about):
            self._asked = question["do"], about
            self._search.ask(self, question, answer)

    def _stop(self) -> None:
        if self._asked:
            self._asked = None
            self._search.cancel(self)

    def _hear_value(self, path: Path, part: Sequence[int] | None) -> None:
        if part is None:
            self._valued.add(path)
            self._learn_from_values()
            return
        values, value = self._values.setdefault(path, {}), Finding(part[1], part[2])
        if value.is_exact or (value.is_decided and part[0] not in values):
            values[part[0]] = value

    def _learn_from_values(self) -> None:
        """They get more nodes than a variation's review, and so may prove more than it has."""
        game, lows = self.game, {line: value.low for line, value in self.values.items()}
        at = len(self.path)
        known = self.review.finding(at, game.turn or game.opener)
        if self.has_all_values and not (known and known.is_exact):
            best = plainest_best(Layout(game.board, game.drawn), lows)
            self.review.learn(at, Finding(lows[best], lows[best], best))
        elif known and not known.is_decided and lows and max(lows.values()) > 0:
            self.review.learn(at, Finding(max(lows.values()), known.high))

    def _hear_play(self, plays: list[list[int]] | None) -> None:
        then, self._wants_play = self._wants_play, None
        if then:
            then(Ending(self.game, plays[1]) if plays else None)
