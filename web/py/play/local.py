"""A match played on this device, by people and bots, and saved in a slot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from play.bot_seat import seat_for
from play.pace import Pace
from play.table import Table

if TYPE_CHECKING:
    from base.ports import Clock
    from formats.record import Record
    from play.search_link import Searches
    from play.table import Seat
    from saves.slot import Slot


class LocalMatch:
    """When another tab writes to the slot, this one stands back, held for "elsewhere"."""

    def __init__(
        self, record: Record, slot: Slot[Record], clock: Clock, searches: Searches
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
