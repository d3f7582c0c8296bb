"""Matches played on this device: one that is saved in a slot, and practice that is not."""

from base.ports import Clock
from formats.record import Record
from play.bot_seat import seat_for
from play.pace import Pace
from play.search_client import SearchClients
from play.table import Seat, Table
from rules.game import Game, Pen
from rules.terms import Terms, facing
from saves.slot import Slot


class LocalMatch:
    """When another tab writes to the slot, this one stands back, held for "elsewhere"."""

    def __init__(
        self, record: Record, slot: Slot[Record], clock: Clock, searches: SearchClients
    ) -> None:
        self.pace = Pace()
        self._slot = slot
        self._clock = clock
        self._searches = searches
        seats = dict(zip(record.terms.pens, map(self._seat, record.terms.seats)))
        self.table = Table(record, seats, self._keep)

    def check_slot(self) -> bool:
        """Whether this tab still has the match to itself. If not, it follows the other."""
        if not self._slot.changed_elsewhere:
            return True
        record = self._slot.load()
        if record is None:
            return True
        self.table.hold("elsewhere")
        if record.terms == self.table.record.terms:
            self.table.adopt(record)
        return False

    def close(self) -> None:
        self.table.close()
        if not self.table.record.is_unfinished and "elsewhere" not in self.table.holds:
            self._slot.clear()

    def _seat(self, name: str) -> Seat:
        return seat_for(name, self.pace, self._clock, self._searches)

    def _keep(self, record: Record) -> bool:
        if "elsewhere" in self.table.holds or not self.check_slot():
            return False
        self._slot.save(record)
        return True


def record_from(game: Game, pen: Pen, level: str, seed: int = 0) -> Record:
    terms = Terms(game.board, facing(pen, level))
    return Record(terms, seed, terms.new_match.with_game(game))


def play_on(record: Record, given: int, clock: Clock, searches: SearchClients) -> Table:
    terms = record.terms
    seats = {pen: seat_for(terms.seat_of(pen), Pace(), clock, searches) for pen in terms.pens}
    return Table(record, seats, lambda _: True, given)
