"""A match with a friend far away: ties the table to a room, its save and its courier.

The room holds the truth. The table follows it, showing the friend's lines one at a time and
waiting at the end of each game until this player has seen the result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.formats import NewerError
from base.timers import Timers
from online.courier import Courier
from online.events import query_for, seal, unseal
from online.room import RefusedError
from play.pace import WITHIN_A_TURN
from play.record import Record
from play.settings import DEFAULTS, Settings
from play.table import Seat, Table
from rules.game import PENS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from base.ports import Clock, Crypto, Json
    from online.courier import Connect
    from online.invitation import Invitation
    from online.room import Room
    from play.slot import Slot

    Complaint = Literal["illegal", "newer"]

# A run of boxes goes as one write, unless the player stops to think.
RUN_MS = 1500
# Word that a line has arrived waits, in case it can travel with the reply.
RECEIPT_MS = 1200
STRAINED_RECEIPT_MS = 12_000
# More lines than one turn can hold are shown at once.
LONGEST_TURN = 26


def settings_of(invitation: Invitation) -> Settings:
    terms = {"pen": invitation.host_pen, "board": invitation.board, "games": invitation.games}
    opener = "loser" if invitation.loser_opens else "turn"
    return Settings(DEFAULTS).but(who="online", opener=opener, **terms)


class DistantMatch:
    def __init__(
        self,
        room: Room,
        slot: Slot[Room],
        crypto: Crypto,
        connects: list[Connect],
        clock: Clock,
        now: Callable[[], int],
    ) -> None:
        self.room = room
        # What was wrong with the friend's last snapshot, if anything.
        self.complaint: Complaint | None = None
        self.table = Table(self.record, {pen: Seat(pen == room.pen) for pen in PENS}, self._keep)
        self.courier = Courier(connects, clock, self.take, self.table.announce)
        self._slot = slot
        self._crypto = crypto
        self._now = now
        self._timers = Timers(clock)
        self._number = room.number
        self._posted_seq = self._sent_seq = 0
        self.table.watch(self._follow_room)

    @property
    def record(self) -> Record:
        """Up to the last line known, which the table may not show yet. The seed is the room's."""
        room = self.room
        seed = int(room.invitation.name[:7], 16) + room.number
        return Record(settings_of(room.invitation), seed, room.match)

    @property
    def is_sent(self) -> bool:
        """Whether a relay holds all that was done here."""
        return (self._posted_seq if self.courier.is_sent else self._sent_seq) >= self.room.seq

    def open(self) -> None:
        """Posts the save again, since the relays' copy may have expired."""
        self.courier.listen(query_for(self.room))
        if self.room.pen:
            self._post(everywhere=not self.room.is_delivered)
        self._room_changed()
        self.table.release("opening")

    def close(self) -> None:
        self.table.close()
        self.flush()
        self._timers.cancel_all()
        self.courier.close()

    def act(self, action: Callable[[Room], None]) -> None:
        """Does something rarer than a line: sits down, asks for a rematch, or leaves."""
        self.check_slot()
        before = self.room.seq
        action(self.room)
        if self.room.seq != before:
            self._post(everywhere=self.room.is_stopped or not self.room.is_seated)
            self._room_changed()

    def flush(self) -> None:
        """The page may be about to sleep, so nothing can be left for later."""
        if self._timers.is_set("post"):
            self._post()
        if self.room.pen and not self.room.is_delivered:
            self.courier.post_everywhere()

    def wake(self) -> None:
        self.check_slot()
        self.courier.listen(query_for(self.room), afresh=True)

    def sealed(self) -> Json:
        event = seal(self.room, self._crypto, self._now())
        self._slot.save(self.room)
        return event

    def check_slot(self) -> bool:
        """Takes up what another tab has saved. False if there was any."""
        newer = self._slot.load() if self._slot.changed_elsewhere else None
        if newer:
            self.room = newer
            self._room_changed()
        return newer is None

    def take(self, event: Json) -> bool:
        """An event from a relay or a link. Returns whether it was genuine, and was accepted."""
        self.check_slot()
        room, author = self.room, str(event.get("pubkey"))
        if room.authors and author not in room.authors:
            return False
        before, seq, heard = room.encode(), room.seq, room.heard
        complaint: Complaint | None = None
        try:
            snapshot = unseal(event, room.invitation, self._crypto)
            room.receive(author, snapshot)
        except NewerError:
            complaint = "newer"
        except RefusedError:
            complaint = "illegal"
        except ValueError:
            return False
        if author == room.me:
            room.stamp = max(room.stamp, event["created_at"])
        elif room.pen_of(author) and (complaint or room.heard > heard):
            self.complaint = complaint
        if room.pen and room.encode() != before:
            self._slot.save(room)
        self._room_changed()
        if room.pen and room.seq > seq:
            self._post_soon(0)
        elif room.pen and room.heard > heard and not self._timers.is_set("post"):
            self._post_soon(STRAINED_RECEIPT_MS if self.courier.is_strained else RECEIPT_MS)
        return complaint is None

    def _keep(self, record: Record) -> bool:
        if not self.check_slot():
            return False
        if record.match.lines_drawn > len(self.room.log):
            game = record.match.game
            self.room.draw(game.strokes[-1].line)
            self._slot.save(self.room)
            self._post_soon(RUN_MS if game.turn == self.room.pen else 0)
        return True

    def _post_soon(self, milliseconds: int) -> None:
        self._timers.set("post", milliseconds, lambda: self._post(self.room.match.is_over))

    def _post(self, everywhere: bool = False) -> None:
        self._timers.cancel("post")
        self.check_slot()
        if self.room.pen is None:
            return
        if self.courier.is_sent:
            self._sent_seq = self._posted_seq
        letter, awaited = self.sealed(), not self.room.is_delivered
        self._posted_seq = self.room.seq
        self.courier.post(letter, until_answered=awaited)
        if everywhere and awaited:
            self.courier.post_everywhere()

    def _room_changed(self) -> None:
        room, table = self.room, self.table
        if room.is_delivered:
            self.courier.answered()
        if self.courier.query and query_for(room) != self.courier.query:
            self.courier.listen(query_for(room))
        for pen in PENS:
            table.seats[pen].by_hand = pen == room.pen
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
