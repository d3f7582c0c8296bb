"""The choices on the first page, each under the name of its control, and the terms they make."""

from __future__ import annotations

from typing import Final

from base.checks import fields_of, one_of
from base.ports import Json
from bots.levels import NAMED_LEVELS
from rules.board import Board, board_of
from rules.game import ALL_PENS, PENS
from rules.terms import (
    FRIEND,
    GAMES,
    MAX_SIDE,
    MIN_SIDE,
    PERSON,
    SEATS_FOR_MORE_PENS,
    USUAL_SIDES,
    Terms,
    facing,
)

VERSION = 2
OPENERS = ("turn", "loser")
DEFAULTS: Json = {
    "who": "bots",
    "pen": "red",
    "games": 3,
    "difficulty": "medium",
    "board": 4,
    "opener": "turn",
}
# These are stored only where they have been changed.
EXTRAS: Json = dict({f"seat-{pen}": PERSON for pen in ALL_PENS}, columns=6, rows=8, players=2)
_SIDES = tuple(range(MIN_SIDE, MAX_SIDE + 1))
_OPTIONS: dict[str, tuple[object, ...]] = {
    "who": ("bots", "phone", "online"),
    "pen": PENS,
    "games": GAMES,
    "difficulty": tuple(level.name for level in NAMED_LEVELS),
    "board": USUAL_SIDES + ("other",),
    "opener": OPENERS,
    "columns": _SIDES,
    "rows": _SIDES,
    "players": (2, 3, 4),
}


class Settings:
    """Checked as they are made."""

    def __init__(self, choices: Json) -> None:
        given = dict(EXTRAS, **choices)
        self.choices: Final[Json] = {
            name: one_of(given.get(name), name, _OPTIONS.get(name, SEATS_FOR_MORE_PENS))
            for name in list(DEFAULTS) + list(EXTRAS)
        }

    @classmethod
    def decode(cls, data: object) -> Settings:
        return cls(fields_of(data, VERSION))

    def encode(self) -> Json:
        fields = {name: value for name, value in self.choices.items() if value != EXTRAS.get(name)}
        is_wider = fields["board"] == "other" or "players" in fields
        return dict(fields, version=VERSION if is_wider else 1)

    @property
    def board(self) -> Board:
        side = self.choices["board"]
        return (
            board_of(self.choices["rows"], self.choices["columns"])
            if side == "other"
            else board_of(side)
        )

    @property
    def terms(self) -> Terms:
        choices = self.choices
        who, pen, games = choices["who"], choices["pen"], choices["games"]
        rival = {"bots": choices["difficulty"], "phone": PERSON, "online": FRIEND}[who]
        seats: tuple[str, ...] = facing(pen, rival)
        if who == "phone" and choices["players"] > 2:
            seats, pen = (
                tuple(choices[f"seat-{one}"] for one in ALL_PENS[: choices["players"]]),
                None,
            )
        return Terms(self.board, seats, games, choices["opener"] == "loser", pen)
