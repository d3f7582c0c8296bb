"""A finished match as one row of text, which is read in full only when it is shown.

A row's fields, between tabs: when it ended, the rival, the result, the games that had help, the
seed, the player's pen, the board, who opens, each game's lines, and a name for each pen.
From version 2 a last field may say that a bot played without its search. From version 3 the board
is of any size, the rival of any class, and with more than two pens the rival is all the seats,
between commas. From version 4 that last field may say that a win was on too small a board to pass
a class. From version 5 it may give the company, where each seat had one of the phone's people: `@`,
the others' ids between commas, a space, and the winner.
"""

from typing import Final

from base.checks import DamagedError, clean_name, one_of
from base.ports import Json
from bots.levels import LEVEL_NAMES
from formats.packing import pack, unpack
from formats.record import Record, replay
from formats.settings import OPENERS
from formats.sizes import board_in, size_text
from rules.game import ALL_PENS, Pen
from rules.terms import FRIEND, PERSON, USUAL_SIDES, Terms, facing

VERSION = 5
# The longest that Kotha writes has about 2,100 characters.
MAX_LENGTH = 2300
UNSEARCHED, UNRANKED = "unsearched", "unranked"
COMPANY, OWN_WIN, NOBODY_WON = "@", "me", "-"
RESULTS = ("win", "draw", "loss")
_SEAT_OF = dict({name: name for name in LEVEL_NAMES}, phone=PERSON, online=FRIEND)
_USUAL_SIZES = tuple(map(str, USUAL_SIDES))


class Entry:
    """A row, checked and played through."""

    def __init__(self, row: str) -> None:
        fields = row.split("\t")
        seats = tuple(fields[1].split(",")) if len(fields) > 1 else ()
        end, company = 9 + max(2, len(seats)), _company_in(fields)
        if len(fields) < end or fields[end:] not in ([], [UNSEARCHED], [UNRANKED], company):
            raise DamagedError("a match does not have its fields")
        if len(fields[0]) != 10 or fields[0].strip("0123456789"):
            raise DamagedError("a match does not have its time")
        pen, games = one_of(fields[5], "the pen", ALL_PENS), fields[8].split(",")
        if len(seats) < 3:
            seats = facing(pen, _SEAT_OF[one_of(fields[1], "the rival", tuple(_SEAT_OF))])
        loser_opens = one_of(fields[7], "who opens", OPENERS) == "loser"
        self.terms: Final = Terms(board_in(fields[6]), seats, len(games), loser_opens, pen)
        self.match: Final = replay(self.terms, [unpack(game) for game in games])
        if not self.match.is_over:
            raise DamagedError("a game is not whole")
        self.ended: Final = int(fields[0])
        self.names: Final = dict(zip(self.terms.pens, map(clean_name, fields[9:end])))
        self.is_unsearched: Final = fields[end:] == [UNSEARCHED]
        self.is_unranked: Final = fields[end:] == [UNRANKED]
        self._helped = fields[3]

    def had_help(self, index: int) -> bool:
        return str(index) in self._helped


def row_for(record: Record, names: dict[Pen, str], now: int) -> str:
    """As whoever has the terms' own pen saw it."""
    terms, outcome = record.terms, record.match.outcome
    assert outcome is not None
    fields = [
        f"{now:010}",
        terms.level or terms.kind if len(terms.seats) == 2 else ",".join(terms.seats),
        "draw" if outcome.winner is None else "win" if outcome.winner == terms.own_pen else "loss",
        "".join(str(index) for index in record.helped),
        str(record.seed),
        terms.own_pen,
        size_text(terms.board),
        OPENERS[terms.loser_opens],
        ",".join(pack(lines) for lines in record.match.moves),
    ]
    fields += [clean_name(names.get(pen, "")) for pen in terms.pens]
    ids = {pen: one.ids[0] for pen, one in record.sitters.items() if one.folder and one.ids}
    if record.is_unsearched:
        fields.append(UNSEARCHED)
    elif record.beats_a_bot and record.is_too_small and not record.helped:
        fields.append(UNRANKED)
    elif len(ids) == len(terms.pens):
        others = ",".join(sorted(ids[pen] for pen in terms.pens if pen != terms.own_pen))
        ids[terms.own_pen] = OWN_WIN
        fields.append(f"{COMPANY}{others} {ids[outcome.winner] if outcome.winner else NOBODY_WON}")
    return "\t".join(fields)


def version_for(rows: list[str]) -> int:
    """The lowest that can hold them, so that an older Kotha reads whatever it can."""
    return max([1] + [_version_of(row.split("\t")) for row in rows])


def _version_of(fields: list[str]) -> int:
    if len(fields) < 11:
        return 1
    if _company_in(fields):
        return VERSION
    if "," not in fields[1] and fields[11:] == [UNRANKED]:
        return 4
    if "," in fields[1] or "class-" in fields[1] or fields[6] not in _USUAL_SIZES:
        return 3
    return 2 if fields[11:] == [UNSEARCHED] else 1


def _company_in(fields: list[str]) -> list[str]:
    last = fields[9 + max(2, fields[1].count(",") + 1) :] if fields[1:] else []
    return last if len(last) == 1 and last[0].startswith(COMPANY) else []


def index_of(row: str) -> Json:
    """What a row is known by, whenever and under whatever names it was filed, and counted as."""
    fields = row.split("\t")
    tags = _company_in(fields)
    if len(fields) > 4 and not tags and "," not in fields[1]:
        is_unranked = fields[11:] == [UNRANKED]
        rival = " ".join(fields[1:2] + ([] if is_unranked else fields[11:]))
        tags = [f"{rival} {fields[2]}"]
        if fields[3] or (fields[2] == "win" and not is_unranked):
            tags.append(f"{rival} {'help' if fields[3] else 'pass'}")
    return {"row": row, "identity": "\t".join(fields[4:9]) or row, "tags": tags}


def result_in(row: str) -> tuple[int, str, str, bool] | None:
    """For the ladder: when it ended, the level, the result and whether with help."""
    fields = row.split("\t")
    if len(fields) == 11 and fields[1] in LEVEL_NAMES and fields[0].isdigit():
        return int(fields[0]), fields[1], fields[2], bool(fields[3])
    return None


def rows_among(items: list[object]) -> list[str]:
    """A row that cannot be read is kept all the same, so long as it is a row."""
    return [item for item in items if isinstance(item, str) and len(item) <= MAX_LENGTH]
