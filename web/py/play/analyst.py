"""Keeps the search on whatever an analysis has in view, and keeps its values and estimates."""

from collections.abc import Callable
from typing import Any

from base.ports import Action, Json
from coach.endings import Ending
from coach.findings import Finding
from coach.reach import is_small, may_be_proved
from coach.review import FURTHER, NODES, Review
from play import messages
from play.estimates import Chance, EstimatedLine, Estimates
from play.line_values import are_complete, note_value, tell_review
from play.looks import QUICK_NODES, Look, Looks
from play.search_client import SearchClient
from rules.game import Game
from rules.tree import Path

# Any touch may begin a variation, so one is given less of the battery than a game is.
VARIATION_NODES = 1_000_000
_ANSWERED_AT_ONCE = ("plays", "hint")


class Analyst:
    """It is given a place to `follow` before all else. `heard` is called as the search reports."""

    def __init__(self, search: SearchClient, heard: Action) -> None:
        self.shows_values = False
        # Whether the search has gone on for long enough to tell of its progress.
        self.is_taking_long = False
        self._search = search
        self._heard = heard
        self._values: dict[Path, dict[int, Finding]] = {}
        self._estimates = Estimates()
        self._looks: dict[Path, Looks] = {}
        # Where the player has asked for a longer review.
        self._granted: dict[Path, int] = {}
        # The branches whose review has proved slow, and those whose search the player has stopped.
        self._slow: set[Path] = set()
        self._stopped: set[Path] = set()
        # Gaps in a chart are asked for again only after some other job.
        self._last_done: tuple[object, Path] | None = None
        self._wants_play: Callable[[Ending | None], None] | None = None
        # What the search is working on, for which position or branch, and how far it has come.
        self._asked: tuple[object, Path] | None = None
        self._share = 0.0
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
    def candidates(self) -> list[EstimatedLine]:
        """The best first. There are none once the result is proved, nor any with a value."""
        if not self.shows_values or self.is_decided:
            return []
        candidates = self._estimates.candidates.get(self._path, [])
        return [one for one in candidates if one.line not in self.values]

    def chance(self, count: int) -> Chance | None:
        """After that many lines of the branch in view, unless the result there is proved."""
        chance = self._estimates.chances.get(self._review.paths[count])
        return None if chance is None or self._is_decided_after(count) else chance

    @property
    def is_decided(self) -> bool:
        return self._is_decided_after(self._at)

    @property
    def is_searching(self) -> bool:
        return self._asked is not None

    @property
    def is_valuing(self) -> bool:
        return self._next_look() is not None

    @property
    def has_all_values(self) -> bool:
        return are_complete(self.values, self._game)

    @property
    def progress(self) -> float:
        if self.is_valuing:
            is_on_them = self._asked == (self._next_look(), self._path)
            return self._own_looks.progress(self._share * is_on_them)
        solved = 1 - self._review.first_solved / (self._review.length + 1)
        return max(self._review.effort, solved / 2)

    def wake(self) -> None:
        self._is_awake = True
        self._consult()

    def rest(self) -> None:
        self._is_awake, self._wants_play = False, None
        self._consult()

    def show_values(self, shown: bool) -> None:
        self.shows_values, self._own_looks.is_stopped = shown, False
        self._consult()

    def stop(self) -> None:
        """This position's values and this branch's review wait until `look_further`."""
        self._own_looks.is_stopped, self._wants_play = True, None
        self._stopped.add(self._branch)
        self._consult()

    def look_further(self) -> None:
        """At the values, if any are missing, and else back through the branch."""
        review = self._review
        if self.shows_values and not self.has_all_values:
            self._own_looks.go_further()
        elif not (self._branch in self._stopped and review.unexamined):
            place = review.paths[review.first_solved - 1]
            self._granted[place] = FURTHER * self._granted.get(place, NODES)
            review.reopen()
        self._stopped.discard(self._branch)
        self._consult()

    def try_again(self) -> None:
        """What the search could not answer, unless the player has stopped it."""
        busy = self._asked and self._asked[1]
        kept = self._looks.items()
        self._looks = {path: looks for path, looks in kept if looks.is_stopped or path == busy}
        self._last_done = None
        self._review.reopen()
        self._consult()

    def find_best_play(self, then: Callable[[Ending | None], None]) -> None:
        """It is forgotten if the player moves on first."""
        self._wants_play = then
        self._consult()

    @property
    def _path(self) -> Path:
        return self._review.paths[self._at]

    @property
    def _branch(self) -> Path:
        return self._review.paths[-1]

    @property
    def _game(self) -> Game:
        return self._review.games[self._at]

    @property
    def _own_looks(self) -> Looks:
        if self._path not in self._looks:
            self._looks[self._path] = Looks(may_be_proved(self._game))
        return self._looks[self._path]

    def _is_decided_after(self, count: int) -> bool:
        finding = self._review.finding(count)
        return finding is not None and finding.is_decided

    def _next_look(self) -> Look | None:
        is_wanted = self.shows_values and self._game.turn and not self.has_all_values
        return self._own_looks.next(self.is_decided) if is_wanted else None

    def _consult(self) -> None:
        """First something to show for the position in view, then for its branch; then the rest."""
        if not (self._is_awake and self._game.is_for_two):
            self._cancel()
            return
        look, is_stopped = self._next_look(), self._branch in self._stopped
        unexamined = [] if is_stopped else self._review.unexamined
        if self._wants_play:
            question = messages.plays(self._game.position, None, NODES)
            self._ask("plays", self._path, question, self._hear_play)
        elif look and not self._own_looks.has_begun:
            self._ask_for(look)
        elif unexamined and self._branch not in self._slow:
            self._ask_for_review(unexamined)
        elif not is_stopped and (uncharted := self._uncharted()):
            question = messages.chances(self._review.game, uncharted)
            self._ask("chances", self._branch, question, self._hear_chance)
        elif look:
            self._ask_for(look)
        elif unexamined:
            self._ask_for_review(unexamined)
        else:
            self._cancel()

    def _uncharted(self) -> list[int]:
        """The nearest to the place in view first. A board with nothing on it has no chart."""
        review, known = self._review, self._estimates.chances
        is_blank = not (review.length or review.game.setup.lines)
        if is_blank or self._last_done == ("chances", self._branch):
            return []
        counts = [
            count
            for count, path in enumerate(review.paths)
            if not (path in known or self._is_decided_after(count))
        ]
        return sorted(counts, key=lambda count: (abs(count - self._at), count))

    def _ask_for(self, look: Look) -> None:
        purpose, nodes = look
        ask, hear = {
            "result": (messages.hint, self._hear_result),
            "values": (messages.values, lambda part: self._hear_value(part, nodes)),
            "estimates": (messages.estimates, lambda part: self._hear_estimates(part, nodes)),
        }[purpose]
        self._ask(
            look, self._path, ask(self._game.position, nodes), hear, self._own_looks.finish_one
        )

    def _ask_for_review(self, counts: list[int]) -> None:
        """With next to no nodes, where the game has barely begun."""
        review, game = self._review, self._review.games[counts[0]]
        usual = NODES if self._is_of_a_game or is_small(game.board) else VARIATION_NODES
        nodes = self._granted.get(review.paths[counts[0]]) or (usual if may_be_proved(game) else 1)
        question = messages.review(review.game, counts, nodes)
        self._ask("review", self._branch, question, self._hear_report)

    def _ask(
        self,
        what: object,
        about: Path,
        question: Json,
        hear: Callable[[Any], None],
        finish: Action = lambda: None,
    ) -> None:
        def answer(part: object) -> None:
            is_last = part is None or question["do"] in _ANSWERED_AT_ONCE
            if is_last:
                self._asked, self._last_done = None, self._asked
                finish()
            hear(part)
            if is_last:
                self._consult()
            self._heard()

        if self._asked != (what, about):
            self._asked, self._share = (what, about), 0.0
            self._search.ask(self, question, answer)

    def _cancel(self) -> None:
        self.is_taking_long = False
        if self._asked:
            self._asked = None
            self._search.cancel(self)

    def _hear_result(self, answer: list[Any]) -> None:
        if (finding := Finding(*answer[:3])).is_decided:
            self._review.learn(self._at, finding)

    def _hear_value(self, part: list[int] | float | None, nodes: int) -> None:
        values = self._values.setdefault(self._path, {})
        if isinstance(part, list):
            note_value(values, part)
            tell_review(values, self._review, self._at)
        elif part is not None:
            self._share = part
            self.is_taking_long = self.is_taking_long or part * nodes > QUICK_NODES

    def _hear_estimates(self, part: list[Any] | None, nodes: int) -> None:
        if part:
            self._share, self.is_taking_long = part[0], True
            self._estimates.hear(self._path, part[0] * nodes, part[1])

    def _hear_chance(self, part: list[int] | None) -> None:
        if part:
            self.is_taking_long = True
            self._estimates.chances[self._review.paths[part[0]]] = Chance(part[1], part[2])

    def _hear_report(self, part: list[Any] | float | None) -> None:
        """A slow review makes way for the chart, unless it is likely to fill the chart itself."""
        self._review.hear(part or 0)
        if isinstance(part, (int, float)):
            self.is_taking_long = True
            if not (self._branch in self._slow or is_small(self._game.board)):
                self._slow.add(self._branch)
                self._consult()

    def _hear_play(self, plays: list[list[int]] | None) -> None:
        then, self._wants_play = self._wants_play, None
        if then:
            then(Ending(self._game, plays[1]) if plays else None)
