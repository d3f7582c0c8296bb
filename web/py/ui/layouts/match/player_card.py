"""One player's name, turn, boxes and games."""

from base.words import say
from bots.levels import Level
from formats.person import Person
from play.bot_seat import BotSeat
from play.moods import mood_of
from play.table import Table
from rules.game import Pen
from rules.names import pen_name
from ui.browser.dom import Element, icon
from ui.widgets.avatar import animal, avatar

_PARTS = """<div class="who"><b class="name"></b><span class="state"></span></div>
<div class="count games"><b></b> <span></span></div>
<div class="count boxes"><b></b> <span></span></div>"""


class PlayerCard:
    def __init__(self, element: Element, pen: Pen, sitter: Person | None) -> None:
        self.pen = pen
        self._element = element
        element.dataset.pen = pen
        picture = avatar(sitter) if sitter and sitter.avatar and sitter.name else ""
        element.innerHTML = icon(f"mark-{pen}", "mark") + picture + _PARTS
        self._level: Level | None = None
        self._face: Element = None
        self._games = element.querySelector(".games")
        self._fields = list(element.querySelectorAll("b, span"))
        self._texts = [""] * len(self._fields)

    def show_in_place_of_name(self, element: Element) -> None:
        self._fields[0].replaceWith(element)

    def show(self, table: Table, name: str) -> None:
        match = table.match
        outcome = match.outcome or match.game.outcome
        leads = outcome.winner if outcome else match.game.turn
        games, boxes = match.wins(self.pen), match.game.score(self.pen)
        texts = [
            name,
            self._describe(table),
            say("{count}", count=games),
            say("game") if games == 1 else say("games"),
            say("{count}", count=boxes),
            say("box") if boxes == 1 else say("boxes"),
        ]
        for element, shown, text in zip(self._fields, self._texts, texts):
            if text != shown:
                element.textContent = text
        self._texts = texts
        if isinstance(seat := table.seats[self.pen], BotSeat):
            self._show_face(seat.level, mood_of(match.game, self.pen))
        # Where four cards share the room, a count of none gives way.
        self._games.hidden = not self._element.toggleAttribute(
            "data-games", match.length > 1 and bool(games or match.game.is_for_two)
        )
        self._element.toggleAttribute("data-active", leads == self.pen)

    def _show_face(self, level: Level, mood: str) -> None:
        if level is not self._level:
            if self._face:
                self._face.remove()
            self._element.firstChild.insertAdjacentHTML("afterend", animal(level))
            self._level, self._face = level, self._element.firstChild.nextSibling
        if self._face.dataset.mood != mood:
            self._face.dataset.mood = mood

    def _describe(self, table: Table) -> str:
        game, seat = table.match.game, table.seats[self.pen]
        final = table.match.outcome
        outcome = final or game.outcome
        if final and seat.wants_rematch:
            return say("Rematch asked")
        if outcome and outcome.winner == self.pen:
            return say("Won the match") if final else say("Won the game")
        if self.pen in table.match.leaders:
            return say("A draw")
        if isinstance(seat, BotSeat) and seat.has_stand_in:
            return say("Hard is standing in")
        if game.turn != self.pen and isinstance(seat, BotSeat):
            return seat.level.label
        if game.turn != self.pen:
            return say("{pen} pen", pen=pen_name(self.pen))
        again = game.strokes and game.strokes[-1].boxes
        if "no opponent" in table.holds:
            return say("Stopped")
        if seat.by_hand:
            return say("Draw again") if again else say("Your turn")
        if "paused" in table.holds or (
            isinstance(seat, BotSeat) and seat.is_stuck and seat.search.state != "ready"
        ):
            return say("Paused")
        if again:
            return say("Draws again")
        return say("Thinking…") if isinstance(seat, BotSeat) else say("Their turn")
