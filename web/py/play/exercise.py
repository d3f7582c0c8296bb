"""A position that the learner must get right against best defence: a lesson's, or a puzzle."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from base.ports import Clock
from base.signal import Signal
from base.timers import Timers
from coach.endings import Fork
from coach.puzzles import is_carried_out
from play import messages
from play.search_client import SearchClient
from rules.chains import free_capture, layout_of
from rules.game import Game

# A task is "void" if no line does it, or if that cannot be proved.
State: TypeAlias = Literal["open", "judging", "replying", "wrong", "won", "void"]

NODES = 20_000_000
REPLY_MS, TAKING_MS = 550, 300


class Task:
    """To win from `start`, or else to do better than the line `instead_of`.

    That must reach the best result, unless any better margin will do. Where no line is better, one
    as good will do. It goes on until its idea is carried out, unless it `is_one_choice`.
    """

    def __init__(
        self,
        start: Game,
        instead_of: int | None = None,
        by_any_margin: bool = False,
        is_one_choice: bool = False,
    ) -> None:
        self.start: Final = start
        self.instead_of: Final = instead_of
        self.by_any_margin: Final = by_any_margin
        self.is_one_choice: Final = is_one_choice


class Exercise:
    """The search judges each line that could be wrong. It does nothing until it is woken."""

    def __init__(self, task: Task, search: SearchClient, clock: Clock) -> None:
        assert task.start.turn is not None
        self.task: Final = task
        self.learner: Final = task.start.turn
        self.changed: Final = Signal()
        self.game = task.start
        self.state: State = "open"
        self.revision = 0
        # Each sets a line against the best: the task's own, and two of the learner's.
        self.task_fork: Fork | None = None
        self.first_good: Fork | None = None
        self.latest: Fork | None = None
        # Every line of the game under best play, from the latest position that was asked about.
        self.script: list[int] = []
        self._search = search
        self._timers = Timers(clock)
        self._before = task.start
        self._asked: Game | None = None
        self._is_awake = False

    @property
    def awaits_search(self) -> bool:
        return self._asked is not None

    @property
    def best_line(self) -> int | None:
        """None until the search has found it."""
        moves = self.game.moves
        is_known = self.game.turn and self.script and self.script[: len(moves)] == moves
        return self.script[len(moves)] if is_known else None

    def wake(self) -> None:
        self._is_awake = True
        self._consult()

    def rest(self) -> None:
        self._is_awake, self._asked = False, None
        self._timers.cancel_all()
        self._search.cancel(self)

    def draw(self, line: int, revision: int) -> None:
        if self.state == "open" and revision == self.revision and self.game.is_free(line):
            self._before, after = self.game, self.game.play(line)
            is_sure = _is_never_wrong(self.game, line) and not self._is_done_at(after)
            self._become("open" if is_sure else "judging", after)

    def take_back(self) -> None:
        if self.latest and self.state == "wrong":
            self.script = self.latest.best.end.moves
            self._become("open", self._before)

    def _become(self, state: State, game: Game) -> None:
        self.revision += game is not self.game
        self.state, self.game = state, game
        self._consult()
        self.changed.emit()

    def _consult(self) -> None:
        if not self._is_awake or self.state == "void":
            return
        if not self.task_fork:
            self._ask(self.task.start, self.task.start, self.task.instead_of, self._begin)
        elif self.state == "judging":
            self._ask(self.game, self._before, self.game.strokes[-1].line, self._judge)
        elif self.state == "replying":
            self._timers.set(
                "reply", TAKING_MS if self.game.strokes[-1].boxes else REPLY_MS, self._reply
            )
        elif self.state == "open" and self.best_line is None:
            self._ask(self.game, self.game, None, self._follow)

    def _ask(self, shown: Game, game: Game, line: int | None, then: Callable[[Fork], None]) -> None:
        def hear(plays: list[list[int]] | None) -> None:
            self._asked = None
            if not plays:
                self._become("void", self.game)
            elif shown is self.game or not self.task_fork:
                then(Fork(game, *plays))

        if shown is not self._asked:
            self._asked = shown
            self._search.ask(self, messages.plays(game.position, line, NODES), hear)

    def _begin(self, fork: Fork) -> None:
        self.task_fork, self.script = fork, fork.best.end.moves
        self._become("void" if fork.best.margin <= self._to_beat() else self.state, self.game)

    def _follow(self, fork: Fork) -> None:
        self.script = fork.best.end.moves
        self.changed.emit()

    def _to_beat(self) -> int:
        assert self.task_fork is not None
        if self.task.instead_of is None:
            return 0
        played, best = self.task_fork.played.margin, self.task_fork.best.margin
        if self.task.by_any_margin or best < 0:
            return min(played, best - 1)
        # A win must be a win again, and a draw a draw.
        return min(max(played, 0), best - 1)

    def _judge(self, fork: Fork) -> None:
        self.latest, self.script = fork, fork.played.end.moves
        if fork.played.margin <= self._to_beat():
            self._become("wrong", self.game)
            return
        if not (self.first_good or _is_never_wrong(fork.start, fork.played.line)):
            self.first_good = fork
        if self._is_done_at(self.game):
            self._become("won", self.game)
        else:
            self._go_on(self.game)

    def _reply(self) -> None:
        self._go_on(self.game.play(self.script[len(self.game.strokes)]))

    def _go_on(self, game: Game) -> None:
        self._become(
            "won" if not game.turn else "open" if game.turn == self.learner else "replying", game
        )

    def _is_done_at(self, game: Game) -> bool:
        if self.task.is_one_choice:
            return game.turn != self.learner or not layout_of(game).captures()
        return is_carried_out(self.task.start, game)


def _is_never_wrong(game: Game, line: int) -> bool:
    """So a chain can be taken as fast as the finger goes."""
    layout = layout_of(game)
    offers = layout.offers()
    if line not in layout.captures():
        return False
    is_the_last = not layout.after(offers[0].lines).free
    keeps_the_choice = any(line in one.lines and len(one.boxes) != one.price for one in offers)
    return is_the_last or keeps_the_choice or line == free_capture(offers)
