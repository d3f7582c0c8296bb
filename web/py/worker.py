"""The search worker's entry, on Pyodide. It speaks JSON with `play.search_link`.

A job is a generator that yields often. It is run in slices, and between them the worker reads its
messages: so a ping is answered, and a new message stops the old job, within a slice.
"""

import asyncio
import json
import time
import traceback
from collections.abc import Callable, Generator
from typing import Any

import pyodide_js
from polyscript import xworker

from bots.dice import Dice
from bots.levels import level_named
from bots.search import grading
from bots.search.solver import Solver
from bots.search.thinker import Thinker
from coach.search import examine
from rules.board import board_of
from rules.game import Game
from rules.position import Position

SLICE_SECONDS = 0.012
# With the page's own work and the pause before a line, an answer is on the board within 2 s.
THINKING_SECONDS = 1.7

Json = dict[str, Any]
Job = Generator[object, None, object]

thinker = Thinker()


def position_in(question: Json) -> Position:
    return Position(board_of(question["board"]), int(question["drawn"]), *question["score"])


def choose(question: Json) -> Job:
    dice = Dice(question["seed"])
    return thinker.choose(question["level"], position_in(question), dice, THINKING_SECONDS)


def ponder(question: Json) -> Job:
    if level_named(question["level"]).timed:
        yield from thinker.ponder(position_in(question))
    return None


def review(question: Json) -> Job:
    game = Game(board_of(question["board"])).play_all(question["moves"])
    return examine.review(game, question["nodes"], question["start"])


def hint(question: Json) -> Job:
    solver = Solver()
    spent = solver.allowance(question["nodes"])
    finding = yield from examine.examine(solver, position_in(question), spent)
    return finding.low, finding.high, finding.best


def grade(question: Json) -> Job:
    """For the benchmark, which grades the search where it really runs."""
    return grading.grade(question["level"], question["row"], question["seconds"])


JOBS: dict[str, Callable[[Json], Job]] = {
    job.__name__: job for job in (choose, ponder, review, hint, grade)
}


def send(**message: object) -> None:
    xworker.postMessage(json.dumps(message))


async def run(question: Json) -> None:
    """What a job yields, other than None, is sent as part of its answer."""
    try:
        job = JOBS[question["do"]](question)
        try:
            while True:
                end = time.perf_counter() + SLICE_SECONDS
                while time.perf_counter() < end:
                    if (part := next(job)) is not None:
                        send(id=question["id"], answer=part, more=True)
                await asyncio.sleep(0)
        except StopIteration as finished:
            send(id=question.get("id"), answer=finished.value)
        finally:
            job.close()
    except Exception:
        send(error=traceback.format_exc())


class Listener:
    def __init__(self) -> None:
        self._running: asyncio.Future[None] | None = None

    def hear(self, event: Any) -> None:
        question = json.loads(event.data)
        if question["do"] in ("cancel", *JOBS) and self._running:
            self._running.cancel()
        if question["do"] in JOBS:
            self._running = asyncio.ensure_future(run(question))
        elif question["do"] == "memory":
            send(bytes=pyodide_js._module.HEAPU8.length)
        else:
            send(heard=question["do"])


xworker.onmessage = Listener().hear
send(ready=True)
