"""Two bots playing for an audience, which can pause, step, set the speed and change the players."""

from base.ports import Action, Clock
from formats.record import Record
from play.local import LocalMatch
from play.search_client import SearchClients
from rules.game import Pen
from saves.slot import Slot


class WatchedMatch(LocalMatch):
    def __init__(
        self, record: Record, slot: Slot[Record], clock: Clock, searches: SearchClients
    ) -> None:
        super().__init__(record, slot, clock, searches)
        self._cancel_next_game: Action = lambda: None
        self.table.changed.connect(self._plan_next_game)

    @property
    def is_paused(self) -> bool:
        return "paused" in self.table.holds

    def toggle_pause(self) -> None:
        self.table.hold_while("paused", not self.is_paused)

    def step(self) -> None:
        """Pauses, and plays one more line, or starts the next game."""
        self.table.hold("paused")
        turn = self.table.match.game.turn
        if turn:
            self.table.seats[turn].ask(self.table, at_once=True)
        else:
            self.table.next_game()

    def set_level(self, pen: Pen, name: str) -> None:
        record = self.table.record
        self.table.seats[pen].withdraw()
        self.table.seats[pen] = self._seat(name)
        self.table.change(Record(record.terms.with_seat(pen, name), record.seed, record.match))

    def close(self) -> None:
        self._cancel_next_game()
        self.table.close()
        if not self.is_paused or self.table.match.is_over:
            self._slot.clear()

    def _plan_next_game(self) -> None:
        self._cancel_next_game()
        if self.table.match.game.turn is None and not self.table.holds:
            pause = self.pace.between_games()
            self._cancel_next_game = self._clock.after(pause, self.table.next_game)
