"""`#setup=TOKEN`: a position whose lines, owners, mover and size can each be changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
from rules.terms import MAX_SIDE, MIN_SIDE
from ui.browser.dom import by_id, make, on
from ui.frames.study import StudyScreen
from ui.widgets.board.aim import RIM
from ui.widgets.board.playable import box_words

if TYPE_CHECKING:
    from ui.browser.dom import Element, Event
    from ui.frames.notebook import Notebook
    from ui.ports import Navigation
    from ui.widgets.study import Study


class SetupScreen(StudyScreen):
    is_overlay = True
    _game: Game
    _entry: Route | None

    def __init__(self, navigation: Navigation, study: Study, notebook: Notebook) -> None:
        super().__init__(navigation, study)
        self._notebook = notebook
        self._form, self._boxes = by_id("setup-form"), by_id("setup-boxes")
        self._sides = [by_id("setup-columns"), by_id("setup-rows")]
        study.add("top", self._form)
        study.add("over", self._boxes)
        for menu in self._sides:
            sides = range(MIN_SIDE, MAX_SIDE + 1)
            menu.append(*[make("option", say("{count}", count=n), value=str(n)) for n in sides])
            on(menu, "change", lambda _: self._resize())
        on(by_id("setup-mover"), "change", lambda _: self._change(with_mover_switched(self._game)))
        self._is_pressed = False
        on(self._boxes, "pointerdown", lambda _: setattr(self, "_is_pressed", True))
        on(self._boxes, "click", self._switch_owner)

    def enter(self, route: Route) -> None:
        try:
            game = game_in(route.value or "")
            if not game.is_for_two:
                raise DamagedError("only two pens have a position set up")
        except ValueError as error:
            self.refuse_link(error)
            return
        self._game, self._entry = as_set_up(game), route
        self.take_up()

    def take_up(self) -> None:
        self.study.open("setup", say("Set up a position"), self._switch_line, is_for_editing=True)
        self._show()

    def _switch_line(self, line: int, revision: int) -> None:
        self._change(with_line_switched(self._game, line))

    def _switch_owner(self, event: Event) -> None:
        # The touch that closes a box would otherwise press the button that it brings.
        is_meant, self._is_pressed = self._is_pressed or not event.detail, False
        if is_meant and (box := event.target.getAttribute("data-owned")):
            self._change(with_owner_switched(self._game, int(box)))
            self._boxes.querySelector(f'[data-owned="{box}"]').focus()

    def _resize(self) -> None:
        columns, rows = (int(menu.value) for menu in self._sides)
        self._change(on_board(self._game, board_of(rows, columns)))

    def _change(self, game: Game) -> None:
        """Back undoes a change that rubs out lines that were not touched."""
        route = Route("setup", token_for(game))
        lost = len(self._game.setup.lines) - len(game.setup.lines)
        if lost > (1 if game.board is self._game.board else 0):
            self._notebook.keep(None, route if game.setup.lines else None)
            self.navigation.go(route)
        else:
            self._entry = self._notebook.keep(self._entry, route if game.setup.lines else None)
            self._game = game
            self.navigation.rename(route)
            self._show()

    def _show(self) -> None:
        game, study, token = self._game, self.study, token_for(self._game)
        study.show(game, 0)
        for menu, side in zip(self._sides, (game.board.columns, game.board.rows)):
            menu.value = str(side)
        self._form.elements.mover.value = game.opener
        self._boxes.replaceChildren(*[self._box_button(box) for box in sorted(game.owners)])
        clear = say("Clear"), lambda: self._change(Game(game.board, game.opener))
        if game.turn is None:
            study.tell("", say("Every line is drawn. Rub one out to go on."))
            study.offer(extra=clear)
            return
        words = say("Touch a gap to draw its line, or a line to rub it out.")
        study.tell(
            "", joined(words, say("Touch a closed box to change its owner.") if game.owners else "")
        )
        study.offer(
            (say("Play from here"), lambda: self.navigation.go(Route("try", token))),
            (say("Analyse"), lambda: self.navigation.go(Route("analysis", token))),
            extra=clear if game.setup.lines else None,
        )

    def _box_button(self, box: int) -> Element:
        board = self._game.board
        across, down = board.columns + 2 * RIM, board.rows + 2 * RIM
        x, y = board.box_centre(box)
        # The middle half of the box: the rest belongs to its sides.
        left, top = (x / 2 + RIM - 0.25) / across, (y / 2 + RIM - 0.25) / down
        return make(
            "button",
            type="button",
            data_owned=str(box),
            aria_label=box_words(board, box, self._game.owners[box]),
            style=f"left:{100 * left}%;top:{100 * top}%;width:{50 / across}%;height:{50 / down}%",
        )
