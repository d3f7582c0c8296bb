"""One player's name, turn, boxes and games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from play.bot_seat import BotSeat
from rules.game import RED
from ui.browser import icon, set_text
from ui.words import say

if TYPE_CHECKING:
    from play.table import Table
    from rules.game import Pen
    from ui.browser import Element

_PARTS = """<div class="who"><b class="name"></b><span class="state"></span></div>
<div class="count games"><b></b> <span></span></div>
<div class="count boxes"><b></b> <span></span></div>"""


class PlayerCard:
    def __init__(self, element: Element, pen: Pen, games: int) -> None:
        self.pen = pen
        self._element = element
        element.dataset.pen = pen
        element.innerHTML = icon(f"mark-{pen}", "mark") + _PARTS
        find = element.querySelector
        self._name, self._state = find(".name"), find(".state")
        self._games, self._games_word = find(".games b"), find(".games span")
        self._boxes, self._boxes_word = find(".boxes b"), find(".boxes span")
        find(".games").hidden = games == 1

    def show_in_place_of_name(self, element: Element) -> None:
        self._name.replaceWith(element)

    def show(self, table: Table, name: str) -> None:
        match = table.match
        outcome = match.outcome or match.game.outcome
        leads = outcome.winner if outcome else match.game.turn
        self._element.toggleAttribute("data-active", leads == self.pen)
        set_text(self._name, name)
        set_text(self._state, self._describe(table))
        games, boxes = match.wins(self.pen), match.game.score(self.pen)
        set_text(self._games, say("{count}", count=games))
        set_text(self._games_word, say("game") if games == 1 else say("games"))
        set_text(self._boxes, say("{count}", count=boxes))
        set_text(self._boxes_word, say("box") if boxes == 1 else say("boxes"))

    def _describe(self, table: Table) -> str:
        game, seat = table.match.game, table.seats[self.pen]
        final = table.match.outcome
        outcome = final or game.outcome
        if outcome and outcome.winner == self.pen:
            return say("Won the match") if final else say("Won the game")
        if outcome and outcome.winner is None:
            return say("A draw")
        if isinstance(seat, BotSeat) and seat.counts_only:
            return say("Counting chains only")
        if game.turn != self.pen:
            return say("Red pen") if self.pen == RED else say("Blue pen")
        again = game.strokes and game.strokes[-1].boxes
        if seat.by_hand:
            return say("Draw again") if again else say("Your turn")
        if "paused" in table.holds:
            return say("Paused")
        if again:
            return say("Draws again")
        return say("Thinking…") if isinstance(seat, BotSeat) else say("Their turn")
