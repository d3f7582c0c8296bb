"""What the two players are called, and the sentences that are said of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from play.local import level_name
from rules.game import BLUE, RED, other
from rules.notation import pen_name
from ui.words import level_label

if TYPE_CHECKING:
    from play.preferences import Preferences
    from play.settings import Settings
    from rules.game import Outcome, Pen


class Cast:
    """`near` sits at the bottom of the screen. `you` is spoken to, where one person plays here."""

    def __init__(self, names: dict[Pen, str], near: Pen, you: Pen | None = None) -> None:
        self.names = names
        self.near = near
        self.you = you

    @classmethod
    def local(cls, settings: Settings, preferences: Preferences) -> Cast:
        first, second = settings.pen, other(settings.pen)
        if settings.who == "watch":
            return cls({RED: pen_name(RED), BLUE: pen_name(BLUE)}, RED)
        level = level_name(settings, second)
        if level:
            bot = say("{level} bot", level=level_label(level))
            return cls({first: preferences.name or say("You"), second: bot}, first, first)
        first_name = preferences.name or pen_name(first)
        return cls({first: first_name, second: preferences.second_name or pen_name(second)}, first)

    def turn_of(self, pen: Pen) -> str:
        return (
            say("Your turn.") if pen == self.you else say("{name} to draw.", name=self.names[pen])
        )

    def drew(self, pen: Pen, line: str) -> str:
        if pen == self.you:
            return say("You drew {line}.", line=line)
        return say("{name} drew {line}.", name=self.names[pen], line=line)

    def game_result(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return say("The game is a draw")
        if outcome.winner == self.you:
            return say("You win the game")
        return say("{name} wins the game", name=self.names[outcome.winner])

    def match_result(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return say("The match is a draw")
        if outcome.winner == self.you:
            return say("You win the match")
        return say("{name} wins the match", name=self.names[outcome.winner])
