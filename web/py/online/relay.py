"""What is known of one relay: whether it answers, and what it holds of ours in each room.

A relay's "OK" is not trusted. It holds an event only once it has sent that event back.
"""

from collections.abc import Callable
from typing import Protocol

from base.ports import Clock, Connection, ConnectionListener, Json
from base.timers import Timers
from online.refusals import LASTING, Cause, cause_of
from online.room_sync import RoomSync


class PoolOfRelays(Protocol):
    syncs: dict[str, RoomSync]
    filters: list[Json]

    def sync_for(self, event: Json) -> RoomSync | None: ...

    def doubt_the_network(self) -> None: ...

    def review(self) -> None: ...


ANSWER_MS = 7000
ECHO_MS = 2500
# A subscription can die without a sign, so it is renewed. That writes nothing.
RENEW_MS = 30_000
REST_MS = 5000
MAX_REST_MS = 60_000
# Under six writes a minute. Some relays count refused writes too, so sooner would never succeed.
RATION_MS = 10_500
# At most this many new events are looked at in each window. The rest are asked for again after it.
MAX_EVENTS = 50
WINDOW_MS = 5000


class RelayCopy:
    """One relay's part of one room."""

    def __init__(self) -> None:
        # Whether the relay has sent all that it had stored.
        self.is_read = False
        self.has_friend = False
        # Our own event there, and whether it has come since the relay was last asked.
        self.held: Json | None = None
        self.is_fresh = False
        self.written: Json | None = None

    def earliest_time(self, now: int) -> int:
        """A relay keeps only a later event than it has. What it has refused does not count."""
        times = [self.held["created_at"] + 1] if self.held else []
        if self.written and self.written["created_at"] < now + 60:
            times.append(self.written["created_at"] + 1)
        return max([now] + times)


class Relay:
    def __init__(
        self, connect: Callable[[ConnectionListener], Connection], pool: PoolOfRelays, clock: Clock
    ) -> None:
        # None until it has answered or failed.
        self.is_up: bool | None = None
        self.writes = 0
        # Writes in a row that came to nothing.
        self.misses = 0
        self.refusal: Cause | None = None
        # Whether it has closed the subscription, for a reason that will last.
        self.is_unreadable = False
        self.copies: dict[str, RelayCopy] = {}
        self._connection = connect(self)
        self._pool = pool
        self._timers = Timers(clock)
        self._writing: RelayCopy | None = None
        self._failures = 0
        self._events = 0
        # Refusals in a row for writing too often.
        self._too_soon = 0

    @property
    def is_rationed(self) -> bool:
        """Whether it has lately asked for fewer writes."""
        return self._timers.is_set("rationed")

    @property
    def is_closed(self) -> bool:
        """It is still read, since the friend may be let in."""
        return self.refusal in LASTING

    def holds(self, sync: RoomSync) -> bool:
        return sync.is_current(self.copies[sync.tag].held)

    def is_writing(self, sync: RoomSync) -> bool:
        copy = self.copies[sync.tag]
        return self._writing is copy and sync.is_current(copy.written)

    def is_free_for(self, sync: RoomSync) -> bool:
        """One write at a time, except that a room's newer event need not wait for its older."""
        copy = self.copies[sync.tag]
        if not (self.is_up and copy.is_read) or self.is_closed or self._timers.is_set("rest"):
            return False
        return self._writing in (None, copy) and not (self.holds(sync) or self.is_writing(sync))

    def listen(self, afresh: bool = False) -> None:
        self.copies = {tag: self.copies.get(tag) or RelayCopy() for tag in self._pool.syncs}
        for copy in self.copies.values():
            copy.is_read = copy.is_read and not afresh
            copy.is_fresh = False
        if afresh and self.refusal == "clock":
            self._timers.cancel("rest")
        if afresh or self.is_up is False:
            self._connection.drop()
            self._timers.cancel("answer")
        self._timers.cancel("listen")
        if not self._timers.is_set("answer"):
            self._timers.set("answer", ANSWER_MS, self.lost)
        self._connection.listen(self._pool.filters)

    def write(self, sync: RoomSync, now: int) -> None:
        copy = self._writing = self.copies[sync.tag]
        event = copy.written = sync.sealed(copy.earliest_time(now))
        self.writes += 1
        self._timers.set("echo", ECHO_MS, self._no_echo)
        if self.is_rationed:
            self._timers.set("rest", RATION_MS, self._pool.review)
        self._connection.write(event)

    def close(self) -> None:
        self.is_up, self.copies, self._writing = None, {}, None
        self._timers.cancel_all()
        self._connection.drop()

    def heard(self, event: Json) -> None:
        sync = self._pool.sync_for(event)
        if sync is None or not (sync.knows(event) or self._has_time_for_another()):
            return
        copy, author = self.copies.get(sync.tag), sync.take_from_relay(event)
        if copy and author == sync.room.me:
            self._note_own(sync, copy, event)
        elif copy and author:
            copy.has_friend = True

    def caught_up(self) -> None:
        self.is_up, self.is_unreadable, self._failures = True, False, 0
        for copy in self.copies.values():
            copy.is_read = copy.is_read or self._events <= MAX_EVENTS
            copy.held = copy.held if copy.is_fresh else None
        self._timers.cancel("answer")
        self._timers.set("listen", RENEW_MS, self.listen)
        self._pool.review()

    def lost(self, reason: str = "") -> None:
        cause = cause_of(reason)
        self.is_up, self.is_unreadable = False, cause in LASTING
        # It is asked again as seldom as any, if asking sooner would only be refused.
        self._failures += RENEW_MS // REST_MS if self.is_unreadable or cause == "rate" else 1
        self._timers.cancel("answer")
        self._timers.set("listen", min(REST_MS * self._failures, RENEW_MS), self.listen)
        self._pool.review()

    def refused(self, reason: str) -> None:
        self.refusal = cause_of(reason)
        if self.refusal == "rate":
            self._too_soon += 1
            self._timers.set("rationed", MAX_REST_MS, lambda: None)
            self._rest(RATION_MS * self._too_soon)
        else:
            self.misses += 1
            # The player has been asked to set the clock, and may do so at any moment.
            self._rest(RATION_MS if self.refusal == "clock" else REST_MS * self.misses)

    def _note_own(self, sync: RoomSync, copy: RelayCopy, event: Json) -> None:
        if not (copy.held and copy.is_fresh) or event["created_at"] >= copy.held["created_at"]:
            copy.held, copy.is_fresh = event, True
        if copy is self._writing and self.holds(sync):
            self.misses, self._too_soon, self.refusal, self._writing = 0, 0, None, None
            self._timers.cancel("echo")
        self._pool.review()

    def _has_time_for_another(self) -> bool:
        if not self._timers.is_set("window"):
            self._timers.set("window", WINDOW_MS, self._end_window)
        self._events += 1
        return self._events <= MAX_EVENTS

    def _end_window(self) -> None:
        has_missed, self._events = self._events > MAX_EVENTS, 0
        if has_missed:
            self.listen()

    def _no_echo(self) -> None:
        self.misses += 1
        self._pool.doubt_the_network()
        self._rest(REST_MS * self.misses)

    def _rest(self, pause: int) -> None:
        self._writing = None
        self._timers.cancel("echo")
        self._timers.set("rest", min(pause, MAX_REST_MS), self._pool.review)
        self._pool.review()
