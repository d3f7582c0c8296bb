"""A match with a friend far away: ties a table to a room.

Only the room holds the game. The table is a place in it, which follows the friend's lines one at a
time and waits at the end of each game until this player has seen the result.
"""

from collections.abc import Callable

from base.ports import Clock
from base.timers import Timers
from formats.record import Record
from online.links import Link
from online.room import Room
from online.room_manager import RoomManager
from online.room_sync import RoomSync
from play.pace import Pace
from play.table import Seat, Table
from rules.game import PENS


def record_of(room: Room) -> Record:
    """Up to the last line known, which a table may not show yet. The seed is the room's."""
    return Record(room.terms, int(room.invitation.name[:7], 16) + room.number, room.match)


class OnlineTable(Table):
    """Its record is read from the room. Setting it only moves the place."""

    def __init__(self, sync: RoomSync, keep: Callable[[Record], bool]) -> None:
        self._sync = sync
        self._read: tuple[object, Record] | None = None
        super().__init__(record_of(sync.room), {pen: Seat(False) for pen in PENS}, keep)

    @property
    def record(self) -> Record:
        room = self._sync.room
        state = room.match, room.pen, self._place
        if not (self._read and self._read[0] == state):
            self._read = state, record_of(room).with_match(room.match.rewound(*self._place))
        return self._read[1]

    @record.setter
    def record(self, record: Record) -> None:
        self._place = len(record.match.games), len(record.match.game.strokes)


class OnlineMatch:
    """The screen's one hold on a room, from the time it is opened until it is closed."""

    def __init__(self, manager: RoomManager, room: Room, clock: Clock) -> None:
        self.sync = manager.open(room)
        self.table = OnlineTable(self.sync, self._keep)
        self._manager = manager
        self._timers = Timers(clock)
        # The room's match and log as they were last followed.
        self._followed = room.number, room.log
        self._is_drawing = False
        self.table.changed.connect(self._follow_room)

    @property
    def room(self) -> Room:
        return self.sync.room

    def open(self) -> None:
        """What is done in the room before this is on the board from the start."""
        self._followed = self.room.number, self.room.log
        self.table.record = record_of(self.room)
        self.sync.changed.connect(self._room_changed)
        self._room_changed()
        self.table.release("opening")

    def close(self) -> None:
        self.sync.changed.disconnect(self._room_changed)
        self.table.close()
        self._timers.cancel_all()
        self._manager.close(self.sync)

    def act(self, action: Callable[[Room], None]) -> None:
        self.sync.act(action)

    def turn_link(self, now: int, with_seat: bool = False) -> Link:
        if with_seat:
            self.act(Room.share_seat)
        self.act(Room.seat_guest)
        key = self.room.secret_key if with_seat else None
        return Link(self.room.invitation, now, self.sync.sealed(now), key)

    def _keep(self, record: Record) -> bool:
        if not self.sync.check_save():
            return False
        if record.match.lines_drawn > len(self.room.log):
            self._is_drawing = True
            self.sync.act(lambda room: room.draw(record.match.game.strokes[-1].line))
            self._is_drawing = False
        return True

    def _room_changed(self) -> None:
        if self._is_drawing:
            return
        room, table = self.room, self.table
        for pen in PENS:
            table.seats[pen].by_hand = pen == room.pen_here and self.sync.is_sure_of_seats
            table.seats[pen].wants_rematch = pen in room.want_rematch and not room.is_stopped
        table.hold_while("no opponent", room.is_stopped or room.guest is None)
        table.changed.emit()

    def _follow_room(self) -> None:
        room, table = self.room, self.table
        (number, log), self._followed = self._followed, (room.number, room.log)
        shown, turn = table.match.lines_drawn, table.match.game.turn
        behind, is_rewritten = (
            len(room.log) - shown,
            number != room.number or log != room.log[: len(log)],
        )
        # More lines than one turn can hold are shown at once.
        is_far_behind = behind > room.match.game.board.box_count + 1
        if is_rewritten or (
            behind and (is_far_behind or room.is_stopped or (turn and turn == room.pen))
        ):
            table.adopt(record_of(room))
        elif behind and turn and not table.holds and not self._timers.is_set("reveal"):
            line = room.log[shown]
            if behind > 1:
                pause = Pace().before_line(table.match.game.play(line))
                self._timers.set("reveal", pause, self._follow_room)
            table.propose(turn, line, table.revision)
