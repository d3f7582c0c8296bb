"""Runs the compiled core outside a browser."""

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from wasmtime import Config, Engine, Instance, Module, Store, WasmtimeError

from bots.search.core.codes import WEIGHT_ARRAYS
from bots.search.opening_book import CHECKSUM_BYTES, OpeningBook

MODULE = Path(__file__).with_name("core.wasm")
WEIGHTS = Path(__file__).with_name("weights.bin")
OPENINGS = Path(__file__).with_name("openings.bin")


class NativeCore:
    def __init__(self, module: bytes, weights: bytes | None = None) -> None:
        try:
            self._store, instance = _instance_of(module, is_roomy=True)
        except WasmtimeError:
            self._store, instance = _instance_of(module, is_roomy=False)
        exports = instance.exports(self._store)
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


def _instance_of(module: bytes, is_roomy: bool) -> tuple[Store, Instance]:
    engine, compiled = _compiled(module, is_roomy)
    store = Store(engine)
    return store, Instance(store, compiled, [])


@cache
def _compiled(module: bytes, is_roomy: bool) -> tuple[Engine, Module]:
    """With 4 GiB of addresses, as in a browser, no access needs a check, which halves the time.

    A process may be allowed fewer.
    """
    config = Config()
    # Each thread that compiles would reserve more, and the core's memory never grows.
    config.parallel_compilation, config.memory_reservation_for_growth = False, 0
    if not is_roomy:
        config.memory_reservation, config.memory_guard_size = 0, 1 << 16
    engine = Engine(config)
    return engine, Module(engine, module)
