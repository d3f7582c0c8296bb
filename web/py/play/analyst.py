"""Keeps the search on whatever an analysis has in view, and keeps the values that it proves."""

from collections.abc import Callable, Sequence
from typing import Any

from base.ports import Action, Json
from coach.endings import Ending
from coach.findings import Finding
from coach.hints import SEARCHED_SAFE_LINES
from coach.reasons import plainest_best
from coach.review import FURTHER, NODES, Review
from play import messages
from play.search_client import SearchClient
from rules.chains import layout_of
from rules.game import Game
from rules.tree import Path

# Any touch may begin a variation, so one is given less of the battery than a game is.
VARIATION_NODES = 1_000_000


class Analyst:
    """It is given a place to `follow` before all else. `heard` is called as the search reports."""

    def __init__(self, search: SearchClient, heard: Action) -> None:
        self.shows_values = False
        self._search = search
        self._heard = heard
        self._values: dict[Path, dict[int, Finding]] = {}
        self._valued: set[Path] = set()
        # Where the player has asked for a longer look.
        self._granted: dict[tuple[str, Path], int] = {}
        self._wants_play: Callable[[Ending | None], None] | None = None
        # What the search is working on, and for which position or branch.
        self._asked: tuple[str, Path] | None = None
        self._is_awake = False

    def follow(self, review: Review, at: int, is_of_a_game: bool) -> None:
        """The place in view is after `at` lines of that review's."""
        self._review, self._at, self._is_of_a_game = review, at, is_of_a_game
        self._wants_play = None
        self._consult()

    @property
    def values(self) -> dict[int, Finding]:
        """The mover's final margin after each line, wherever the result is proved."""
        return self._values.get(self._path, {}) if self.shows_values else {}

    @property
    def is_searching(self) -> bool:
        return self._asked is not None

    @property
    def is_valuing(self) -> bool:
        return self.shows_values and self._game.turn is not None and self._path not in self._valued

    @property
    def has_all_values(self) -> bool:
        proved = [value for value in self.values.values() if value.is_exact]
        return len(proved) == len(self._game.position.free_lines)

    def wake(self) -> None:
        self._is_awake = True
        self._consult()

    def rest(self) -> None:
        self._is_awake, self._wants_play = False, None
        self._consult()

    def show_values(self, shown: bool) -> None:
        self.shows_values = shown
        self._consult()

    def look_further(self) -> None:
        """At the values, if any are missing, and else back through the branch."""
        if self.shows_values and not self.has_all_values:
            self._valued.discard(self._path)
            place = "values", self._path
        else:
            place = "review", self._review.paths[self._review.first_solved - 1]
            self._review.reopen()
        self._granted[place] = FURTHER * self._granted.get(place, NODES)
        self._consult()

    def find_best_play(self, then: Callable[[Ending | None], None]) -> None:
        """It is forgotten if the player moves on first."""
        self._wants_play = then
        self._consult()

    @property
    def _path(self) -> Path:
        return self._review.paths[self._at]

    @property
    def _game(self) -> Game:
        return self._review.games[self._at]

    def _consult(self) -> None:
        """The position in view comes before the rest of its branch."""
        review, path, game = self._review, self._path, self._game
        if not (self._is_awake and game.is_for_two):
            self._stop()
        elif self._wants_play:
            self._ask(path, messages.plays(game.position, None, NODES), self._hear_play)
        elif self.is_valuing:
            question = messages.values(
                game.position, self._nodes_for(("values", path), game, NODES)
            )
            self._ask(path, question, lambda part: self._hear_value(path, part))
        elif counts := review.unexamined:
            usual = NODES if self._is_of_a_game else VARIATION_NODES
            nodes = self._nodes_for(
                ("review", review.paths[counts[0]]), review.games[counts[0]], usual
            )
            question = messages.review(review.game, counts, nodes)
            self._ask(
                review.paths[-1], question, lambda part: review.hear(0 if part is None else part)
            )
        else:
            self._stop()

    def _nodes_for(self, place: tuple[str, Path], game: Game, usual: int) -> int:
        """Next to none, where the game has barely begun."""
        is_early = len(layout_of(game).safe_lines()) > SEARCHED_SAFE_LINES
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
        game, lows = self._game, {line: value.low for line, value in self.values.items()}
        known = self._review.finding(self._at, game.turn or game.opener)
        if self.has_all_values and not (known and known.is_exact):
            best = plainest_best(layout_of(game), lows)
            self._review.learn(self._at, Finding(lows[best], lows[best], best))
        elif known and not known.is_decided and lows and max(lows.values()) > 0:
            self._review.learn(self._at, Finding(max(lows.values()), known.high))

    def _hear_play(self, plays: list[list[int]] | None) -> None:
        then, self._wants_play = self._wants_play, None
        if then:
            then(Ending(self._game, plays[1]) if plays else None)
