"""A position that the learner must win against best defence: a lesson's step, or a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from base.words import say
from coach.findings import Finding
from coach.reasons import plainest_best
from coach.sentences import consequence, joined, why_best, why_worse
from formats.notation import line_name
from play.playing_on import record_from
from play.table import Seat, Table
from rules.chains import Layout
from rules.game import PENS
from rules.names import Names

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final, Literal

    from base.ports import Clock
    from formats.record import Record
    from rules.game import Game, Pen

    # The mover's final margin after each free line. Empty where the exercise goes no further.
    Margins = Callable[[Game], dict[int, int]]
    State = Literal["open", "wrong", "won"]

REPLY_MS = 600
# Time to read what went wrong, before the cost is played out.
BEFORE_THE_COST_MS = 1400


class BestSeat(Seat):
    """Draws the best line for whichever pen it holds, unless the learner has that in hand."""

    def __init__(self, clock: Clock, best: Callable[[], tuple[int, int] | None]) -> None:
        super().__init__(by_hand=False)
        self._timers = Timers(clock)
        # Gives the line and the pause before it, or None where the exercise goes no further.
        self._best = best

    def ask(self, table: Table, at_once: bool = False) -> None:
        pen, best = table.match.game.turn, None if self.by_hand else self._best()
        if pen and best:
            self._timers.set("line", best[1], lambda: table.propose(pen, best[0], table.revision))

    def withdraw(self) -> None:
        self._timers.cancel_all()


class Exercise:
    """Any line that keeps the win is right. After a wrong one, both sides play on at their best."""

    def __init__(self, start: Game, margins: Margins, clock: Clock) -> None:
        assert start.turn is not None
        self.learner: Final = start.turn
        self.names: Final = Names(you=start.turn)
        seats: dict[Pen, Seat] = {pen: BestSeat(clock, self._reply) for pen in PENS}
        self.table: Final = Table(record_from(start, start.turn, "master"), seats, self._judge)
        self._become("open")
        # The learner's latest line, the game before it, and the margin that it leads to.
        self._tried = (-1, start, 0)
        self._given = len(start.strokes)
        self._margins = margins

    @property
    def game(self) -> Game:
        return self.table.match.game

    @property
    def awaits_learner(self) -> bool:
        return self.table.pen_in_hand is not None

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

    def take_back(self) -> None:
        if self.state == "wrong":
            self._become("open")
            table = self.table
            table.adopt(table.record.with_match(table.match.with_game(self._tried[1])))

    def _best_in(self, game: Game) -> int:
        return plainest_best(Layout(game.board, game.drawn), self._margins(game))

    def _judge(self, record: Record) -> bool:
        game = record.match.game
        if self.awaits_learner:
            line = game.strokes[-1].line
            self._tried = (line, self.game, self._margins(self.game)[line])
            if self._tried[2] <= 0:
                self._become("wrong")
        if self.state == "open" and not (game.turn and self._margins(game)):
            self._become("won")
        return True

    def _reply(self) -> tuple[int, int] | None:
        if not self._margins(self.game):
            return None
        has_just_erred = self.state == "wrong" and self.game.strokes[-1].line == self._tried[0]
        return self.best_line, BEFORE_THE_COST_MS if has_just_erred else REPLY_MS

    def _become(self, state: State) -> None:
        self.state = state
        self.table.seats[self.learner].by_hand = state == "open"
