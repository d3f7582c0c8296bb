"""A finished match as one row of text, which is read in full only when it is shown.

A row's fields, between tabs: when it ended, the rival, the result, the games that had help, the
seed, the player's pen, the board, who opens, each game's lines, Red's name and Blue's.
From version 2 a twelfth field may say that a bot played without its search.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError, clean_name, one_of
from formats.packing import is_whole_game, pack, unpack
from formats.settings import LEVEL_NAMES
from rules.board import board_of
from rules.game import BLUE, PENS, RED
from rules.match import Match

if TYPE_CHECKING:
    from typing import Final

    from base.ports import Json
    from formats.record import Record
    from rules.game import Pen

VERSION = 2
# The longest that Kotha writes has about 450 characters.
MAX_LENGTH = 700
UNSEARCHED = "unsearched"
RESULTS = ("win", "draw", "loss")
RIVALS = LEVEL_NAMES + ("phone", "online")


class Entry:
    """A row, checked."""

    def __init__(self, row: str) -> None:
        fields = row.split("\t")
        if len(fields) < 11 or fields[11:] not in ([], [UNSEARCHED]):
            raise DamagedError("a match does not have its fields")
        if len(fields[0]) != 10 or fields[0].strip("0123456789"):
            raise DamagedError("a match does not have its time")
        self.is_unsearched: Final = len(fields) > 11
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
    return "\t".join(fields + ((UNSEARCHED,) if record.is_unsearched else ()))


def version_for(rows: list[str]) -> int:
    """The lowest that can hold them, so that an older Kotha reads whatever it can."""
    return (
        VERSION
        if any(row.endswith("\t" + UNSEARCHED) and row.count("\t") > 10 for row in rows)
        else 1
    )


def index_of(row: str) -> Json:
    """What a row is known by, whenever and under whatever names it was filed, and counted as."""
    fields = row.split("\t")
    tags = []
    if len(fields) > 4:
        rival = " ".join(fields[1:2] + fields[11:])
        tags = [f"{rival} {fields[2]}"] + ([f"{rival} help"] if fields[3] else [])
    return {"row": row, "identity": "\t".join(fields[4:9]) or row, "tags": tags}


def checked_rows(items: list[object]) -> list[str]:
    """A row that cannot be read is kept all the same, so long as it is a row."""
    rows = [item for item in items if isinstance(item, str) and len(item) <= MAX_LENGTH]
    if len(rows) < len(items):
        raise DamagedError(f"a match is not a text of at most {MAX_LENGTH} characters")
    return rows
