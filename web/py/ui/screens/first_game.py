"""`#first-game`: a hand shows each line, so that nothing has to be read."""

from base.timers import Timers
from base.words import say
from bots.levels import LEVELS
from coach.first_game import START, is_welcome, kind_reply, scene_of
from coach.marks import PASSED
from coach.trail import FIRST_GAME, SKIPPED, TRAIL
from formats.routes import Route
from play.players import Players
from rules.game import BLUE, RED, Game
from saves.progress import Progress
from ui.browser.dom import clock
from ui.layouts.study.scene_screen import CoachServices, SceneScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.widgets.buttons import Button
from ui.widgets.stops import stop_button

REPLY_MS = 900


class FirstGameScreen(SceneScreen):
    def __init__(self, navigation: Navigation, services: CoachServices) -> None:
        super().__init__(navigation, services)
        self.players = Players.against(RED, LEVELS[0].name, is_own=True)
        self._timers = Timers(clock)
        self._game = START

    def read(self, route: Route) -> None:
        memo = self.navigation.memo
        self._game = START.play_all(memo["lines"]) if isinstance(memo, dict) else START
        self.tell([scene_of(self._game)])

    def resume(self) -> None:
        super().resume()
        self._go_to(self._game)

    def leave(self) -> None:
        self._timers.cancel_all()
        super().leave()

    def view(self) -> StudyView:
        game = self._game
        onward = (
            Button(say("Skip"), self._skip) if game.turn else stop_button(TRAIL[1], self.navigation)
        )
        view = self.scene_view(say("Your first game"), [onward])
        if not (game.turn or self.is_playing):
            return view.but(marks=list(view.marks) + [PASSED])
        return view.but(
            revision=len(game.strokes), on_line=self._draw if game.turn == RED else None
        )

    def _draw(self, line: int, revision: int) -> None:
        if revision == len(self._game.strokes) and is_welcome(self._game, line):
            self._go_to(self._game.play(line))
        elif revision == len(self._game.strokes):
            self.tell([scene_of(self._game, line)])

    def _go_to(self, game: Game) -> None:
        self._game = game
        self.navigation.remember({"lines": game.moves})
        if game.turn == BLUE:
            self._timers.set("reply", REPLY_MS, lambda: self._go_to(game.play(kind_reply(game))))
        elif not game.turn:
            self.earn(Progress(lessons=[FIRST_GAME]))
        self.tell([scene_of(game)])

    def _skip(self) -> None:
        self.earn(Progress(lessons=[SKIPPED]))
        self.navigation.replace(Route("learn"))
