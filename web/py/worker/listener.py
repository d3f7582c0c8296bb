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
from bots.search.thinker import Thinker
from worker.cores import Cores
from worker.jobs import COACH_JOBS, ESTIMATING_JOBS, JOBS, Job, needs_book
from worker.supplies import Supplies, fetch

SLICE_MS = 12
PATIENCE_MS = 1500
# A browser that does not tell its memory is taken to have little.
ROOMY_GIGABYTES = 4


class Listener:
    _cores: Cores
    _supplies: Supplies
    _thinker: Thinker

    def __init__(self) -> None:
        self._job: Job | None = None
        self._question: Json = {}
        self._is_due = False
        # A timer would idle for 4 ms between slices.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = self._run_a_slice

    def start(self) -> None:
        _send(heard="start")
        self._starting = asyncio.create_task(self._load())

    async def _load(self) -> None:
        try:
            self._cores = Cores(await js.WebAssembly.compile(await fetch(config.core)))
            gigabytes = getattr(js.navigator, "deviceMemory", None) or 0
            self._thinker = Thinker(self._cores.new, 2 if gigabytes >= ROOMY_GIGABYTES else 4)
            self._supplies = Supplies(self._cores, self._thinker, lambda: _send(arrived=True))
            if config.needs_weights:
                await self._supplies.fetch_weights()
                self._supplies.send_for_the_rest()
        except Exception as error:
            _send(error=repr(error))
            return
        xworker.onmessage = self._hear
        _send(ready=True)

    def _hear(self, event: Any) -> None:
        question = json.loads(event.data)
        name = question["do"]
        if name != "ping":
            self._job, self._question = None, question
        if name not in JOBS:
            _send(heard=name)
            return
        if name in COACH_JOBS or config.needs_weights:
            self._supplies.send_for_the_rest()
        if self._lacks_something(question):
            self._waiting = asyncio.create_task(self._begin_in_a_while(question))
        else:
            self._begin(question)

    def _lacks_something(self, question: Json) -> bool:
        if question["do"] in ESTIMATING_JOBS:
            return not self._cores.has_weights
        return needs_book(question) and not self._supplies.has_book

    async def _begin_in_a_while(self, question: Json) -> None:
        """Master can play without its book, but there is no estimate without the weights."""
        end, downloads = js.Date.now() + PATIENCE_MS, self._supplies
        while self._lacks_something(question) and downloads.is_fetching and js.Date.now() < end:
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


def _send(**message: object) -> None:
    xworker.postMessage(json.dumps(message))
