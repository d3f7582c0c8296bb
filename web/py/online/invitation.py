"""What makes a room: a secret, its host, and the terms of its matches.

The room's tag and key are derived from all three, so nobody can change the terms: other terms
are another room.
"""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING

from base.checks import DamagedError, one_of
from rules.board import board_of
from rules.game import PENS
from rules.match import Match

if TYPE_CHECKING:
    from typing import Final

    from rules.game import Pen

SECRET_SIZE = 16
SIZE = SECRET_SIZE + 32 + 4


class Invitation:
    def __init__(self, data: bytes) -> None:
        if len(data) != SIZE:
            raise DamagedError(f"an invitation is {SIZE} bytes")
        self.data: Final = data
        self.host: Final = data[SECRET_SIZE:-4].hex()
        self.board: Final = one_of(data[-4], "board", (3, 4, 5))
        self.games: Final = one_of(data[-3], "games", (1, 3, 5))
        self.loser_opens: Final = bool(one_of(data[-2], "opener", (0, 1)))
        self.host_pen: Final = PENS[one_of(data[-1], "pen", (0, 1))]
        # What relays file the room under, and what its snapshots are encrypted with.
        self.tag: Final = hashlib.sha256(b"kotha room tag" + data).digest().hex()
        self.key: Final = hashlib.sha256(b"kotha room key" + data).digest().hex()
        # What this device files it under.
        self.name: Final = self.tag[:12]

    @classmethod
    def make(cls, secret: bytes, host: str, match: Match, host_pen: Pen) -> Invitation:
        terms = (match.game.board.rows, match.length, int(match.loser_opens), PENS.index(host_pen))
        return cls(secret + bytes.fromhex(host) + bytes(terms))

    def new_match(self) -> Match:
        return Match.start(board_of(self.board), self.games, self.loser_opens)
