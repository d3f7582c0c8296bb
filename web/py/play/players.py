"""What the players at a table are called, and the sentences that are said of them."""

from __future__ import annotations

from base.ports import Json
from base.words import say
from bots.levels import level_named
from rules.game import Outcome, Pen, other
from rules.match import Match
from rules.names import Names, pen_name
from rules.terms import FRIEND, PERSON, Terms


class Players(Names):
    @classmethod
    def of(cls, terms: Terms, given: dict[Pen, str]) -> Players:
        """`given` has the names, if any, that the people have chosen."""
        you = terms.people[0] if len(terms.people) == 1 else None
        names = {pen: given.get(pen) or _by_seat(terms, pen) for pen in terms.pens}
        return cls(names, you)

    @classmethod
    def against(cls, pen: Pen | None, level: str | None, is_own: bool = False) -> Players:
        """Of a game in which that pen may have played a bot."""
        return cls({other(pen): _bot_name(level)} if pen and level else {}, pen if is_own else None)

    @classmethod
    def recall(cls, memo: object, usual: Players) -> Players:
        """An address holds no names, and does not say whether its game is the player's own."""
        if not (isinstance(memo, dict) and "names" in memo):
            return usual
        return cls(memo["names"], memo["you"])

    @property
    def memo(self) -> Json:
        return {"names": self._given, "you": self.you}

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

    def match_result(self, match: Match) -> str:
        outcome = match.outcome
        assert outcome is not None
        if outcome.winner is None:
            is_level = len(match.leaders) == len(outcome.counts)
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
        return _bot_name(seat)
    return say("{pen} bot", pen=pen_name(pen))


def _bot_name(level: str) -> str:
    return say("{level} bot", level=level_named(level).label)
