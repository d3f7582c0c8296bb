"""Finished matches. Each is one row of text, read in full only when it is shown.

A row's fields, between tabs: when it ended, the rival, the result, the games that had help, the
seed, the player's pen, the board, who opens, each game's lines, Red's name and Blue's.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.formats import DamagedError, clean_name, fields_of, list_of, one_of
from play.settings import LEVEL_NAMES
from rules.board import board_of
from rules.game import BLUE, PENS, RED
from rules.match import Match
from rules.packing import is_whole_game, pack, unpack

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from base.ports import Json
    from play.record import Record
    from rules.game import Pen

VERSION = 1
MAX_LENGTH = 4_000_000
MAX_MATCHES = 100_000
RESULTS = ("win", "draw", "loss")
RIVALS = LEVEL_NAMES + ("phone", "online")


class Entry:
    """A row, checked."""

    def __init__(self, row: str) -> None:
        fields = row.split("\t")
        if len(fields) != 11 or len(fields[0]) != 10 or fields[0].strip("0123456789"):
            raise DamagedError("a match does not have its eleven fields")
        self.ended: Final = int(fields[0])
        self.rival: Final = one_of(fields[1], "the rival", RIVALS)
        self.result: Final = one_of(fields[2], "the result", RESULTS)
        self.pen: Final = one_of(fields[5], "the pen", PENS)
        self.board: Final = board_of(int(one_of(fields[6], "the board", ("3", "4", "5"))))
        self._loser_opens = one_of(fields[7], "who opens", ("turn", "loser")) == "loser"
        self._games = fields[8].split(",")
        self._fields = fields
        if len(self._games) > 5 or not all(is_whole_game(self.board, game) for game in self._games):
            raise DamagedError("a game is not whole")

    def had_help(self, index: int) -> bool:
        return str(index) in self._fields[3]

    def name_of(self, pen: Pen) -> str:
        return clean_name(self._fields[9 if pen == RED else 10])

    def replay(self) -> Match:
        match = Match.start(self.board, len(self._games), self._loser_opens)
        return match.replay([unpack(game) for game in self._games])


class History:
    """The oldest first. A row that cannot be read is kept all the same."""

    def __init__(self, rows: Sequence[str] = ()) -> None:
        self.rows: Final = list(rows)

    @classmethod
    def decode(cls, data: object) -> History:
        rows = list_of(fields_of(data, VERSION).get("matches"), "matches", MAX_MATCHES)
        texts = [row for row in rows if isinstance(row, str)]
        if len(texts) < len(rows):
            raise DamagedError("a match is not text")
        return cls(texts)

    def encode(self) -> Json:
        return {"version": VERSION, "matches": self.rows}

    def has(self, row: str) -> bool:
        identity = f"\t{_identity(row)}\t"
        return any(identity in held for held in self.rows)

    def merged(self, other: History) -> History:
        held = {_identity(row) for row in self.rows}
        new = {_identity(row): row for row in other.rows}
        rows = self.rows + [row for identity, row in new.items() if identity not in held]
        # MicroPython is very slow to sort what is nearly in order, and a set scrambles it.
        return History(sorted(set(rows)))

    def tallies(self) -> dict[str, dict[str, int]]:
        """For each rival, the count of each result, and of the matches that had "help"."""
        tallies = {rival: dict.fromkeys(RESULTS + ("help",), 0) for rival in RIVALS}
        for row in self.rows:
            fields = row.split("\t", 4)
            if len(fields) == 5 and fields[1] in tallies and fields[2] in RESULTS:
                tallies[fields[1]][fields[2]] += 1
                tallies[fields[1]]["help"] += bool(fields[3])
        return tallies


def row_for(record: Record, pen: Pen, names: dict[Pen, str], now: int) -> str:
    """`pen` is the one that was held on this device, or by its first player."""
    settings, outcome = record.settings, record.match.outcome
    assert outcome is not None
    fields = (
        f"{now:010}",
        settings.difficulty if settings.who == "bots" else settings.who,
        "draw" if outcome.winner is None else "win" if outcome.winner == pen else "loss",
        "".join(str(index) for index in record.helped),
        str(record.seed),
        pen,
        str(settings.board),
        settings.opener,
        ",".join(pack(lines) for lines in record.match.moves),
        names[RED],
        names[BLUE],
    )
    return "\t".join(fields)


def _identity(row: str) -> str:
    """From the seed to the lines: the same whenever, and under whatever names, it was filed."""
    return "\t".join(row.split("\t")[4:9]) or row
