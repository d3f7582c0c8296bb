"""Gets our latest event, the letter, onto the relays with as few writes as will do.

Relays may allow only six writes a minute, so a letter goes to one relay, each in its turn. It
goes to another when that one fails to hold it, or for as long as the friend does not answer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from online.relay import Relay

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from base.ports import Action, Clock, Json, Listener, Wire

    Connect = Callable[[Listener], Wire]
    Trouble = Literal["offline", "clock", "refused"]

SPREAD_MS = 8000
STUCK_MS = 9000
_CLOCK_WORDS = ("created_at", "creation date", "timestamp", "future", "too old", "expired")


class Courier:
    """`take` returns whether an event was genuine. `changed` is called when there may be news."""

    def __init__(
        self, connects: list[Connect], clock: Clock, take: Callable[[Json], bool], changed: Action
    ) -> None:
        self.query: Json = {}
        self.is_sent = False
        self._relays = [Relay(connect, self, clock) for connect in connects]
        self._timers = Timers(clock)
        self._take = take
        self._changed = changed
        self._letter: Json | None = None
        self._copies = 0
        self._is_stuck = False
        self._taken: list[object] = []

    @property
    def is_connected(self) -> bool:
        return any(relay.is_up for relay in self._relays)

    @property
    def is_strained(self) -> bool:
        return any(relay.is_rationed for relay in self._relays)

    @property
    def trouble(self) -> Trouble | None:
        if all(relay.is_up is False for relay in self._relays):
            return "offline"
        if not self._is_stuck:
            return None
        complaints = " ".join(relay.complaint for relay in self._relays)
        return "clock" if any(word in complaints for word in _CLOCK_WORDS) else "refused"

    def listen(self, query: Json, afresh: bool = False) -> None:
        """`afresh` drops the connections, which a sleep may have killed without a sign."""
        self.query, self._taken = query, []
        for relay in self._relays:
            relay.listen(afresh)

    def post(self, letter: Json, until_answered: bool) -> None:
        self._letter, self._copies, self.is_sent = letter, 1, False
        for relay in self._relays:
            relay.forget_letter()
        if not self._timers.is_set("stuck"):
            self._timers.set("stuck", STUCK_MS, self._get_stuck)
        self._timers.cancel("spread")
        if until_answered:
            self._timers.set("spread", SPREAD_MS, self._spread)
        self.review()

    def post_everywhere(self) -> None:
        self._copies = len(self._relays)
        self.review()

    def answered(self) -> None:
        self._timers.cancel("spread")

    def close(self) -> None:
        self._timers.cancel_all()
        for relay in self._relays:
            relay.close()

    def is_letter(self, event: Json) -> bool:
        return self._letter is not None and event.get("id") == self._letter["id"]

    def deliver(self, event: Json) -> None:
        # Only a genuine event is remembered, or a forgery could borrow its id and shut it out.
        if event.get("id") not in self._taken and self._take(event):
            self._taken = self._taken[-20:] + [event.get("id")]

    def doubt_the_network(self) -> None:
        for relay in self._relays:
            if relay.is_up:
                relay.listen()

    def review(self) -> None:
        """Writes wherever a copy is still wanted."""
        if any(relay.holds_letter for relay in self._relays):
            self.is_sent, self._is_stuck = True, False
            self._timers.cancel("stuck")
        while self._letter and self._copies_out() < self._copies:
            free = [relay for relay in self._relays if relay.is_free]
            if not free:
                break
            min(free, key=lambda relay: (relay.misses, relay.writes)).write(self._letter)
        self._changed()

    def _copies_out(self) -> int:
        live = [relay for relay in self._relays if relay.is_up]
        return sum(1 for relay in live if relay.holds_letter or relay.is_writing)

    def _spread(self) -> None:
        self._copies += 1
        if self._copies < len(self._relays):
            self._timers.set("spread", SPREAD_MS, self._spread)
        self.review()

    def _get_stuck(self) -> None:
        self._is_stuck = True
        self._changed()
