"""Carries every room's mail over one connection to each relay, in as few writes as will do.

Relays may allow only six writes a minute, so an event goes to one relay, each in its turn. It
goes to another when that one fails to hold it, or when its mailbox wants more copies.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from online.events import filters_for, tag_value
from online.relay import Relay

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Clock, Json, Wire, WireListener
    from online.mailbox import Hindrance, Mailbox

    Connect = Callable[[WireListener], Wire]


class Courier:
    """With no mailbox to serve, it is connected to nothing."""

    def __init__(self, connects: list[Connect], clock: Clock, now: Callable[[], int]) -> None:
        self.boxes: dict[str, Mailbox] = {}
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

    def serve(self, boxes: list[Mailbox]) -> None:
        self.boxes = {box.tag: box for box in boxes}
        filters = filters_for([box.room for box in boxes])
        if filters != self.filters:
            self.filters = filters
            self.listen()
        self.review()

    def listen(self, afresh: bool = False) -> None:
        """`afresh` drops the connections, which a sleep may have killed without a sign."""
        for relay in self._relays:
            if self.boxes:
                relay.listen(afresh)
            else:
                relay.close()

    def doubt_the_network(self) -> None:
        for relay in self._relays:
            if relay.is_up:
                relay.listen()

    def box_for(self, event: Json) -> Mailbox | None:
        return self.boxes.get(tag_value(event, "d"))

    def review(self) -> None:
        """Tells each mailbox how it stands, and writes wherever a copy is still wanted."""
        self._is_review_due = True
        if self._is_reviewing:
            return
        self._is_reviewing = True
        try:
            while self._is_review_due:
                self._is_review_due = False
                for box in sorted(self.boxes.values(), key=lambda box: not box.is_open):
                    self._report_to(box)
                    self._write_for(box)
        finally:
            self._is_reviewing = False

    def _relays_of(self, box: Mailbox) -> list[Relay]:
        """None, once a report has led to its being put away."""
        return [relay for relay in self._relays if relay.is_up and box.tag in relay.holes]

    def _report_to(self, box: Mailbox) -> None:
        read = [relay for relay in self._relays_of(box) if relay.holes[box.tag].is_read]
        unheard = [relay for relay in self._relays if relay.is_up is not False]
        box.report(len(read), len(unheard) - len(read), any(relay.holds(box) for relay in read))

    def _write_for(self, box: Mailbox) -> None:
        relays = self._relays_of(box)
        out = sum(1 for relay in relays if relay.holds(box) or relay.is_writing(box))
        free = [relay for relay in relays if relay.is_free_for(box)]
        # A friend on another version may use other relays, so those that they use come first.
        free.sort(
            key=lambda relay: (relay.misses, not relay.holes[box.tag].has_friend, relay.writes)
        )
        for relay in free[: max(0, box.copies_wanted - out)]:
            relay.write(box, self._now())
