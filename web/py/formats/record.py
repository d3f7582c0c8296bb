"""A match as it is saved: its terms, a seed and the lines drawn. The rest is found by replay."""

from __future__ import annotations

from typing import Any, Final

from base.checks import DamagedError, fields_of, list_of, one_of, whole_number
from base.ports import Json
from bots.levels import level_named
from formats.person import Person
from formats.terms import fits_first_version, read_terms, write_terms
from rules.game import Game, IllegalLineError, Pen
from rules.match import Match
from rules.terms import Terms

VERSION = 3
MAX_SEED = 2**30 - 1


class Record:
    """`helped` holds the index of each game in which the player had help.

    It `is_unsearched` once a stand-in has drawn a line for a bot that lacked its search.
    `sitters` are the people on this phone who had its pens when it began.
    """

    def __init__(
        self,
        terms: Terms,
        seed: int,
        match: Match | None = None,
        helped: tuple[int, ...] = (),
        is_unsearched: bool = False,
        sitters: dict[Pen, Person] | None = None,
    ) -> None:
        self.sitters: Final = sitters or {}
        self.is_unsearched: Final = is_unsearched
        self.helped: Final = helped
        self.terms: Final = terms
        self.seed: Final = seed
        self.match: Final = match or terms.new_match

    @classmethod
    def decode(cls, data: object) -> Record:
        fields = fields_of(data, VERSION)
        terms = read_terms(fields.get("settings"))
        seed = whole_number(fields.get("seed"), "seed", 0, MAX_SEED)
        helped = list_of(fields.get("helped", []), "helped", terms.games)
        indexes = tuple(whole_number(index, "a game", 0, terms.games - 1) for index in helped)
        is_unsearched = one_of(fields.get("unsearched", False), "unsearched", (True, False))
        seated = fields_of(fields.get("sitters", {}))
        sitters = {pen: Person.decode(seated[pen]) for pen in terms.people if pen in seated}
        return cls(terms, seed, replay(terms, fields.get("moves")), indexes, is_unsearched, sitters)

    def encode(self) -> Json:
        """In the lowest version that can hold it."""
        fields: Json = {
            "version": 1,
            "settings": write_terms(self.terms),
            "seed": self.seed,
            "moves": self.match.moves,
        }
        if self.is_unsearched:
            fields.update(version=2, unsearched=True)
        if not fits_first_version(self.terms):
            fields["version"] = VERSION
        if self.sitters:
            fields["sitters"] = {pen: person.encode() for pen, person in self.sitters.items()}
        return dict(fields, helped=list(self.helped)) if self.helped else fields

    @property
    def names(self) -> dict[Pen, str]:
        return {pen: person.name for pen, person in self.sitters.items()}

    @property
    def is_unfinished(self) -> bool:
        """Whether there is anything to come back to."""
        return bool(self.match.games[0].strokes) and not self.match.is_over

    @property
    def is_helped(self) -> bool:
        """Of the current game."""
        return len(self.match.games) - 1 in self.helped

    @property
    def beats_a_bot(self) -> bool:
        outcome, terms = self.match.outcome, self.terms
        return bool(terms.level and outcome and outcome.winner == terms.own_pen)

    @property
    def is_too_small(self) -> bool:
        """For a win to pass the bot's class."""
        board, level = self.terms.board, self.terms.level
        return bool(level and min(board.rows, board.columns) < level_named(level).least_side)

    @property
    def passes_a_class(self) -> bool:
        return self.beats_a_bot and not (self.helped or self.is_unsearched or self.is_too_small)

    @property
    def game_to_review(self) -> Game:
        """The last, or of a match that the one player here has lost, the last that they lost."""
        match, people = self.match, self.terms.people
        is_lost = len(people) == 1 and match.is_over and people[0] not in match.leaders
        games = match.games if is_lost else ()
        lost = [one for one in games if one.outcome and people[0] not in one.outcome.leaders]
        return lost[-1] if lost else match.game

    @property
    def line_seed(self) -> int:
        """A seed for the next line alone, so that a reload does not change a bot's mind."""
        return (self.seed + 7919 * self.match.lines_drawn) & MAX_SEED

    def follows(self, other: Record) -> bool:
        """Whether it is the same match, and at least as far on."""
        is_same = self.seed == other.seed and self.terms == other.terms
        return is_same and self.match.lines_drawn >= other.match.lines_drawn

    def but(self, **changes: Any) -> Record:
        return Record(**dict(self.__dict__, **changes))

    def with_match(self, match: Match) -> Record:
        return Record(self.terms, self.seed, match, self.helped, self.is_unsearched, self.sitters)

    def with_help(self) -> Record:
        return self.but(
            helped=self.helped + (() if self.is_helped else (len(self.match.games) - 1,))
        )

    def without_search(self) -> Record:
        return self.but(is_unsearched=True)


def replay(terms: Terms, moves: object) -> Match:
    """The match that untrusted `moves` describe: a list of lines for each game begun."""
    count = terms.board.line_count
    games = [
        [whole_number(line, "a line", 0, count - 1) for line in list_of(lines, "a game", count)]
        for lines in list_of(moves, "moves", terms.games)
    ]
    try:
        return terms.new_match.replay(games)
    except IllegalLineError as error:
        raise DamagedError(str(error)) from None
