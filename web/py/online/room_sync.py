"""Keeps one room in step with the relays: takes in events, saves it, and says what to publish."""

import hashlib
import json
from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias

from base.checks import NewerError
from base.ports import Clock, Crypto, Json
from base.signal import Signal
from base.timers import Timers
from online.events import LIFETIME_SECONDS, has_expired, seal, unseal
from online.logs import RefusedError
from online.merging import receive
from online.room import Room

Complaint: TypeAlias = Literal["illegal", "newer"]
Hindrance: TypeAlias = Literal["offline", "closed", "clock", "refused"]


class Pool(Protocol):
    @property
    def is_strained(self) -> bool: ...

    def trouble(self, is_stuck: bool) -> Hindrance | None: ...

    def listen(self) -> None: ...

    def review(self) -> None: ...


class Save(Protocol):
    @property
    def changed_elsewhere(self) -> bool: ...

    def load(self) -> Room | None: ...

    def save(self, value: Room) -> None: ...

    def clear(self) -> None: ...


# A run of boxes goes as one write, unless the player stops to think.
RUN_MS = 1500
# Word that a line has arrived waits, in case it can travel with the reply.
RECEIPT_MS = 1200
STRAINED_RECEIPT_MS = 12_000
# While the friend does not answer, one more relay gets a copy this often.
SPREAD_MS = 8000
EVERYWHERE = 12
STUCK_MS = 9000
# How long slow relays are waited for, once one has answered.
STRAGGLERS_MS = 2000
# How long the host waits for a claim that may have crossed the first.
SEATING_MS = 5000
MAX_KNOWN = 200
_SIGNED = ("id", "sig", "pubkey", "created_at", "kind", "tags", "content")


class RoomSync:
    def __init__(
        self,
        room: Room,
        save: Save,
        pool: Pool,
        crypto: Crypto,
        clock: Clock,
        now: Callable[[], int],
    ) -> None:
        self.room = room
        self.tag = room.invitation.tag
        self.save = save
        self.changed = Signal()
        # Whether its match is on the screen.
        self.is_open = False
        # Whether any relay has answered; whether enough have; whether all have, or have failed.
        self.is_connected = self.is_caught_up = self.has_heard_all = False
        # What was wrong with the friend's last snapshot, if anything.
        self.complaint: Complaint | None = None
        self._pool = pool
        self._crypto = crypto
        self._now = now
        self._timers = Timers(clock)
        self._saved = room.encode() if save.load() is room else {}
        self._snapshot = self._own_snapshot()
        self._event: Json | None = None
        self._copies = EVERYWHERE
        self._is_stuck = self._has_waited = False
        self._reported: object = None
        # Events already looked at, each with its author if a player; and by id, what ours say.
        self._known: dict[str, str | None] = {}
        self._own: dict[str, Json] = {}

    @property
    def trouble(self) -> Hindrance | None:
        return self._pool.trouble(self._is_stuck)

    @property
    def is_sure_of_seats(self) -> bool:
        """Until then a line could be drawn against the wrong guest, or on a stale board."""
        room = self.room
        if room.is_host and not room.is_seated:
            return self.has_heard_all
        return self.is_caught_up or not room.is_shared

    @property
    def copies_wanted(self) -> int:
        room = self.room
        if self._snapshot is None or self._timers.is_set("publish"):
            return 0
        if room.is_delivered:
            return int(self.is_caught_up and (self.is_open or room.receipted < room.heard))
        return self._copies if self.is_caught_up or not room.is_shared else 0

    def act(self, action: Callable[[Room], None]) -> None:
        self.check_save()
        action(self.room)
        room = self.room
        in_a_run = room.match.game.turn == room.pen and room.confirmed < len(room.log)
        self._changed(RUN_MS if in_a_run and not room.is_stopped else 0)

    def flush(self) -> None:
        """The page may be about to sleep or close, so nothing can be left for later."""
        self._timers.cancel("publish")
        self._copies = EVERYWHERE
        self._pool.review()

    def close(self) -> None:
        self._timers.cancel_all()

    def check_save(self) -> bool:
        """Takes up what another tab has saved. False if there was any."""
        newer = self.save.load() if self.save.changed_elsewhere else None
        if newer:
            self.room, self._saved = newer, newer.encode()
            # That tab is sending it.
            self._changed(STRAINED_RECEIPT_MS)
        return newer is None

    def sealed(self, created_at: int) -> Json:
        event = self._event
        if not (event and self.is_current(event) and event["created_at"] == created_at):
            event = self._event = seal(self.room, self._crypto, created_at)
            self._remember(event, self.room.me, self.room.snapshot().encode())
        return event

    def is_current(self, event: Json | None) -> bool:
        """Whether this event of ours says all that there is to say, and will last some days."""
        if event is None or self._snapshot is None or self._own.get(event["id"]) != self._snapshot:
            return False
        return bool(event["created_at"] > self._now() - LIFETIME_SECONDS // 2)

    def knows(self, event: Json) -> bool:
        return _name(event) in self._known

    def take_from_relay(self, event: Json) -> str | None:
        """Returns its author, if it is genuine and a player's."""
        # An expired event is not remembered: it may be this phone's clock that is wrong.
        if not (self.knows(event) or has_expired(event, self._now())):
            self.take(event)
        return self._known.get(_name(event))

    def take(self, event: Json) -> bool:
        """Returns whether it was genuine, a player's, and within the rules."""
        self.check_save()
        room, author = self.room, str(event.get("pubkey"))
        heard, seats = room.heard, (room.guest, room.is_shared)
        complaint: Complaint | None = None
        try:
            if room.authors and author not in room.authors:
                raise ValueError("a stranger's")
            snapshot = unseal(event, room.invitation, self._crypto)
            receive(room, author, snapshot, event["created_at"])
        except NewerError:
            complaint = "newer"
        except RefusedError:
            complaint = "illegal"
        except ValueError:
            self._remember(event, None)
            return False
        is_players = room.pen_of(author) is not None
        if is_players and author != room.me and (complaint or room.heard > heard):
            self.complaint = complaint
        if seats != (room.guest, room.is_shared) and seats[0]:
            self._look_again()
        said = snapshot.encode() if author == room.me and not complaint else None
        self._remember(event, author if is_players else None, said)
        self._changed(STRAINED_RECEIPT_MS if self._pool.is_strained else RECEIPT_MS, True)
        return is_players and not complaint

    def report(self, answered: int, awaited: int, is_held: bool) -> None:
        """From the pool: how many relays have been read, and whether one holds the snapshot."""
        room = self.room
        if not answered:
            self._has_waited = False
            self._timers.cancel("stragglers")
        elif not (self._has_waited or self._timers.is_set("stragglers")):
            self._timers.set("stragglers", STRAGGLERS_MS, self._stop_waiting)
        self.is_connected, self.has_heard_all = answered > 0, not awaited
        self.is_caught_up = self.has_heard_all or self._has_waited
        if is_held:
            room.sent, room.receipted = room.seq, room.heard
        if room.is_sent or self._snapshot is None:
            self._is_stuck = False
            self._timers.cancel("stuck")
        elif not (self._is_stuck or self._timers.is_set("stuck")):
            self._timers.set("stuck", STUCK_MS, self._get_stuck)
        if not (room.is_host and room.guest and not room.is_seated and self.has_heard_all):
            self._timers.cancel("seat")
        elif not (self._timers.is_set("seat") or room.has_moved):
            self._timers.set("seat", SEATING_MS, lambda: self.act(lambda room: room.seat_guest()))
        state = (
            answered > 0,
            awaited > 0,
            self._has_waited,
            room.sent,
            room.receipted,
            self.trouble,
        )
        if state != self._reported:
            self._reported = state
            self._announce()

    def _changed(self, delay: int, is_news: bool = False) -> None:
        """News of the friend is only receipted, which can wait, unless more is owed as well."""
        room, before = self.room, self._snapshot
        own = self._snapshot = self._own_snapshot()
        if own and own != before:
            room.touched = self._now()
            is_turning_point = room.has_ended or room.want_rematch or not room.is_seated
            has_taken_seat = before is None or before["taken"] != room.taken
            self._copies = EVERYWHERE if is_turning_point or has_taken_seat else 1
            self._timers.set("spread", SPREAD_MS, self._spread)
            if is_news and not room.is_delivered and not self._timers.is_set("publish"):
                delay = 0
            if not (delay and is_news and self._timers.is_set("publish")):
                self._timers.set("publish", delay, self._pool.review)
        self._timers.set("review", 0, self._pool.review)
        self._announce()

    def _own_snapshot(self) -> Json | None:
        return self.room.snapshot().encode() if self.room.pen_here else None

    def _announce(self) -> None:
        room = self.room
        if (room.pen or room.claimed) and room.encode() != self._saved:
            if not self.check_save():
                return
            self._saved = room.encode()
            self.save.save(room)
        self.changed.emit()

    def _remember(self, event: Json, author: str | None, said: Json | None = None) -> None:
        if len(self._known) >= MAX_KNOWN:
            self._known, self._own = {}, {}
            self._timers.set("again", 0, self._pool.listen)
        self._known[_name(event)] = author
        if said:
            self._own[event["id"]] = said

    def _look_again(self) -> None:
        """What was passed over or refused may count, now that the seats are otherwise."""
        self._known, self.complaint = {}, None
        self._timers.cancel("seat")
        self._timers.set("again", 0, self._pool.listen)

    def _spread(self) -> None:
        if not self.room.is_delivered and self._copies < EVERYWHERE:
            self._copies += 1
            self._timers.set("spread", SPREAD_MS, self._spread)
            self._pool.review()

    def _stop_waiting(self) -> None:
        self._has_waited = True
        self._pool.review()

    def _get_stuck(self) -> None:
        self._is_stuck = True
        self._pool.review()


def _name(event: Json) -> str:
    """By all that is signed, so that a forgery cannot borrow an id and shut the real event out."""
    signed = json.dumps([event.get(part) for part in _SIGNED])
    return hashlib.sha256(signed.encode()).digest().hex()
