"""What a match is, and what is allowed: its board, its seats, its games and who opens them."""

from __future__ import annotations

from typing import Any, Final

from base.checks import DamagedError, one_of
from base.words import say
from rules.board import Board, board_of
from rules.game import ALL_PENS, RED, Pen, other
from rules.match import Match

# A seat is one of these, or the name of a bot's level.
PERSON, FRIEND = "person", "friend"
# The seats that need no search and no relay, and so can be had with any number of pens.
SEATS_FOR_MORE_PENS = (PERSON, "easy", "medium")
USUAL_SIDES = (3, 4, 5)
MIN_SIDE, MAX_SIDE = 2, 10
GAMES = (1, 3, 5)


class SizeError(DamagedError):
    """The message is for the player."""


def allowed_board(columns: int, rows: int, least: int = MIN_SIDE) -> Board:
    if not (least <= columns <= MAX_SIDE and least <= rows <= MAX_SIDE):
        words = say(
            "A board has {least} to {most} boxes each way, not {columns} by {rows}.",
            least=least,
            most=MAX_SIDE,
            columns=columns,
            rows=rows,
        )
        raise SizeError(words)
    return board_of(rows, columns)


class Terms:
    """Checked as they are made. `own_pen` is that of whoever holds the phone, or held it first."""

    def __init__(
        self,
        board: Board,
        seats: tuple[str, ...],
        games: int = 1,
        loser_opens: bool = False,
        own_pen: Pen | None = None,
    ) -> None:
        self.board: Final = allowed_board(board.columns, board.rows)
        self.seats: Final = seats
        self.games: Final = one_of(games, "games", GAMES)
        self.loser_opens: Final = loser_opens
        self.pens: Final = ALL_PENS[: one_of(len(seats), "the number of pens", (2, 3, 4))]
        self.people: Final = [pen for pen, seat in zip(self.pens, seats) if seat == PERSON]
        own = self.people or [RED]
        self.own_pen: Final[Pen] = own_pen if own_pen in own else own[0]
        self.new_match: Final = Match.start(self.board, games, loser_opens, self.pens)
        if FRIEND in seats and self.levels:
            raise DamagedError("a friend far away plays a person, not a bot")
        if not self.new_match.game.is_for_two and not set(seats) <= set(SEATS_FOR_MORE_PENS):
            raise DamagedError(f"with more than two pens, a seat is one of {SEATS_FOR_MORE_PENS}")

    def __eq__(self, given: object) -> bool:
        return isinstance(given, Terms) and self._fields() == given._fields()

    @property
    def kind(self) -> str:
        """As the first page has it: "bots", "phone", "online" or "watch"."""
        if FRIEND in self.seats:
            return "online"
        return ("watch", "bots", "phone")[len(self.people)] if len(self.seats) == 2 else "phone"

    @property
    def level(self) -> str | None:
        """That of the one bot, where one person plays it."""
        return self.levels[0] if self.kind == "bots" else None

    @property
    def levels(self) -> list[str]:
        return [seat for seat in self.seats if seat not in (PERSON, FRIEND)]

    @property
    def own_first(self) -> tuple[Pen, ...]:
        """Of two pens, the player's own and then the other. More stay as they go round."""
        return (self.own_pen, other(self.own_pen)) if len(self.pens) == 2 else self.pens

    def seat_of(self, pen: Pen) -> str:
        return self.seats[self.pens.index(pen)]

    def with_seat(self, pen: Pen, seat: str) -> Terms:
        return self.but(seats=tuple(seat if one == pen else self.seat_of(one) for one in self.pens))

    def but(self, **changes: Any) -> Terms:
        return Terms(**dict(self._fields(), **changes))

    def _fields(self) -> dict[str, Any]:
        names = ("board", "seats", "games", "loser_opens", "own_pen")
        return {name: getattr(self, name) for name in names}


def facing(pen: Pen, rival: str) -> tuple[str, str]:
    """The seats of a person with that pen, and their rival."""
    return (PERSON, rival) if pen == RED else (rival, PERSON)
