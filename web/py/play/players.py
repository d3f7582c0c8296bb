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
    """`bots` has the level of each pen that a bot holds."""

    def __init__(
        self,
        given: dict[Pen, str] | None = None,
        you: Pen | None = None,
        bots: dict[Pen, str] | None = None,
    ) -> None:
        super().__init__(given, you)
        self.bots = bots or {}

    @classmethod
    def of(cls, terms: Terms, given: dict[Pen, str]) -> Players:
        """`given` has the names, if any, that the people have chosen."""
        you = terms.people[0] if len(terms.people) == 1 else None
        names = {pen: given.get(pen) or _by_seat(terms, pen) for pen in terms.pens}
        return cls(
            names,
            you,
            {pen: seat for pen, seat in zip(terms.pens, terms.seats) if seat in terms.levels},
        )

    @classmethod
    def against(cls, pen: Pen | None, level: str | None, is_own: bool = False) -> Players:
        """Of a game in which that pen may have played a bot."""
        bots = {other(pen): level} if pen and level else {}
        names = {one: level_named(name).animal_name for one, name in bots.items()}
        return cls(names, pen if is_own else None, bots)

    @classmethod
    def recall(cls, memo: object, usual: Players) -> Players:
        """An address holds no names, and does not say whether its game is the player's own."""
        if not (isinstance(memo, dict) and "names" in memo):
            return usual
        return cls(memo["names"], memo["you"], memo.get("bots"))

    @property
    def memo(self) -> Json:
        return {"names": self._given, "you": self.you, "bots": self.bots}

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
    if seat in (PERSON, FRIEND):
        return say("Your friend") if seat == FRIEND else ""
    animal = level_named(seat).animal_name
    has_a_twin = terms.seats.count(seat) > 1
    return say("{pen} {animal}", pen=pen_name(pen), animal=animal) if has_a_twin else animal
