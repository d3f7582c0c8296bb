"""`#setup=TOKEN`: a position whose lines, owners, mover and size can each be changed."""

from base.checks import DamagedError
from base.words import say
from coach.sentences import joined
from formats.game_tokens import game_in, token_for
from formats.routes import Route
from rules.board import board_of
from rules.game import Game
from rules.setups import (
    as_set_up,
    on_board,
    with_line_switched,
    with_mover_switched,
    with_owner_switched,
)
from ui.browser.dom import by_id, on
from ui.layouts.study.page import StudyPage
from ui.layouts.study.screen import StudyScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.analyses import AnalysesService
from ui.widgets.board.playable import box_words
from ui.widgets.buttons import Button
from ui.widgets.menus import fill_with_sides


class SetupScreen(StudyScreen):
    covers_the_last = True
    _game: Game
    _entry: Route | None

    def __init__(self, navigation: Navigation, page: StudyPage, analyses: AnalysesService) -> None:
        super().__init__(navigation, page)
        self._store = analyses
        self._form = by_id("setup-form")
        self._sides = [by_id("setup-columns"), by_id("setup-rows")]
        for menu in self._sides:
            fill_with_sides(menu)
            on(menu, "change", lambda _: self._resize())
        on(by_id("setup-mover"), "change", lambda _: self._change(with_mover_switched(self._game)))

    def read(self, route: Route) -> None:
        game = game_in(route.value or "")
        if not game.is_for_two:
            raise DamagedError("only two pens have a position set up")
        self._game, self._entry = as_set_up(game), route

    def redraw(self) -> None:
        game = self._game
        for menu, side in zip(self._sides, (game.board.columns, game.board.rows)):
            menu.value = str(side)
        self._form.elements.mover.value = game.opener
        super().redraw()

    def view(self) -> StudyView:
        game, token = self._game, token_for(self._game)
        clear = Button(say("Clear"), lambda: self._change(Game(game.board, game.opener)))
        view = StudyView(
            "setup",
            say("Set up a position"),
            game,
            parts=[("top", self._form)],
            boxes={box: box_words(game.board, box, pen) for box, pen in game.owners.items()},
            on_box=lambda box: self._change(with_owner_switched(self._game, box)),
            is_for_editing=True,
            on_line=lambda line, _: self._change(with_line_switched(self._game, line)),
        )
        if game.turn is None:
            return view.but(text=say("Every line is drawn. Rub one out to go on."), buttons=[clear])
        return view.but(
            text=joined(
                say("Touch a gap to draw its line, or a line to rub it out."),
                say("Touch a closed box to change its owner.") if game.owners else "",
            ),
            buttons=[
                clear if game.setup.lines else None,
                self.link(say("Play from here"), Route("try", token)),
                self.link(say("Analyse"), Route("analysis", token), is_primary=True),
            ],
        )

    def _resize(self) -> None:
        columns, rows = (int(menu.value) for menu in self._sides)
        self._change(on_board(self._game, board_of(rows, columns)))

    def _change(self, game: Game) -> None:
        """Back undoes a change that rubs out lines that were not touched."""
        route = Route("setup", token_for(game))
        lost = len(self._game.setup.lines) - len(game.setup.lines)
        if lost > (1 if game.board is self._game.board else 0):
            self._store.keep(None, route if game.setup.lines else None)
            self.navigation.go(route)
        else:
            self._entry = self._store.keep(self._entry, route if game.setup.lines else None)
            self._game = game
            self.navigation.rename(route)
            self.redraw()
