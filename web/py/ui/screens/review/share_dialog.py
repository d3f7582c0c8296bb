"""Hands over a game, or one position of it, as a link or in notation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.game_tokens import token_for
from formats.transcript import write_game
from ui.browser.dom import by_id, on
from ui.widgets.link_box import address_of, fill, wire_up

if TYPE_CHECKING:
    from rules.game import Game
    from ui.ports import Navigation


class ShareDialog:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._games: tuple[Game, ...] = ()
        wire_up(by_id("game-link"))
        wire_up(by_id("game-notation"))
        on(by_id("share-position"), "change", lambda _: self._fill())

    def open(self, game: Game, position: Game) -> None:
        self._games = game, position
        switch = by_id("share-position")
        switch.checked = False
        switch.parentElement.hidden = game.drawn == position.drawn
        self._fill()
        self._navigation.open_dialog(by_id("share-dialog"))

    def _fill(self) -> None:
        game = self._games[1 if by_id("share-position").checked else 0]
        fill(by_id("game-link"), address_of(f"review={token_for(game)}"))
        fill(by_id("game-notation"), write_game(game))
