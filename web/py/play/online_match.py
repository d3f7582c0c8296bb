"""A match with a friend far away: ties a table to a room's mailbox.

The room holds the truth. The table follows it, showing the friend's lines one at a time and
waiting at the end of each game until this player has seen the result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from formats.record import Record
from online.links import Link
from online.room import Room
from play.pace import Pace
from play.table import Seat, Table
from rules.game import PENS

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Clock
    from online.post_office import PostOffice


def record_of(room: Room) -> Record:
    """Up to the last line known, which a table may not show yet. The seed is the room's."""
    return Record(room.terms, int(room.invitation.name[:7], 16) + room.number, room.match)


class OnlineMatch:
    """The screen's one hold on a room, from the time it is opened until it is closed."""

    def __init__(self, office: PostOffice, room: Room, clock: Clock) -> None:
        self.box = office.open(room)
        self.table = Table(record_of(room), {pen: Seat(False) for pen in PENS}, self._keep)
        self._office = office
        self._timers = Timers(clock)
        self._number = room.number
        self._is_drawing = False
        self.table.watch(self._follow_room)

    @property
    def room(self) -> Room:
        return self.box.room

    def open(self) -> None:
        """What is done in the room before this is on the board from the start."""
        self._number = self.room.number
        self.table.record = record_of(self.room)
        self.box.watchers.append(self._room_changed)
        self._room_changed()
        self.table.release("opening")

    def close(self) -> None:
        self.box.watchers.remove(self._room_changed)
        self.table.close()
        self._timers.cancel_all()
        self._office.close(self.box)

    def act(self, action: Callable[[Room], None]) -> None:
        self.box.act(action)

    def turn_link(self, now: int, with_seat: bool = False) -> Link:
        if with_seat:
            self.act(Room.share_seat)
        self.act(Room.seat_guest)
        key = self.room.secret_key if with_seat else None
        return Link(self.room.invitation, now, self.box.sealed(now), key)

    def _keep(self, record: Record) -> bool:
        if not self.box.check_save():
            return False
        if record.match.lines_drawn > len(self.room.log):
            self._is_drawing = True
            self.box.act(lambda room: room.draw(record.match.game.strokes[-1].line))
            self._is_drawing = False
        return True

    def _room_changed(self) -> None:
        if self._is_drawing:
            return
        room, table = self.room, self.table
        if table.record.terms.people != ([room.pen] if room.pen else []):
            table.record = record_of(room).with_match(table.match)
        for pen in PENS:
            table.seats[pen].by_hand = pen == room.pen_here and self.box.is_sure_of_seats
            table.seats[pen].wants_rematch = pen in room.want_rematch and not room.is_stopped
        table.hold_while("no opponent", room.is_stopped or room.guest is None)
        table.announce()

    def _follow_room(self) -> None:
        room, table = self.room, self.table
        shown = [line for lines in table.match.moves for line in lines]
        if room.number == self._number and shown == room.log:
            return
        turn, behind = table.match.game.turn, len(room.log) - len(shown)
        follows = room.number == self._number and shown == room.log[: len(shown)]
        # More lines than one turn can hold are shown at once.
        is_far_behind = behind > room.match.game.board.box_count + 1
        if not follows or is_far_behind or room.is_stopped or (turn and turn == room.pen):
            self._number = room.number
            table.adopt(table.record.with_match(room.match))
        elif turn and not table.holds and not self._timers.is_set("reveal"):
            line = room.log[len(shown)]
            if behind > 1:
                pause = Pace().before_line(table.match.game.play(line))
                self._timers.set("reveal", pause, self._follow_room)
            table.propose(turn, line, table.revision)
