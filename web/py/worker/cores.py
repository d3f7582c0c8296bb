"""Runs the compiled core in a browser."""

import json
from collections.abc import Sequence
from typing import Any

import js

from bots.search.core.codes import WEIGHT_ARRAYS


class BrowserCore:
    """Lists cross as JSON, since each step between Python and JavaScript is slow."""

    def __init__(self, module: Any) -> None:
        self._exports = js.WebAssembly.Instance.new(module).exports
        self._functions = {
            name: getattr(self._exports, name) for name in js.Object.keys(self._exports)
        }
        self._inbox, self._outbox = (
            self._array(name, js.Int32Array) for name in ("inbox", "outbox")
        )
        self._parse = js.JSON.parse

    def call(self, name: str, *arguments: int) -> int:
        result: int = self._functions[name](*arguments)
        return result

    def send(self, numbers: Sequence[int]) -> None:
        self._inbox.set(self._parse(json.dumps(numbers)))

    def receive(self, count: int) -> list[int]:
        numbers: list[int] = json.loads("[" + self._outbox.subarray(0, count).join() + "]")
        return numbers

    def guide(self, weights: Any) -> None:
        start = 0
        for name in WEIGHT_ARRAYS:
            part = self._array(name, js.Uint8Array)
            part.set(js.Uint8Array.new(weights, start, part.length))
            start += part.length
        self.call("be_guided")

    def _array(self, name: str, kind: Any) -> Any:
        length = self.call(f"size_of_{name}") // kind.BYTES_PER_ELEMENT
        return kind.new(self._exports.memory.buffer, self.call(name), length)


class Bytes:
    """A buffer's bytes, read where they are."""

    def __init__(self, buffer: Any) -> None:
        self._view = js.DataView.new(buffer)

    def __len__(self) -> int:
        return int(self._view.byteLength)

    def __getitem__(self, index: int) -> int:
        return int(self._view.getUint8(index))


class Cores:
    """A core that wants the network starts without it, and is the quicker once it has come."""

    def __init__(self, module: Any) -> None:
        self._module = module
        self._weights: Any = None
        self._waiting: list[BrowserCore] = []

    @property
    def has_weights(self) -> bool:
        return self._weights is not None

    def new(self, is_guided: bool) -> BrowserCore:
        core = BrowserCore(self._module)
        if is_guided and self._weights is None:
            self._waiting.append(core)
        elif is_guided:
            core.guide(self._weights)
        return core

    def guide(self, weights: Any) -> None:
        self._weights = weights
        while self._waiting:
            self._waiting.pop().guide(weights)
