"""What the two players are called, and the sentences that are said of them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from base.checks import clean_name, fields_of
from base.words import say
from rules.game import PENS, RED, other
from rules.names import BY_PEN, Names
from ui.words import level_label

if TYPE_CHECKING:
    from base.ports import Store
    from formats.settings import Settings
    from rules.game import Outcome, Pen
    from saves.preferences import Preferences

REMEMBERED = "names"


class Cast:
    """`near` sits at the bottom of the screen."""

    def __init__(self, names: Names, near: Pen) -> None:
        self.names = names
        self.near = near
        self.you = names.you

    @classmethod
    def against(cls, rival: str, pen: Pen, given: dict[Pen, str]) -> Cast:
        """`pen` is held here. `rival` is a level, "phone" or "online"."""
        if rival == "phone":
            return cls(Names(given), pen)
        if rival == "online":
            far = given.get(other(pen)) or say("Your friend")
        else:
            far = say("{level} bot", level=level_label(rival))
        return cls(Names({pen: given.get(pen, ""), other(pen): far}, pen), pen)

    @classmethod
    def local(cls, settings: Settings, preferences: Preferences) -> Cast:
        if settings.who == "watch":
            return cls(BY_PEN, RED)
        given = {settings.pen: preferences.name, other(settings.pen): preferences.second_name}
        rival = settings.difficulty if settings.who == "bots" else settings.who
        return cls.against(rival, settings.pen, given)

    @classmethod
    def recall(cls, session: Store, token: str, you: Pen | None, level: str | None) -> Cast:
        """For a game that is opened by its link."""
        try:
            fields = fields_of(session.parse(session.read(REMEMBERED) or ""))
            given = {pen: clean_name(fields_of(fields.get(token)).get(pen)) for pen in PENS}
        except ValueError:
            given = {}
        return (
            cls.against(level, you, given) if you and level else cls(Names(given, you), you or RED)
        )

    def remember(self, session: Store, token: str) -> None:
        """A game's link holds no names, so this tab keeps those of the one that it opens."""
        session.write(REMEMBERED, json.dumps({token: {pen: self.names[pen] for pen in PENS}}))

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
        return say("{name} wins the game", name=self.names.short(outcome.winner))

    def match_result(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return say("The match is a draw")
        if outcome.winner == self.you:
            return say("You win the match")
        return say("{name} wins the match", name=self.names.short(outcome.winner))
