"""Whoever answers with a line: one of Kotha's levels, or an outside command."""

import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Protocol

from bots.dice import Dice
from bots.search.steps import finish
from bots.search.thinker import Thinker
from formats.sizes import size_text
from kotha.errors import CommandError
from kotha.options import whole_number
from rules.position import Position

MAX_ANSWER_BYTES = 200


class Player(Protocol):
    name: str

    def line_for(self, position: Position, ms: int) -> int: ...


class LevelPlayer:
    """Thinks once for a run of captures, and then gives its lines as they are asked for."""

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._dice = Dice(seed)
        self._thinker = Thinker()
        self._planned: dict[str, int] = {}

    def line_for(self, position: Position, ms: int) -> int:
        if repr(position) not in self._planned:
            lines = finish(self._thinker.choose(self.name, position, self._dice, ms / 1000))
            self._planned = _plan(position, lines)
        return self._planned.pop(repr(position))


def _plan(position: Position, lines: list[int]) -> dict[str, int]:
    plan = {}
    for line in lines:
        plan[repr(position)] = line
        position = position.play(line)
    return plan


class OutsidePlayer:
    """A command that speaks the protocol of `kotha engine`. It must be closed."""

    def __init__(self, command: str, grace_ms: int) -> None:
        self.name = command
        self._grace_ms = grace_ms
        try:
            words = shlex.split(command)
            if not words:
                raise ValueError("the command is empty")
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, process_group=0
            )
        except (OSError, ValueError) as error:
            raise CommandError(f"{command!r} is not a level, and cannot be run: {error}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._questions: IO[bytes] = self._process.stdin
        self._answers: IO[bytes] = self._process.stdout

    def line_for(self, position: Position, ms: int) -> int:
        size = size_text(position.board)
        question = f"move {size} {position.bits} {position.mine} {position.theirs} {ms}"
        answer = self._ask(question, ms + self._grace_ms)
        with suppress(ValueError):
            line = whole_number(answer, 0, position.board.line_count)
            if line in position.free_lines:
                return line
        raise CommandError(
            f"{self.name!r} answered {question!r} with {answer!r}, which is not a free line"
        )

    def _ask(self, question: str, patience_ms: int) -> str:
        # A pipe has no portable timeout, so the exchange is left to a thread that can be abandoned.
        answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=lambda: answers.put(self._exchange(question)), daemon=True).start()
        try:
            answer = answers.get(timeout=patience_ms / 1000)
        except queue.Empty:
            raise CommandError(
                f"{self.name!r} did not answer {question!r} within {patience_ms} ms"
            ) from None
        if not answer:
            raise CommandError(f"{self.name!r} stopped without answering {question!r}")
        return answer.decode("utf-8-sig", errors="replace").strip()

    def _exchange(self, question: str) -> bytes:
        try:
            self._questions.write(f"{question}\n".encode())
            return self._answers.readline(MAX_ANSWER_BYTES)
        except (OSError, ValueError):
            return b""

    def close(self) -> None:
        self._questions.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=0.5)
        _end_with_its_children(self._process.pid)
        self._process.wait()
        self._answers.close()


def _end_with_its_children(pid: int) -> None:
    """An engine is often a script that starts the real one."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
