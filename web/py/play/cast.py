"""What the players at a table are called, and the sentences that are said of them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from base.checks import clean_name, fields_of
from base.words import say
from bots.levels import level_named
from rules.game import ALL_PENS
from rules.names import Names, pen_name
from rules.terms import FRIEND, PERSON

if TYPE_CHECKING:
    from base.ports import Store
    from rules.game import Outcome, Pen
    from rules.terms import Terms

REMEMBERED = "names"


class Cast(Names):
    @classmethod
    def of(cls, terms: Terms, given: dict[Pen, str]) -> Cast:
        """`given` has the names, if any, that the people have chosen."""
        you = terms.people[0] if len(terms.people) == 1 else None
        names = {pen: given.get(pen) or _by_seat(terms, pen) for pen in terms.pens}
        return cls(names, you)

    @classmethod
    def recall(cls, session: Store, token: str, usual: Cast) -> Cast:
        """For a game that is opened by its link."""
        try:
            names = fields_of(fields_of(session.parse(session.read(REMEMBERED) or "")).get(token))
            return cls({pen: clean_name(names.get(pen)) for pen in ALL_PENS}, usual.you)
        except ValueError:
            return usual

    def remember(self, session: Store, token: str) -> None:
        """A game's link holds no names, so this tab keeps those of the one that it opens."""
        session.write(REMEMBERED, json.dumps({token: {pen: self[pen] for pen in ALL_PENS}}))

    def turn_of(self, pen: Pen) -> str:
        return say("Your turn.") if pen == self.you else say("{name} to draw.", name=self[pen])

    def drew(self, pen: Pen, line: str) -> str:
        if pen == self.you:
            return say("You drew {line}.", line=line)
        return say("{name} drew {line}.", name=self[pen], line=line)

    def game_result(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            is_level = len(set(outcome.counts)) == 1
            return say("The game is a draw") if is_level else say("Nobody wins the game")
        if outcome.winner == self.you:
            return say("You win the game")
        return say("{name} wins the game", name=self.short(outcome.winner))

    def match_result(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            is_level = len(set(outcome.counts)) == 1
            return say("The match is a draw") if is_level else say("Nobody wins the match")
        if outcome.winner == self.you:
            return say("You win the match")
        return say("{name} wins the match", name=self.short(outcome.winner))


def _by_seat(terms: Terms, pen: Pen) -> str:
    """Nothing, for a player who goes by their pen."""
    seat = terms.seat_of(pen)
    if seat == PERSON or not (terms.people or terms.kind == "phone"):
        return ""
    if seat == FRIEND:
        return say("Your friend")
    if terms.level:
        return say("{level} bot", level=level_named(seat).label)
    return say("{pen} bot", pen=pen_name(pen))
