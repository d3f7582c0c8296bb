"""A match with a friend far away: ties a table to a room's mailbox.

The room holds the truth. The table follows it, showing the friend's lines one at a time and
waiting at the end of each game until this player has seen the result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from formats.record import Record
from formats.settings import DEFAULTS, Settings
from play.pace import WITHIN_A_TURN
from play.table import Seat, Table
from rules.game import PENS

if TYPE_CHECKING:
    from base.ports import Clock
    from online.invitation import Invitation
    from online.mailbox import Mailbox
    from online.room import Room

# More lines than one turn can hold are shown at once.
LONGEST_TURN = 26


def settings_of(invitation: Invitation) -> Settings:
    terms = {"pen": invitation.host_pen, "board": invitation.board, "games": invitation.games}
    opener = "loser" if invitation.loser_opens else "turn"
    return Settings(DEFAULTS).but(who="online", opener=opener, **terms)


def record_of(room: Room) -> Record:
    """Up to the last line known, which a table may not show yet. The seed is the room's."""
    seed = int(room.invitation.name[:7], 16) + room.number
    return Record(settings_of(room.invitation), seed, room.match)


class DistantMatch:
    def __init__(self, box: Mailbox, clock: Clock) -> None:
        self.box = box
        self.table = Table(record_of(box.room), {pen: Seat(False) for pen in PENS}, self._keep)
        self._timers = Timers(clock)
        self._number = box.room.number
        self._is_drawing = False
        self.table.watch(self._follow_room)

    @property
    def room(self) -> Room:
        return self.box.room

    def open(self) -> None:
        self.box.watchers.append(self._room_changed)
        self._room_changed()
        self.table.release("opening")

    def close(self) -> None:
        self.box.watchers.remove(self._room_changed)
        self.table.close()
        self._timers.cancel_all()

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
        for pen in PENS:
            table.seats[pen].by_hand = pen == room.pen_here and self.box.is_sure_of_seats
            table.seats[pen].wants_rematch = pen in room.want_rematch and not room.is_stopped
        if room.is_stopped or room.guest is None:
            table.hold("no opponent")
        else:
            table.release("no opponent")
        table.announce()

    def _follow_room(self) -> None:
        room, table = self.room, self.table
        shown = [line for lines in table.match.moves for line in lines]
        if room.number == self._number and shown == room.log:
            return
        turn, behind = table.match.game.turn, len(room.log) - len(shown)
        follows = room.number == self._number and shown == room.log[: len(shown)]
        if not follows or behind > LONGEST_TURN or room.is_stopped or (turn and turn == room.pen):
            self._number = room.number
            table.adopt(table.record.with_match(room.match))
        elif turn and not table.holds and not self._timers.is_set("reveal"):
            line = room.log[len(shown)]
            if behind > 1:
                self._timers.set("reveal", WITHIN_A_TURN, self._follow_room)
            table.propose(turn, line, table.revision)
