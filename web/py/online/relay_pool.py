"""Carries every room's events over one connection to each relay, in as few writes as will do.

Relays may allow only six writes a minute, so an event goes to one relay, each in its turn. It
goes to another when that one fails to hold it, or when its room wants more copies.
"""

from collections.abc import Callable
from typing import TypeAlias

from base.ports import Clock, Connection, ConnectionListener, Json
from online.events import filters_for, tag_value
from online.relay import Relay
from online.room_sync import Hindrance, RoomSync

Connect: TypeAlias = Callable[[ConnectionListener], Connection]


class RelayPool:
    """With no room to serve, it is connected to nothing."""

    def __init__(self, connects: list[Connect], clock: Clock, now: Callable[[], int]) -> None:
        self.syncs: dict[str, RoomSync] = {}
        self.filters: list[Json] = []
        self._relays = [Relay(connect, self, clock) for connect in connects]
        self._now = now
        self._is_reviewing = self._is_review_due = False

    @property
    def is_strained(self) -> bool:
        return any(relay.is_rationed for relay in self._relays)

    def trouble(self, is_stuck: bool) -> Hindrance | None:
        live = [relay for relay in self._relays if relay.is_up is not False]
        if not live:
            return "closed" if any(relay.is_unreadable for relay in self._relays) else "offline"
        if all(relay.is_closed for relay in live):
            return "closed"
        if not is_stuck:
            return None
        return "clock" if any(relay.refusal == "clock" for relay in live) else "refused"

    def serve(self, syncs: list[RoomSync]) -> None:
        self.syncs = {sync.tag: sync for sync in syncs}
        filters = filters_for([sync.room for sync in syncs])
        if filters != self.filters:
            self.filters = filters
            self.listen()
        self.review()

    def listen(self, afresh: bool = False) -> None:
        """`afresh` drops the connections, which a sleep may have killed without a sign."""
        for relay in self._relays:
            if self.syncs:
                relay.listen(afresh)
            else:
                relay.close()

    def doubt_the_network(self) -> None:
        for relay in self._relays:
            if relay.is_up:
                relay.listen()

    def sync_for(self, event: Json) -> RoomSync | None:
        return self.syncs.get(tag_value(event, "d"))

    def review(self) -> None:
        """Tells each room how it stands, and writes wherever a copy is still wanted."""
        self._is_review_due = True
        if self._is_reviewing:
            return
        self._is_reviewing = True
        try:
            while self._is_review_due:
                self._is_review_due = False
                for sync in sorted(self.syncs.values(), key=lambda sync: not sync.is_open):
                    self._report_to(sync)
                    self._write_for(sync)
        finally:
            self._is_reviewing = False

    def _relays_of(self, sync: RoomSync) -> list[Relay]:
        """None, once a report has led to its being put away."""
        return [relay for relay in self._relays if relay.is_up and sync.tag in relay.copies]

    def _report_to(self, sync: RoomSync) -> None:
        read = [relay for relay in self._relays_of(sync) if relay.copies[sync.tag].is_read]
        unheard = [relay for relay in self._relays if relay.is_up is not False]
        sync.report(len(read), len(unheard) - len(read), any(relay.holds(sync) for relay in read))

    def _write_for(self, sync: RoomSync) -> None:
        relays = self._relays_of(sync)
        out = sum(1 for relay in relays if relay.holds(sync) or relay.is_writing(sync))
        free = [relay for relay in relays if relay.is_free_for(sync)]
        # A friend on another version may use other relays, so those that they use come first.
        free.sort(
            key=lambda relay: (relay.misses, not relay.copies[sync.tag].has_friend, relay.writes)
        )
        for relay in free[: max(0, sync.copies_wanted - out)]:
            relay.write(sync, self._now())
