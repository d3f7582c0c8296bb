"""A tournament as it is saved: its entrants, and the pairings and results of each round."""

from __future__ import annotations

from collections import namedtuple
from typing import Any, Final

from base.checks import DamagedError, fields_of, list_of, one_of, whole_number
from base.ports import Json
from formats.person import Person
from formats.sizes import board_in, size_text
from rules.board import Board
from saves.people import MAX_PEOPLE

VERSION = 1
MIN_ENTRANTS, MAX_ENTRANTS = 3, MAX_PEOPLE
# Those who have left stay on the list, and latecomers take extra rounds.
MAX_LISTED = 90
MAX_ROUNDS = 2 * MAX_LISTED
SWISS, ALL_PLAY_ALL = "swiss", "all-play-all"
# A result: none yet, a win for who drew first or second, a draw, and a game that was not played.
PENDING, FIRST_WON, SECOND_WON, DRAW, VOID = RESULTS = ("?", "1", "2", "=", "x")

# `first` and `second` are places on the list of entrants.
Pairing = namedtuple("Pairing", ("first", "second", "result"))


class Round:
    def __init__(self, pairings: list[Pairing], byes: list[int]) -> None:
        self.pairings: Final = pairings
        self.byes: Final = byes

    @classmethod
    def read(cls, text: object, entrants: int) -> Round:
        parts = [part.split(",") for part in str(text).split()]
        pairings = [
            Pairing(int(first), int(second), one_of(result, "a result", RESULTS))
            for first, second, result in (part for part in parts if part[1:])
        ]
        byes = [int(part[0]) for part in parts if not part[1:]]
        places = byes + [place for pairing in pairings for place in pairing[:2]]
        if len(set(places) & set(range(entrants))) != len(places):
            raise DamagedError("a round does not have each entrant at most once")
        return cls(pairings, byes)

    @property
    def text(self) -> str:
        games = [f"{first},{second},{result}" for first, second, result in self.pairings]
        return " ".join(games + [str(place) for place in self.byes])

    @property
    def pending(self) -> int:
        return sum(1 for pairing in self.pairings if pairing.result == PENDING)


class Tournament:
    """It ends after `length` rounds, or when all have met. `gone` have left. Each save is
    a new `revision`.

    An entrant who is not one of the phone's people has no id.
    """

    def __init__(
        self,
        started: int,
        system: str,
        board: Board,
        length: int,
        entrants: list[Person],
        gone: list[int],
        rounds: list[Round],
        revision: int = 0,
    ) -> None:
        self.revision: Final = revision
        self.started: Final = started
        self.system: Final = system
        self.board: Final = board
        self.length: Final = length
        self.entrants: Final = entrants
        self.gone: Final = gone
        self.rounds: Final = rounds

    @classmethod
    def decode(cls, data: object) -> Tournament:
        fields = fields_of(data, VERSION)
        listed = list_of(fields.get("entrants"), "entrants", MAX_LISTED)
        gone = list_of(fields.get("gone"), "gone", MAX_LISTED)
        rounds = list_of(fields.get("rounds"), "rounds", MAX_ROUNDS)
        if not rounds:
            raise DamagedError("a tournament has no round")
        return cls(
            whole_number(fields.get("started"), "started"),
            one_of(fields.get("system"), "system", (SWISS, ALL_PLAY_ALL)),
            board_in(str(fields.get("board"))),
            whole_number(fields.get("length"), "length", 1, MAX_ROUNDS),
            [Person.decode(one) for one in listed],
            [whole_number(place, "an entrant", 0, len(listed) - 1) for place in gone],
            [Round.read(text, len(listed)) for text in rounds],
            whole_number(fields.get("revision"), "revision"),
        )

    def encode(self) -> Json:
        return dict(
            self._fields(),
            version=VERSION,
            board=size_text(self.board),
            entrants=[one.encode() for one in self.entrants],
            rounds=[one.text for one in self.rounds],
        )

    @property
    def present(self) -> list[int]:
        return [place for place in range(len(self.entrants)) if place not in self.gone]

    @property
    def is_full(self) -> bool:
        return len(self.present) >= MAX_ENTRANTS or len(self.entrants) >= MAX_LISTED

    @property
    def has_all_results(self) -> bool:
        return not any(one.pending for one in self.rounds)

    @property
    def could_go_on(self) -> bool:
        """Whether any two who are here have yet to meet."""
        here = set(self.present)
        pairings = (pairing for one in self.rounds for pairing in one.pairings)
        met = sum(1 for first, second, _ in pairings if first in here and second in here)
        return 2 * met < len(here) * (len(here) - 1) and len(self.rounds) < MAX_ROUNDS

    @property
    def is_over(self) -> bool:
        return self.has_all_results and (len(self.rounds) >= self.length or not self.could_go_on)

    def but(self, **changes: Any) -> Tournament:
        return Tournament(**dict(self._fields(), **changes))

    def with_result(self, game: Pairing, result: str) -> Tournament:
        """Of the game between those two, if there still is one. Later rounds stay as they are."""
        entered, rounds = Pairing(game.first, game.second, result), self.rounds[:]
        for at in range(len(rounds) - 1, -1, -1):
            pairings = [entered if one[:2] == game[:2] else one for one in rounds[at].pairings]
            if entered in pairings:
                rounds[at] = Round(pairings, rounds[at].byes)
                break
        return self.but(rounds=rounds)

    def with_presence(self, place: int, is_here: bool) -> Tournament:
        """It holds from the next round."""
        return self.but(gone=[one for one in self.gone if one != place] + [place] * (not is_here))

    def with_latecomer(self, entrant: Person) -> Tournament:
        """They play whoever has a bye in a round that is under way, or else wait for the next."""
        last, rounds = self.rounds[-1], self.rounds
        waiting = [place for place in last.byes if place not in self.gone]
        if last.pending and waiting:
            game = Pairing(waiting[0], len(self.entrants), PENDING)
            byes = [place for place in last.byes if place != waiting[0]]
            rounds = rounds[:-1] + [Round(last.pairings + [game], byes)]
        return self.but(entrants=self.entrants + [entrant], rounds=rounds)

    def ended(self) -> Tournament:
        """Games with no result are not played, and a last round with none at all is dropped."""
        last = self.rounds[-1]
        is_untouched = self.rounds[1:] and last.pending == len(last.pairings)
        rounds = [
            Round([_voided(pairing) for pairing in one.pairings], one.byes)
            for one in (self.rounds[:-1] if is_untouched else self.rounds)
        ]
        return self.but(rounds=rounds, length=len(rounds))

    def is_a_state_of(self, other: Tournament) -> bool:
        """Whether they began with the same entrants."""
        return all(one.name == two.name for one, two in zip(self.entrants, other.entrants))

    def has_results_of(self, other: Tournament) -> bool:
        games = self._games()
        return all(result in (PENDING, games.get(game)) for game, result in other._games().items())

    def _games(self) -> dict[tuple[int, int], str]:
        pairings = (pairing for one in self.rounds for pairing in one.pairings)
        return {(first, second): result for first, second, result in pairings}

    def _fields(self) -> dict[str, Any]:
        return dict(self.__dict__)


def _voided(pairing: Pairing) -> Pairing:
    return Pairing(pairing.first, pairing.second, VOID) if pairing.result == PENDING else pairing
