"""A match played on this device, against a bot or between two people, and saved in a slot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.levels import level_named
from play.bot_seat import BotSeat
from play.pace import Pace
from play.table import Seat, Table
from rules.game import PENS, RED

if TYPE_CHECKING:
    from base.ports import Clock
    from formats.record import Record
    from formats.settings import Settings
    from play.search_link import Searches
    from rules.game import Pen
    from saves.slot import Slot


def level_name(settings: Settings, pen: Pen) -> str | None:
    """The level of the bot that holds this pen, or None for a person."""
    if settings.who == "watch":
        return settings.difficulty if pen == RED else settings.rival
    return settings.difficulty if settings.who == "bots" and pen != settings.pen else None


class LocalMatch:
    """When another tab writes to the slot, this one stands back, held for "elsewhere"."""

    def __init__(
        self, record: Record, slot: Slot[Record], clock: Clock, searches: Searches
    ) -> None:
        self.pace = Pace()
        self._slot = slot
        self._clock = clock
        self._searches = searches
        seats = {pen: self._seat(record.settings, pen) for pen in PENS}
        self.table = Table(record, seats, self._keep)

    def check_slot(self) -> bool:
        """Whether this tab still has the match to itself. If not, it follows the other."""
        if not self._slot.changed_elsewhere:
            return True
        record = self._slot.load()
        if record is None:
            return True
        self.table.hold("elsewhere")
        if record.settings.choices == self.table.record.settings.choices:
            self.table.adopt(record)
        return False

    def close(self) -> None:
        self.table.close()
        if not self.table.record.is_unfinished and "elsewhere" not in self.table.holds:
            self._slot.clear()

    def _seat(self, settings: Settings, pen: Pen) -> Seat:
        name = level_name(settings, pen)
        if name is None:
            return Seat(by_hand=True)
        return BotSeat(level_named(name), self.pace, self._clock, self._searches)

    def _keep(self, record: Record) -> bool:
        if "elsewhere" in self.table.holds or not self.check_slot():
            return False
        self._slot.save(record)
        return True
