"""A position that the learner must get right against best defence: a lesson's step, or a puzzle."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from base.ports import Clock
from base.timers import Timers
from coach.endings import Fork
from coach.goals import Goal
from formats.record import Record
from play import messages
from play.local import record_from
from play.search_client import SearchClient
from play.table import Seat, Table
from rules.chains import Layout, free_capture
from rules.game import PENS, Game, Pen

# A line is set "aside" if it wins without doing what is taught. A task is "void" if no line
# does it, or if that cannot be proved.
State: TypeAlias = Literal["open", "judging", "wrong", "aside", "won", "void"]

NODES = 20_000_000
REPLY_MS, PLAY_OUT_MS = 600, 350
# Time to read what went wrong before the cost is played out, and to count the chains in it.
READING_MS, COUNTING_MS = 1400, 2800


class Task:
    """To win from `start`, or else to do better than the line `instead_of`.

    That must keep the best result, unless any better margin will do.
    """

    def __init__(
        self,
        start: Game,
        goal: Goal | None = None,
        is_played_out: bool = False,
        instead_of: int | None = None,
        by_any_margin: bool = False,
    ) -> None:
        self.start: Final = start
        self.goal: Final = goal
        self.is_played_out: Final = is_played_out
        self.instead_of: Final = instead_of
        self.by_any_margin: Final = by_any_margin


class ScriptedSeat(Seat):
    """`script` gives its line and the pause before it, or None where nothing is to be drawn."""

    def __init__(self, clock: Clock, script: Callable[[], tuple[int, int] | None]) -> None:
        super().__init__(by_hand=False)
        self._timers = Timers(clock)
        self._script = script

    def ask(self, table: Table, at_once: bool = False) -> None:
        pen, cue = table.match.game.turn, None if self.by_hand else self._script()
        if pen and cue:
            self._timers.set("line", cue[1], lambda: table.propose(pen, cue[0], table.revision))

    def withdraw(self) -> None:
        self._timers.cancel_all()


class Exercise:
    """The search judges each line. After a wrong one, both sides play on at their best."""

    def __init__(self, task: Task, search: SearchClient, clock: Clock) -> None:
        start = task.start
        assert start.turn is not None
        self.task: Final = task
        self.learner: Final = start.turn
        seats: dict[Pen, Seat] = {pen: ScriptedSeat(clock, self._cue) for pen in PENS}
        self.table: Final = Table(record_from(start, start.turn, "master"), seats, self._notice)
        # The task's own line against the best, and the latest of the learner's.
        self.given: Fork | None = None
        self.fork: Fork | None = None
        self.objection = ""
        self.state: State = "open"
        self._search = search
        self._goal = task.goal
        self._before = start
        # Every line of the game under best play, from the latest position that was asked about.
        self._script: list[int] = []
        self._asked: Game | None = None
        self._become("open")
        self.table.changed.connect(self._consult)

    @property
    def game(self) -> Game:
        return self.table.match.game

    @property
    def awaits_learner(self) -> bool:
        return self.table.pen_in_hand is not None

    @property
    def awaits_search(self) -> bool:
        return self._asked is not None

    @property
    def best_line(self) -> int | None:
        """None until the search has found it."""
        moves = self.game.moves
        is_known = self.game.turn and self._script[: len(moves)] == moves and self._script
        return self._script[len(moves)] if is_known else None

    @property
    def is_first_turn(self) -> bool:
        strokes = self.game.strokes[len(self.task.start.strokes) :]
        return all(stroke.pen == self.learner for stroke in strokes)

    def take_back(self) -> None:
        if self.fork and self.state in ("wrong", "aside"):
            self._follow(self.fork.best.end)
            self._become("open")
            table = self.table
            table.adopt(table.record.with_match(table.match.with_game(self._before)))

    def _notice(self, record: Record) -> bool:
        game = record.match.game
        if self.awaits_learner:
            self._before = self.game
            if not (self.task.is_played_out and _is_never_wrong(self.game, game.strokes[-1].line)):
                self._become("judging")
        if self.state == "open" and game.turn is None:
            self._become("won")
        return True

    def _consult(self) -> None:
        """Asks for whatever is lacking, and for nothing while the table is held."""
        start = self.task.start
        if self.table.holds or self.state == "void":
            self._asked = None
            self._search.cancel(self)
        elif not self.given:
            self._ask(start, start, self.task.instead_of, self._begin)
        elif self.state == "judging":
            self._ask(self.game, self._before, self.game.strokes[-1].line, self._judge)
        elif self.awaits_learner and self.best_line is None:
            self._ask(self.game, self.game, None, lambda fork: self._follow(fork.best.end))

    def _ask(self, key: Game, game: Game, line: int | None, then: Callable[[Fork], None]) -> None:
        def hear(plays: list[list[int]] | None) -> None:
            self._asked = None
            if key is self.game or not self.given:
                if plays:
                    then(Fork(game, *plays))
                else:
                    self._become("void")
            self.table.prompt()

        if key is not self._asked:
            self._asked = key
            self._search.ask(self, messages.plays(game.position, line, NODES), hear)

    def _begin(self, fork: Fork) -> None:
        self.given = fork
        self._follow(fork.best.end)
        if fork.best.margin <= self._to_beat():
            self._become("void")

    def _to_beat(self) -> int:
        assert self.given is not None
        if self.task.instead_of is None:
            return 0
        margin = self.given.played.margin
        if self.task.by_any_margin:
            return margin
        return max(margin, 0 if self.given.best.margin > 0 else -1)

    def _judge(self, fork: Fork) -> None:
        self.fork, start = fork, fork.start
        self._follow(fork.played.end)
        self.objection = self._goal.objection(start, fork.played.line) if self._goal else ""
        if fork.played.margin <= self._to_beat():
            self._become("wrong")
        elif self.objection:
            self._become("aside")
        else:
            self._become("open" if self.task.is_played_out and self.game.turn else "won")
            if free_capture(Layout(start.board, start.drawn).offers()) is None:
                self._goal = None

    def _follow(self, end: Game) -> None:
        self._script = end.moves

    def _cue(self) -> tuple[int, int] | None:
        line = self.best_line
        if line is None or self.state not in ("open", "wrong"):
            return None
        if self.state == "open" or not self.fork:
            return line, REPLY_MS
        step = len(self.game.strokes) - len(self._before.strokes)
        is_formed = step == self.fork.played.formed_at and self.fork.played.opener
        return line, COUNTING_MS if is_formed else READING_MS if step == 1 else PLAY_OUT_MS

    def _become(self, state: State) -> None:
        self.state = state
        self.table.seats[self.learner].by_hand = state == "open"


def _is_never_wrong(game: Game, line: int) -> bool:
    """So a chain can be taken as fast as the finger goes."""
    layout = Layout(game.board, game.drawn)
    offers = layout.offers()
    is_the_last = line in layout.captures() and not layout.after(offers[0].lines).free
    return is_the_last or line == free_capture(offers)
