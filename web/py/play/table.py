"""The loop that every mode shares: a seat proposes, the rules answer, the match is saved."""

from __future__ import annotations

from collections.abc import Callable

from base.signal import Signal
from formats.record import Record
from rules.game import Pen
from rules.match import Match


class Seat:
    """A player who needs no prompting: a person, here (`by_hand`) or far away."""

    def __init__(self, by_hand: bool) -> None:
        self.by_hand = by_hand
        self.wants_rematch = False

    def ask(self, table: Table, at_once: bool = False) -> None:
        """It is this seat's turn. Its answer is a call of `table.propose`."""

    def wait(self, table: Table) -> None:
        """It is the turn of a person across the table."""

    def withdraw(self) -> None:
        """Whatever was asked is no longer wanted."""


class Table:
    """Starts held; `release("opening")` sets it going.

    `keep` saves a record, or returns False to refuse the change. Where lines were `given`,
    the game is practice: take back stops at them, and may reopen it once it is over.
    """

    def __init__(
        self,
        record: Record,
        seats: dict[Pen, Seat],
        keep: Callable[[Record], bool],
        given: int | None = None,
    ) -> None:
        self.record = record
        self.seats = seats
        self.revision = 0
        self.holds = {"opening"}
        self._keep = keep
        self._given = given
        self.changed = Signal()

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def pen_in_hand(self) -> Pen | None:
        """The pen that a touch on this device would draw with now, if any."""
        turn = self.match.game.turn
        return turn if turn and not self.holds and self.seats[turn].by_hand else None

    @property
    def can_take_back(self) -> bool:
        return self._last_by_hand() is not None

    def propose(self, pen: Pen, line: int, revision: int) -> bool:
        """Draws the line, unless it is out of turn, meant for an old position, or taken."""
        game = self.match.game
        if revision != self.revision or pen != game.turn or not game.is_free(line):
            return False
        return self.change(self.record.with_match(self.match.play(line)))

    def draw_by_hand(self, line: int, revision: int) -> None:
        if pen := self.pen_in_hand:
            self.propose(pen, line, revision)

    def take_back(self) -> None:
        """A person's last line, and any that bots have drawn since. Against a bot that is help."""
        count = self._last_by_hand()
        if count is not None:
            record = self.record.with_match(self.match.with_game(self.match.game.rewound(count)))
            self.change(record.with_help() if record.terms.levels else record)

    def next_game(self) -> None:
        if self.match.game.turn is None and not self.match.is_over:
            self.change(self.record.with_match(self.match.next_game()))

    def change(self, record: Record) -> bool:
        if not self._keep(record):
            return False
        self.adopt(record)
        return True

    def adopt(self, record: Record) -> None:
        """Takes up a record that is already saved."""
        self.record = record
        self._restart()

    def hold(self, reason: str) -> None:
        """Stops play until every reason given has been released."""
        if reason not in self.holds:
            self.holds.add(reason)
            self._restart()

    def release(self, reason: str) -> None:
        if reason in self.holds:
            self.holds.remove(reason)
            self._restart()

    def hold_while(self, reason: str, holds: bool) -> None:
        (self.hold if holds else self.release)(reason)

    def close(self) -> None:
        self.changed = Signal()
        self.hold("closed")

    def prompt(self) -> None:
        """Asks the seats afresh. A touch that has begun on this position still counts."""
        for seat in self.seats.values():
            seat.withdraw()
        turn = self.match.game.turn
        if turn and not self.holds:
            self.seats[turn].ask(self)
            for pen, seat in self.seats.items():
                if pen != turn and self.seats[turn].by_hand:
                    seat.wait(self)
        self.changed.emit()

    def _last_by_hand(self) -> int | None:
        strokes, terms = self.match.game.strokes, self.record.terms
        if terms.kind == "online" or (self.match.game.turn is None and self._given is None):
            return None
        counts = range(len(strokes) - 1, (self._given or 0) - 1, -1)
        return next((count for count in counts if strokes[count].pen in terms.people), None)

    def _restart(self) -> None:
        self.revision += 1
        self.prompt()
