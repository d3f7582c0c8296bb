"""Hears the page, and runs one job at a time.

A job is run in slices, and between them the worker reads its messages: so a ping is answered, and
a new question stops the old job, within a slice.
"""

import asyncio
import json
from typing import Any

import js
from polyscript import config, xworker

from base.ports import Json
from bots.search.opening_book import OpeningBook
from bots.search.thinker import Thinker
from worker.cores import Bytes, Cores
from worker.jobs import COACH_JOBS, ESTIMATING_JOBS, JOBS, Job

SLICE_MS = 12
WEIGHTS_PATIENCE_MS = 3000
# A browser that does not tell its memory is taken to have little.
ROOMY_GIGABYTES = 4


class Listener:
    _cores: Cores
    _thinker: Thinker

    def __init__(self) -> None:
        self._job: Job | None = None
        self._question: Json = {}
        self._has_sent_for_weights = self._is_due = False
        # A timer would idle for 4 ms between slices.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = self._run_a_slice

    def start(self) -> None:
        _send(heard="start")
        self._starting = asyncio.create_task(self._load())

    async def _load(self) -> None:
        try:
            self._cores = Cores(await js.WebAssembly.compile(await _fetch(config.core)))
            gigabytes = getattr(js.navigator, "deviceMemory", None) or 0
            self._thinker = Thinker(self._cores.new, 2 if gigabytes >= ROOMY_GIGABYTES else 4)
            if config.needs_weights:
                self._has_sent_for_weights = True
                await self._load_weights()
        except Exception as error:
            _send(error=repr(error))
            return
        xworker.onmessage = self._hear
        _send(ready=True)

    async def _load_weights(self) -> None:
        """And the opening book, which is read through them."""
        if not self._cores.has_weights:
            self._cores.guide(await _fetch(config.weights))
        packed = js.Response.new(await _fetch(config.openings)).body
        unpacked = js.Response.new(packed.pipeThrough(js.DecompressionStream.new("deflate")))
        self._thinker.open_book(OpeningBook(Bytes(await unpacked.arrayBuffer())))

    async def _try_weights(self) -> None:
        try:
            await self._load_weights()
        except Exception:
            # The coach proves the same without them, and asks again with its next question.
            self._has_sent_for_weights = False

    def _hear(self, event: Any) -> None:
        question = json.loads(event.data)
        name = question["do"]
        if name != "ping":
            self._job, self._question = None, question
        if name not in JOBS:
            _send(heard=name)
            return
        if name in COACH_JOBS and not self._has_sent_for_weights:
            self._has_sent_for_weights = True
            self._loading = asyncio.create_task(self._try_weights())
        if name in ESTIMATING_JOBS and not self._cores.has_weights:
            self._waiting = asyncio.create_task(self._begin_with_weights(question))
        else:
            self._begin(question)

    async def _begin_with_weights(self, question: Json) -> None:
        """Without them there is no estimate, and the proofs must not wait long behind it."""
        deadline = js.Date.now() + WEIGHTS_PATIENCE_MS
        while not self._cores.has_weights and js.Date.now() < deadline:
            await asyncio.sleep(0.02)
        if question is self._question and self._cores.has_weights:
            self._begin(question)
        elif question is self._question:
            _send(id=question.get("id"), answer=None)

    def _begin(self, question: Json) -> None:
        self._job = self._do(question)
        self._go_on()

    def _do(self, question: Json) -> Job:
        return (yield from JOBS[question["do"]](self._thinker, question))

    def _go_on(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._channel.port2.postMessage(0)

    def _run_a_slice(self, _: object) -> None:
        self._is_due = False
        now, number = js.Date.now, self._question.get("id")
        end = now() + SLICE_MS
        try:
            while self._job and now() < end:
                if (part := next(self._job)) is not None:
                    _send(id=number, answer=part, more=True)
        except StopIteration as finished:
            self._job = None
            _send(id=number, answer=finished.value)
        except Exception as error:
            self._job = None
            _send(error=repr(error))
        if self._job:
            self._go_on()


async def _fetch(address: str) -> Any:
    response = await js.fetch(address)
    if not response.ok:
        raise OSError(f"{address} could not be fetched")
    return await response.arrayBuffer()


def _send(**message: object) -> None:
    xworker.postMessage(json.dumps(message))
