"""`#why=TOKEN&after=N&better=TOKEN`: the scenes that explain a line.

Each token is of a whole game. The two share their first N lines.
"""

from base.words import say
from coach.explanations import explain
from coach.links import fork_in
from coach.why import why_not, why_so
from formats.game_tokens import token_for
from formats.routes import OPTIONS, Route
from play.players import Players
from ui.layouts.study.scene_screen import SceneScreen
from ui.layouts.study.view import StudyView
from ui.widgets.buttons import Button


class WhyScreen(SceneScreen):
    covers_the_last = True

    def read(self, route: Route) -> Route | None:
        if route.text("at"):
            return Route(
                "ending", route.value, **{one: route.text(one) or None for one in OPTIONS["why"]}
            )
        fork = self._fork = fork_in(route)
        players = self.players = Players.recall(self.navigation.memo, Players())
        details = why_not(fork, players) if fork.is_mistake else why_so(fork.played, players)
        self.tell(explain(fork, players), details)
        return None

    def view(self) -> StudyView:
        fork = self._fork
        again = Route("better", token_for(fork.played.games[1]))
        last = (
            self.link(say("Try again"), again, True, self.players.memo)
            if fork.is_mistake
            else Button(say("Done"), self.navigation.back, True)
        )
        return self.scene_view(say("Why?"), [self.details(fork.played, fork.best), last])
