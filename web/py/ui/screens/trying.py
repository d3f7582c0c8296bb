"""`#try=TOKEN&you=PEN&level=NAME`: plays on from a position against a bot. Nothing is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.game_tokens import game_in
from formats.settings import LEVEL_NAMES
from play.rehearsal import rehearse
from rules.game import PENS, RED, other
from rules.names import pen_name
from ui.browser import by_id, make, on
from ui.coach.study import StudyScreen
from ui.match.cast import Cast
from ui.screens.routes import option_in, with_options
from ui.words import level_label

if TYPE_CHECKING:
    from play.table import Table
    from rules.game import Game, Pen
    from ui.app import App


class TryingScreen(StudyScreen):
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._route = ""
        self._start: Game | None = None
        self._pen: Pen = RED
        self._table: Table | None = None
        self._picker = by_id("try-level")
        for name in LEVEL_NAMES:
            self._picker.append(make("option", level_label(name), value=name))
        on(self._picker, "change", lambda _: self._change_level())

    def enter(self, route: str) -> None:
        try:
            self._start = game_in(route[len("try=") :])
        except ValueError:
            self._start = None
        if self._start and self._start.turn:
            self._route = route
            self._pen = option_in(route, "you", PENS) or self._start.turn
            self._picker.value = option_in(route, "level", LEVEL_NAMES) or "master"
            self.take_up()
        else:
            # Review says what is wrong with the link, or shows the game that is over.
            self.app.router.replace("review" + route[len("try") :])

    def take_up(self) -> None:
        assert self._start is not None
        self._play_from(self._start)

    def leave(self) -> None:
        super().leave()
        if self._table:
            self._table.close()
        self._table = None

    def _change_level(self) -> None:
        if self._table:
            self.app.stage.rename(
                with_options(self._route, you=self._pen, level=self._picker.value)
            )
            self._play_from(self._table.match.game)

    def _play_from(self, game: Game) -> None:
        self.leave()
        app = self.app
        app.downloads.set_welcome(True)
        settings = app.home.settings.but(pen=self._pen, difficulty=self._picker.value)
        table = self._table = rehearse(game, app.new_record(settings), app.clock, app.searches)
        self.study.open("try", say("Playing on"), table.draw_by_hand)
        table.watch(lambda: self._show(table))
        table.release("opening")

    def _show(self, table: Table) -> None:
        game, study = table.match.game, self.study
        cast = Cast.local(table.record.settings, self.app.preferences)
        study.show(game, table.revision if table.pen_in_hand else None, names=cast.names)
        study.search.follow(table)
        again = (say("Start again"), self.take_up) if game is not self._start else None
        words = say("You are {pen}. This game is not kept.", pen=pen_name(self._pen))
        if table.record.is_unsearched:
            words += " " + say("Hard stood in for Master.")
        if game.outcome:
            lost = game.outcome.winner == other(self._pen)
            tone = "bad" if lost else "good" if game.outcome.winner else None
            study.tell(cast.game_result(game.outcome), words, tone)
            study.offer(again, (say("Done"), self.app.router.back))
        elif game.turn:
            study.tell(cast.turn_of(game.turn), words)
            study.offer(again)
