"""All that one player has to say, at any time. The latest snapshot replaces every earlier one."""

from __future__ import annotations

from typing import Final

from base.checks import DamagedError, clean_name, fields_of, hex_text, one_of, whole_number
from base.ports import Json
from formats.packing import unpack

VERSION = 1
MAX_COUNT = 10**9
# Five games on the largest board.
MAX_LINES = 5 * 220


class Snapshot:
    def __init__(self, data: object) -> None:
        fields = self.fields = fields_of(data, VERSION)
        # How many things the sender has done, and how many of the other player's they have seen.
        self.seq: Final = whole_number(fields.get("seq"), "seq", 0, MAX_COUNT)
        self.ack: Final = whole_number(fields.get("ack"), "ack", 0, MAX_COUNT)
        # From the host, who is seated. From anyone else, their own key: a claim to the seat.
        guest = fields.get("guest")
        self.guest: Final = None if guest is None else hex_text(guest, "guest", 32)
        # Which match of the room this is, from 1, and its lines, game after game.
        self.number: Final = whole_number(fields.get("match"), "match", 1, MAX_COUNT)
        self.log: Final = read_log(fields.get("moves"))
        self.name: Final = clean_name(fields.get("name"))
        self.wants_rematch: Final = one_of(fields.get("rematch"), "rematch", (True, False))
        self.has_left: Final = one_of(fields.get("left"), "left", (True, False))
        # The rest may be absent, and a reader that does not know them still plays. See `Room`.
        self.claimed: Final = whole_number(fields.get("claimed", 0), "claimed")
        self.taken: Final = whole_number(fields.get("taken", 0), "taken")
        self.inherited: Final = whole_number(
            fields.get("inherited", 0), "inherited", 0, len(self.log)
        )
        self.is_reoffered: Final = one_of(
            fields.get("reoffered", False), "reoffered", (True, False)
        )

    @classmethod
    def of(cls, **fields: object) -> Snapshot:
        return cls(dict(fields, version=VERSION))

    def encode(self) -> Json:
        return self.fields


def read_log(text: object) -> list[int]:
    log = unpack(text) if isinstance(text, str) and len(text) <= 2 * MAX_LINES else [-1]
    if len(log) > MAX_LINES or -1 in log:
        raise DamagedError(f"moves are not at most {MAX_LINES} lines")
    return log
