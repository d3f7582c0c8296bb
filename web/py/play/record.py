"""A match as it is saved: settings, a seed and the lines drawn. The rest is found by replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.formats import DamagedError, fields_of, list_of, whole_number
from play.settings import Settings
from rules.game import IllegalLineError

if TYPE_CHECKING:
    from typing import Final

    from base.ports import Json
    from rules.match import Match

VERSION = 1
MAX_SEED = 2**30 - 1


class Record:
    def __init__(self, settings: Settings, seed: int, match: Match | None = None) -> None:
        self.settings: Final = settings
        self.seed: Final = seed
        self.match: Final = match or settings.new_match()

    @classmethod
    def decode(cls, data: object) -> Record:
        fields = fields_of(data, VERSION)
        settings = Settings(fields_of(fields.get("settings")))
        seed = whole_number(fields.get("seed"), "seed", 0, MAX_SEED)
        return cls(settings, seed, replay(settings, fields.get("moves")))

    def encode(self) -> Json:
        return {
            "version": VERSION,
            "settings": self.settings.choices,
            "seed": self.seed,
            "moves": self.match.moves,
        }

    @property
    def is_unfinished(self) -> bool:
        """Whether there is anything to come back to."""
        return bool(self.match.games[0].strokes) and not self.match.is_over

    @property
    def line_seed(self) -> int:
        """A seed for the next line alone, so that a reload does not change a bot's mind."""
        return (self.seed + 7919 * self.match.lines_drawn) & MAX_SEED

    def with_match(self, match: Match) -> Record:
        return Record(self.settings, self.seed, match)


def replay(settings: Settings, moves: object) -> Match:
    """The match that untrusted `moves` describe: a list of lines for each game begun."""
    match = settings.new_match()
    count = match.game.board.line_count
    games = [
        [whole_number(line, "a line", 0, count - 1) for line in list_of(lines, "a game", count)]
        for lines in list_of(moves, "moves", settings.games)
    ]
    try:
        return match.replay(games)
    except IllegalLineError as error:
        raise DamagedError(str(error)) from None
