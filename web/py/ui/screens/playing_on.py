"""`#try=TOKEN&you=PEN&level=NAME`: plays on from a position against a bot.

Nothing is saved, but the address keeps up: `now` is the game as it stands.
"""

from base.words import say
from bots.levels import LEVEL_NAMES, level_named
from coach.sentences import joined
from formats.game_tokens import game_in, token_for
from formats.routes import Route
from play.local import play_on, record_from
from play.players import Players
from play.table import Table
from rules.game import PENS, RED, Game
from rules.names import pen_name
from ui.browser.dom import by_id, clock, new_seed, on
from ui.layouts.study.page import StudyPage
from ui.layouts.study.screen import StudyScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.profiles import Profiles
from ui.services.search import SearchService
from ui.widgets.buttons import Button
from ui.widgets.menus import fill_with_levels


class PlayingOnScreen(StudyScreen):
    covers_the_last = True
    _table: Table

    def __init__(
        self,
        navigation: Navigation,
        page: StudyPage,
        search: SearchService,
        profiles: Profiles,
    ) -> None:
        super().__init__(navigation, page)
        self._search = search
        self._profiles = profiles
        self._level = by_id("playing-on-level")
        fill_with_levels(self._level)
        on(self._level, "change", lambda _: self._play_from(self._game))
        search.changed.connect(self.redraw)

    def read(self, route: Route) -> Route | None:
        start = game_in(route.value or "")
        if not (start.turn and start.is_for_two):
            return Route("review", route.value, you=route.choice("you", PENS))
        self._route, self._start = route, start
        self._pen = route.choice("you", PENS) or start.turn
        self._level.value = level_named(route.choice("level", LEVEL_NAMES) or "master").name
        self._game: Game = _continuation(start, route.text("now"))
        return None

    def resume(self) -> None:
        self._play_from(self._game)

    def leave(self) -> None:
        if self.is_showing:
            self._table.close()
        super().leave()

    def view(self) -> StudyView:
        table, game, terms = self._table, self._game, self._table.record.terms
        players = Players.of(terms, {self._pen: self._profiles.person.name})
        text = say("You are {pen}. This game is not kept.", pen=pen_name(self._pen))
        winner = game.outcome and game.outcome.winner
        buttons = [
            Button(say("Take back"), table.take_back),
            Button(say("Start again"), lambda: self._play_from(self._start)),
        ] * table.can_take_back
        return StudyView(
            "playing-on",
            say("Playing on"),
            game,
            players=players,
            heading=players.game_result(game.outcome)
            if game.outcome
            else players.turn_of(game.turn or RED),
            text=joined(text, say("Hard stood in for the bot.") * table.record.is_unsearched),
            tone=("good" if winner == self._pen else "bad") if winner else None,
            links=[self.link(say("Analyse"), Route("analysis", token_for(game)))],
            buttons=buttons + [Button(say("Done"), self.navigation.back, True)] * (not game.turn),
            search=self._search.status_at(table),
            parts=[("bar", self._level)],
            revision=table.revision,
            on_line=table.draw_by_hand if table.pen_in_hand else None,
        )

    def _play_from(self, game: Game) -> None:
        if self.is_showing:
            self._table.close()
        self._search.downloads.set_welcome(True)
        record = record_from(game, self._pen, self._level.value, new_seed())
        self._table = play_on(record, len(self._start.strokes), clock, self._search.clients)
        self._table.changed.connect(self._follow)
        self.is_showing = True
        self._table.release("opening")

    def _follow(self) -> None:
        self._game = self._table.match.game
        now = None if self._game is self._start else token_for(self._game)
        self.navigation.rename(self._route.but(you=self._pen, level=self._level.value, now=now))
        self.redraw()


def _continuation(start: Game, token: str) -> Game:
    try:
        game = game_in(token)
    except ValueError:
        return start
    return game if token_for(game.rewound(len(start.strokes))) == token_for(start) else start
