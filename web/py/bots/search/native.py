"""Runs the compiled core outside a browser."""

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from wasmtime import Config, Engine, Instance, Module, Store

from bots.search.core.codes import WEIGHT_ARRAYS
from bots.search.opening_book import CHECKSUM_BYTES, OpeningBook

MODULE = Path(__file__).with_name("core.wasm")
WEIGHTS = Path(__file__).with_name("weights.bin")
OPENINGS = Path(__file__).with_name("openings.bin")


class NativeCore:
    def __init__(self, module: bytes, weights: bytes | None = None) -> None:
        engine, compiled = _compiled(module)
        self._store = Store(engine)
        exports = Instance(self._store, compiled, []).exports(self._store)
        self._exports: dict[str, Any] = dict(exports.items())
        self._memory = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")
        self._inbox, self._outbox = self.array("inbox").cast("i"), self.array("outbox").cast("i")
        if weights:
            for part in map(self.array, WEIGHT_ARRAYS):
                part[:], weights = weights[: len(part)], weights[len(part) :]
            self.call("be_guided")

    def call(self, name: str, *arguments: int) -> int:
        result: int = self._exports[name](self._store, *arguments)
        return result

    def send(self, numbers: Sequence[int]) -> None:
        self._inbox[: len(numbers)] = array("i", numbers)

    def receive(self, count: int) -> list[int]:
        return self._outbox[:count].tolist()

    def array(self, name: str) -> memoryview:
        start = self.call(name)
        return self._memory[start : start + self.call(f"size_of_{name}")]


def shipped_core(is_guided: bool) -> NativeCore:
    return NativeCore(MODULE.read_bytes(), WEIGHTS.read_bytes() if is_guided else None)


@cache
def shipped_book() -> OpeningBook:
    data = zlib.decompress(OPENINGS.read_bytes())
    if not data.endswith(checksum(WEIGHTS.read_bytes())):
        raise ValueError("the opening book is for another network: run `kotha pack`")
    return OpeningBook(data)


def checksum(weights: bytes) -> bytes:
    return zlib.crc32(weights).to_bytes(CHECKSUM_BYTES)


@cache
def _compiled(module: bytes) -> tuple[Engine, Module]:
    config = Config()
    # By default Wasmtime reserves 4 GiB for each memory, and more for each thread that compiles.
    # The core's memory never grows.
    config.memory_reservation = config.memory_reservation_for_growth = 0
    config.memory_guard_size, config.parallel_compilation = 1 << 16, False
    engine = Engine(config)
    return engine, Module(engine, module)
