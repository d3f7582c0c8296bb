"""A position that the learner must win against best defence: a lesson's step, or a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from base.words import say
from coach.findings import Finding
from coach.reasons import plainest_best
from coach.sentences import consequence, joined, why_best, why_worse
from formats.notation import line_name
from rules.chains import Layout
from rules.names import Names

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final, Literal

    from base.ports import Action, Clock
    from rules.game import Game

    # The mover's final margin after each free line. Empty where the exercise goes no further.
    Margins = Callable[[Game], dict[int, int]]
    State = Literal["open", "wrong", "won"]

REPLY_MS = 600
# Time to read what went wrong, before the cost is played out.
BEFORE_THE_COST_MS = 1400


class Exercise:
    """Any line that keeps the win is right. After a wrong one, both sides play on at their best."""

    def __init__(self, start: Game, margins: Margins, clock: Clock, changed: Action) -> None:
        assert start.turn is not None
        self.learner: Final = start.turn
        self.names: Final = Names(you=start.turn)
        self.game = start
        self.state: State = "open"
        self.revision = 0
        # The learner's latest line, the game before it, and the margin that it leads to.
        self._tried = (-1, start, 0)
        self._given = len(start.strokes)
        self._margins = margins
        self._timers = Timers(clock)
        self._changed = changed

    @property
    def awaits_learner(self) -> bool:
        return self.state == "open" and self.game.turn == self.learner

    @property
    def best_line(self) -> int:
        return self._best_in(self.game)

    @property
    def is_first_turn(self) -> bool:
        return all(stroke.pen == self.learner for stroke in self.game.strokes[self._given :])

    def explain(self, with_answer: bool = True) -> str:
        """The learner's latest line and what it leads to; then any better one, likewise."""
        line, before, margin = self._tried
        best = self._best_in(before)
        most = self._margins(before)[best]
        result, best_result = (
            consequence(Finding(m, m), self.learner, self.names) for m in (margin, most)
        )
        if margin == most:
            return joined(why_best(before, line), result)
        if margin > 0:
            kept = say("{line} keeps the win.", line=line_name(before.board, line))
            return joined(kept, result, why_best(before, best), best_result)
        fault, remedy = why_worse(before, line, best)
        return joined(fault, result, remedy, best_result) if with_answer else joined(fault, result)

    def draw(self, line: int, revision: int) -> None:
        if not (self.awaits_learner and revision == self.revision and self.game.is_free(line)):
            return
        margin = self._margins(self.game)[line]
        self._tried = (line, self.game, margin)
        if margin <= 0:
            self.state = "wrong"
        self._become(self.game.play(line), REPLY_MS if margin > 0 else BEFORE_THE_COST_MS)

    def take_back(self) -> None:
        if self.state == "wrong":
            self.state = "open"
            self._become(self._tried[1], 0)

    def close(self) -> None:
        self._timers.cancel_all()

    def _best_in(self, game: Game) -> int:
        return plainest_best(Layout(game.board, game.drawn), self._margins(game))

    def _become(self, game: Game, pause: int) -> None:
        self.game = game
        self.revision += 1
        self._timers.cancel_all()
        goes_on = game.turn is not None and bool(self._margins(game))
        if not goes_on and self.state == "open":
            self.state = "won"
        elif goes_on and not self.awaits_learner:
            self._timers.set(
                "reply", pause, lambda: self._become(game.play(self.best_line), REPLY_MS)
            )
        self._changed()
