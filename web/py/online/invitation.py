"""What makes a room: a secret, its host, and the terms of its matches.

The room's tag and key are derived from all three, so nobody can change the terms: other terms
are another room.
"""

from __future__ import annotations

import hashlib
from typing import Final

from base.checks import DamagedError, one_of
from formats.sizes import board_in_byte, size_byte
from rules.game import PENS
from rules.terms import FRIEND, Terms, facing

SECRET_SIZE = 16
SIZE = SECRET_SIZE + 32 + 4


class Invitation:
    def __init__(self, data: bytes) -> None:
        if len(data) != SIZE:
            raise DamagedError(f"an invitation is {SIZE} bytes")
        self.data: Final = data
        self.host: Final = data[SECRET_SIZE:-4].hex()
        self.host_pen: Final = PENS[one_of(data[-1], "pen", (0, 1))]
        seats, loser_opens = facing(self.host_pen, FRIEND), bool(one_of(data[-2], "opener", (0, 1)))
        # As the host has them.
        self.terms: Final = Terms(board_in_byte(data[-4]), seats, data[-3], loser_opens)
        # What relays file the room under, and what its snapshots are encrypted with.
        self.tag: Final = hashlib.sha256(b"kotha room tag" + data).digest().hex()
        self.key: Final = hashlib.sha256(b"kotha room key" + data).digest().hex()
        # What this device files it under.
        self.name: Final = self.tag[:12]

    @classmethod
    def make(cls, secret: bytes, host: str, terms: Terms) -> Invitation:
        fields = (size_byte(terms.board), terms.games, terms.loser_opens, PENS.index(terms.own_pen))
        return cls(secret + bytes.fromhex(host) + bytes(map(int, fields)))
