"""The page's end of the search: starts a worker, watches over it, and drops stale answers.

A worker that hangs, or is killed, says nothing. So it is pinged, and silence is counted in ticks
of the page's own timer, which stand still while the page is frozen.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from base.ports import Action, Clock, Json, Worker
from base.signal import Signal
from bots.levels import Level
from play.messages import CANCEL, PING

State: TypeAlias = Literal["off", "fetching", "starting", "ready", "failed"]
Launch: TypeAlias = Callable[[Callable[[Json], None]], Worker]
# Gets a worker's files, then calls back with the way to launch it.
Fetch: TypeAlias = Callable[[Callable[[Launch], None]], None]

TICK_MS = 1000
LIGHT_TICKS_TO_START, HEAVY_TICKS_TO_START = 30, 90
TICKS_OF_SILENCE = 5


class SearchClients:
    """The coach and most levels use the light worker. The lookahead needs a large download."""

    def __init__(self, clock: Clock, fetch_light: Fetch, fetch_heavy: Fetch) -> None:
        self.light = SearchClient(clock, fetch_light, LIGHT_TICKS_TO_START)
        self.heavy = SearchClient(clock, fetch_heavy, HEAVY_TICKS_TO_START)

    def of(self, level: Level) -> SearchClient:
        return self.heavy if level.uses_network else self.light


class SearchClient:
    """Carries one question at a time. It outlasts a failure, and is put again after `restart`."""

    def __init__(self, clock: Clock, fetch: Fetch, ticks_to_start: int) -> None:
        self.state: State = "off"
        # Whether it failed because a release has replaced its files.
        self.is_gone = False
        # If not, it is the network that has failed.
        self.has_ever_run = False
        self.changed = Signal()
        # A download has come, with which the search may answer what it could not before.
        self.strengthened = Signal()
        self._clock = clock
        self._fetch = fetch
        self._ticks_to_start = ticks_to_start
        self._worker: Worker | None = None
        self._launches = 0
        self._question: Json | None = None
        self._questions = 0
        self._asker: object = None
        self._answer: Callable[[Any], None] = lambda _: None
        self._silence = 0
        self._stop_ticking: Action | None = None

    def start(self) -> None:
        if self.state == "off":
            self._become("fetching")
            self._fetch(self._launch)

    def restart(self) -> None:
        self._shut("off")
        self.start()

    def ask(self, asker: object, question: Json, answer: Callable[[Any], None]) -> None:
        """Replaces any earlier question. `answer` gets each part of the reply as it comes."""
        self._questions += 1
        self._question = dict(question, id=self._questions)
        self._asker, self._answer = asker, answer
        self.start()
        self._put()

    def suggest(self, question: Json) -> None:
        """For a worker that has nothing else to do. No answer is awaited."""
        if self._worker and self.state == "ready" and not self._question:
            self._worker.send(question)

    def cancel(self, asker: object) -> None:
        """Drops this asker's question, and stops any thinking that nobody waits for."""
        if self._question and asker is not self._asker:
            return
        self._question = self._asker = None
        if self._worker and self.state == "ready":
            self._worker.send(CANCEL)

    def _launch(self, launch: Launch) -> None:
        if self.state != "fetching":
            return
        number = self._launches

        def heard(message: Json) -> None:
            if number == self._launches:
                self._hear(message)

        self._worker = launch(heard)
        self._become("starting")
        self._keep_watch()

    def _hear(self, message: Json) -> None:
        self._silence = 0
        if "error" in message:
            self.is_gone = bool(message.get("is_gone"))
            self._shut("failed")
        elif "ready" in message:
            self.has_ever_run = True
            self._become("ready")
            self._put()
        elif "arrived" in message:
            self.strengthened.emit()
        elif self._question and message.get("id") == self._question["id"]:
            if not message.get("more"):
                self._question = self._asker = None
            self._answer(message["answer"])

    def _put(self) -> None:
        if self._worker and self._question and self.state == "ready":
            self._worker.send(self._question)
            self._keep_watch()

    def _keep_watch(self) -> None:
        if not self._stop_ticking:
            self._stop_ticking = self._clock.after(TICK_MS, self._tick)

    def _tick(self) -> None:
        self._stop_ticking = None
        if not self._worker or (self.state == "ready" and not self._question):
            self._silence = 0
            return
        self._silence += 1
        if self._silence > (TICKS_OF_SILENCE if self.state == "ready" else self._ticks_to_start):
            self._shut("failed")
            return
        if self.state == "ready":
            self._worker.send(PING)
        self._keep_watch()

    def _shut(self, state: State) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self._silence = None, 0
        self._launches += 1
        self._become(state)

    def _become(self, state: State) -> None:
        self.state = state
        self.changed.emit()
