"""The choices on the first page, which a match keeps from its first line to its last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import fields_of, one_of
from bots.levels import LEVELS
from rules.board import board_of
from rules.game import PENS
from rules.match import Match

if TYPE_CHECKING:
    from typing import Final

    from base.ports import Json

VERSION = 1
LEVEL_NAMES = tuple(level.name for level in LEVELS)
DEFAULTS: Json = {
    "who": "bots",
    "pen": "red",
    "games": 3,
    "difficulty": "medium",
    "board": 4,
    "opener": "turn",
}


class Settings:
    """Checked as they are made. Where two bots play, `difficulty` is Red's and `rival` Blue's."""

    def __init__(self, choices: Json) -> None:
        self.who: Final = one_of(choices.get("who"), "who", ("bots", "phone", "online", "watch"))
        self.pen: Final = one_of(choices.get("pen"), "pen", PENS)
        self.games: Final = one_of(choices.get("games"), "games", (1, 3, 5))
        self.difficulty: Final = one_of(choices.get("difficulty"), "difficulty", LEVEL_NAMES)
        self.board: Final = one_of(choices.get("board"), "board", (3, 4, 5))
        self.opener: Final = one_of(choices.get("opener"), "opener", ("turn", "loser"))
        self.rival: Final = one_of(choices.get("rival", self.difficulty), "rival", LEVEL_NAMES)

    @classmethod
    def decode(cls, data: object) -> Settings:
        return cls(fields_of(data, VERSION))

    def encode(self) -> Json:
        return dict(self.choices, version=VERSION)

    @property
    def choices(self) -> Json:
        choices = {name: getattr(self, name) for name in DEFAULTS}
        if self.who == "watch":
            choices["rival"] = self.rival
        return choices

    def but(self, **changes: object) -> Settings:
        return Settings(dict(self.choices, **changes))

    def new_match(self) -> Match:
        return Match.start(board_of(self.board), self.games, self.opener == "loser")
