"""`#try=TOKEN&you=PEN&level=NAME`: plays on from a position against a bot.

Nothing is saved, but the address keeps up: `now` is the game as it stands.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from bots.levels import LEVEL_NAMES, level_named
from formats.game_tokens import game_in, token_for
from formats.routes import HOME, Route
from play.cast import Cast
from play.playing_on import play_on, record_from
from rules.game import PENS, RED, other
from rules.names import pen_name
from ui.browser.dom import new_seed
from ui.frames.study import StudyScreen
from ui.widgets.level_picker import level_picker

if TYPE_CHECKING:
    from base.ports import Clock
    from play.search_link import Searches
    from play.table import Table
    from rules.game import Game, Pen
    from saves.preferences import Preferences
    from saves.saves import Kept
    from ui.browser.downloads import Downloads
    from ui.ports import Navigation
    from ui.widgets.study import Study


class PlayingOnScreen(StudyScreen):
    is_overlay = True
    _start: Game
    _game: Game

    def __init__(
        self,
        navigation: Navigation,
        study: Study,
        clock: Clock,
        searches: Searches,
        downloads: Downloads,
        preferences: Kept[Preferences],
    ) -> None:
        super().__init__(navigation, study)
        self._clock = clock
        self._searches = searches
        self._downloads = downloads
        self._preferences = preferences
        self._route = HOME
        self._pen: Pen = RED
        self._table: Table | None = None
        self._picker = level_picker(say("The bot’s level"), self._change_level)
        self._picker.id = "playing-on-level"
        self._picker.setAttribute("data-in", "playing-on")
        study.add("bar", self._picker)

    def enter(self, route: Route) -> None:
        try:
            start = game_in(route.value or "")
        except ValueError:
            start = None
        if start and start.turn and start.is_for_two:
            self._route, self._start = route, start
            self._pen = route.choice("you", PENS) or start.turn
            self._picker.value = level_named(route.choice("level", LEVEL_NAMES) or "master").name
            self._game = _continuation(start, route.text("now"))
            self.take_up()
        else:
            # Review says what is wrong with the link, or shows the game that cannot go on.
            self.navigation.replace(
                Route("review", route.value or "", you=route.choice("you", PENS))
            )

    def take_up(self) -> None:
        self._play_from(self._game)

    def leave(self) -> None:
        super().leave()
        if self._table:
            self._table.close()
        self._table = None

    def _change_level(self, level: str) -> None:
        if self._table:
            self._play_from(self._game)

    def _start_again(self) -> None:
        self._play_from(self._start)

    def _play_from(self, game: Game) -> None:
        self.leave()
        self._downloads.set_welcome(True)
        record = record_from(game, self._pen, self._picker.value, new_seed())
        table = self._table = play_on(record, len(self._start.strokes), self._clock, self._searches)
        self.study.open("playing-on", say("Playing on"), table.draw_by_hand)
        table.watch(lambda: self._show(table))
        table.release("opening")

    def _show(self, table: Table) -> None:
        game, terms, study = table.match.game, table.record.terms, self.study
        cast = Cast.of(terms, self._preferences.value.names_for(terms))
        study.show(game, table.revision if table.pen_in_hand else None, cast=cast)
        study.search.follow(table)
        self._game, token = game, token_for(game)
        now = None if game is self._start else token
        self.navigation.rename(self._route.but(you=self._pen, level=terms.level, now=now))
        again = (say("Start again"), self._start_again) if table.can_take_back else None
        back = (say("Take back"), table.take_back) if table.can_take_back else None
        words = say("You are {pen}. This game is not kept.", pen=pen_name(self._pen))
        if table.record.is_unsearched:
            words += " " + say("Hard stood in for the bot.")
        study.point_to((say("Analyse"), lambda: self.navigation.go(Route("analysis", token))))
        if game.outcome:
            lost = game.outcome.winner == other(self._pen)
            tone = "bad" if lost else "good" if game.outcome.winner else None
            study.tell(cast.game_result(game.outcome), words, tone)
            study.offer(again, (say("Done"), self.navigation.back), extra=back)
        elif game.turn:
            study.tell(cast.turn_of(game.turn), words)
            study.offer(again, extra=back)


def _continuation(start: Game, token: str) -> Game:
    try:
        game = game_in(token)
    except ValueError:
        return start
    return game if token_for(game.rewound(len(start.strokes))) == token_for(start) else start
