"""What is known of one relay: whether it answers, and whether it holds our latest event.

A relay's "OK" is not trusted. It holds an event only once it has sent that event back.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Clock, Json, Listener, Wire
    from online.courier import Courier

ANSWER_MS = 7000
ECHO_MS = 2500
# A subscription can die without a sign, so it is renewed. That writes nothing.
RENEW_MS = 30_000
REST_MS = 5000
MAX_REST_MS = 60_000
# Under six writes a minute. Some relays count refused writes too, so sooner would never succeed.
RATION_MS = 10_500
# At most this many events are looked at in each window. A renewal fetches any that were missed.
MAX_EVENTS = 50
WINDOW_MS = 10_000


class Relay:
    def __init__(self, connect: Callable[[Listener], Wire], courier: Courier, clock: Clock) -> None:
        # None until it has answered or failed.
        self.is_up: bool | None = None
        self.holds_letter = False
        self.writes = 0
        # Writes in a row that came to nothing.
        self.misses = 0
        self.complaint = ""
        self._wire = connect(self)
        self._courier = courier
        self._timers = Timers(clock)
        self._echoed = False
        self._failures = 0
        self._events = 0
        # Refusals in a row for writing too often.
        self._too_soon = 0

    @property
    def is_writing(self) -> bool:
        return self._timers.is_set("echo")

    @property
    def is_rationed(self) -> bool:
        """Whether it has lately asked for fewer writes."""
        return self._timers.is_set("rationed")

    @property
    def is_free(self) -> bool:
        busy = self.holds_letter or self.is_writing or self._timers.is_set("rest")
        return bool(self.is_up) and not busy

    def listen(self, afresh: bool = False) -> None:
        if afresh or self.is_up is False:
            self._wire.drop()
        elif self._timers.is_set("answer"):
            self._wire.listen(self._courier.query)
            return
        self._echoed = False
        self._timers.cancel("listen")
        self._timers.set("answer", ANSWER_MS, self.lost)
        self._wire.listen(self._courier.query)

    def write(self, event: Json) -> None:
        self.writes += 1
        self._timers.set("echo", ECHO_MS, self._no_echo)
        if self.is_rationed:
            self._timers.set("rest", RATION_MS, self._courier.review)
        self._wire.write(event)

    def forget_letter(self) -> None:
        self.holds_letter = self._echoed = False
        self._timers.cancel("echo")

    def close(self) -> None:
        self._timers.cancel_all()
        self._wire.drop()

    def heard(self, event: Json) -> None:
        if not self._timers.is_set("window"):
            self._events = 0
            self._timers.set("window", WINDOW_MS, lambda: None)
        self._events += 1
        if self._courier.is_letter(event):
            self.holds_letter = self._echoed = True
            self.misses, self._too_soon, self.complaint = 0, 0, ""
            self._timers.cancel("echo")
            self._courier.review()
        elif self._events <= MAX_EVENTS:
            self._courier.deliver(event)

    def caught_up(self) -> None:
        self.is_up, self._failures, self.holds_letter = True, 0, self._echoed
        self._timers.cancel("answer")
        self._timers.set("listen", RENEW_MS, self.listen)
        self._courier.review()

    def lost(self) -> None:
        self.is_up = False
        self._failures += 1
        self._timers.cancel("answer")
        self._timers.set("listen", min(REST_MS * self._failures, RENEW_MS), self.listen)
        self._courier.review()

    def refused(self, reason: str) -> None:
        self.complaint = reason.lower()
        if self.complaint.startswith("rate-limited"):
            self._too_soon += 1
            self._timers.set("rationed", MAX_REST_MS, lambda: None)
            self._rest(RATION_MS * self._too_soon)
        else:
            self.misses += 1
            self._rest(REST_MS * self.misses)

    def _no_echo(self) -> None:
        self.misses += 1
        self._courier.doubt_the_network()
        self._rest(REST_MS * self.misses)

    def _rest(self, pause: int) -> None:
        self._timers.cancel("echo")
        self._timers.set("rest", min(pause, MAX_REST_MS), self._courier.review)
        self._courier.review()
