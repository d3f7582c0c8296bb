"""`#try=TOKEN`: plays on from a position against a bot. Nothing of it is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.links import game_in
from play.rehearsal import rehearse
from play.settings import LEVEL_NAMES
from rules.game import other
from ui.browser import by_id, make, on
from ui.coach.study import StudyScreen
from ui.match.cast import Cast
from ui.words import level_label

if TYPE_CHECKING:
    from play.table import Table
    from rules.game import Game
    from ui.app import App


class TryingScreen(StudyScreen):
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._start: Game | None = None
        self._table: Table | None = None
        self._picker = by_id("try-level")
        for name in LEVEL_NAMES:
            self._picker.append(make("option", level_label(name), value=name))
        on(self._picker, "change", lambda _: self.take_up())

    def enter(self, route: str) -> None:
        try:
            self._start = game_in(route[len("try=") :])
        except ValueError:
            self._start = None
        if self._start and self._start.turn:
            self._picker.value = self._level_for(self._start) or "master"
            self.take_up()
        else:
            # Review says what is wrong with the link, or shows the game that is over.
            self.app.router.replace("review" + route[len("try") :])

    def take_up(self) -> None:
        assert self._start is not None
        self.leave()
        app = self.app
        app.downloads.set_welcome(True)
        settings = app.home.settings.but(difficulty=self._picker.value)
        table = self._table = rehearse(self._start, app.new_record(settings), app.clock, app.search)
        self.study.open("try", say("Playing on"), self._propose)
        table.watch(lambda: self._show(table))
        table.release("opening")

    def leave(self) -> None:
        super().leave()
        if self._table:
            self._table.close()
        self._table = None

    def _level_for(self, start: Game) -> str | None:
        """The bot that this game was played against, if that is known."""
        known, lines = self.app.reviewed, start.moves
        return known[2] if known and known[0].moves[: len(lines)] == lines else None

    def _propose(self, line: int, revision: int) -> None:
        if self._table and (pen := self._table.pen_in_hand):
            self._table.propose(pen, line, revision)

    def _show(self, table: Table) -> None:
        game, settings = table.match.game, table.record.settings
        cast, study = Cast.local(settings, self.app.preferences), self.study
        study.show(game, table.revision if table.pen_in_hand else None, names=cast.names)
        study.search.follow(table)
        again = (say("Start again"), self.take_up) if game is not self._start else None
        if game.outcome:
            lost = game.outcome.winner == other(settings.pen)
            tone = "bad" if lost else "good" if game.outcome.winner else None
            study.tell(cast.game_result(game.outcome), say("This game is not kept."), tone)
            study.offer(again, (say("Done"), self.app.router.back))
        elif game.turn:
            study.tell(cast.turn_of(game.turn), say("This game is not kept."))
            study.offer(again)
