"""What the game asks of the world outside. The page supplies real ones; tests, doubles."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

Action: TypeAlias = Callable[[], None]
Json: TypeAlias = dict[str, Any]


class Clock(Protocol):
    def after(self, milliseconds: float, action: Action) -> Action:
        """Runs `action` later, unless the function returned is called first."""


class LongList(Protocol):
    """JSON that may be too large to take in at once, because of one list in it."""

    # All of it, with that list left empty.
    rest: object
    length: int

    async def items(self, start: int, count: int) -> list[object]: ...


class Store(Protocol):
    def keys(self, prefix: str) -> list[str]: ...

    def size(self, key: str) -> int | None: ...

    def read(self, key: str) -> str | None:
        """A text longer than any slot holds comes cut short."""

    def read_long(self, key: str, name: str) -> LongList:
        """`name` is the list's. A ValueError if it is not JSON."""

    def write(self, key: str, text: str) -> bool:
        """False where storage is full or forbidden."""

    def move(self, key: str, to: str) -> bool: ...

    def remove(self, key: str) -> None: ...

    def parse(self, text: str) -> object:
        """Strict JSON, or a ValueError. MicroPython's own parser accepts too much."""


class Database(Protocol):
    """Holds any number of rows, in their order as text. None means that it failed."""

    # Whether the last failure was for want of room.
    is_full: bool

    async def add(self, entries: list[Json]) -> int | None:
        """Each has a `row`, its `identity` and its `tags`. Counts those that were new."""

    async def remove(self, row: str) -> bool: ...

    async def after(self, row: str | None, count: int) -> list[str] | None:
        """A text that is longer than any row comes cut short."""

    async def before(self, row: str | None, count: int) -> list[str] | None:
        """The nearest first."""

    async def count(self, tags: list[str]) -> list[int] | None: ...

    async def tags(self, start: str) -> list[str] | None:
        """Those in use that begin so."""


class Worker(Protocol):
    def send(self, message: Json) -> None: ...

    def stop(self) -> None: ...


class Crypto(Protocol):
    """Nostr's signatures, and NIP-44 encryption. Keys are 32 bytes, in hexadecimal."""

    def new_key(self) -> str: ...

    def public_key(self, secret_key: str) -> str: ...

    def sign(self, event: Json, secret_key: str) -> Json: ...

    def verify(self, event: Json) -> bool: ...

    def encrypt(self, data: Json, key: str) -> str: ...

    def decrypt(self, payload: str, key: str) -> object:
        """The JSON inside, or a ValueError."""


class ConnectionListener(Protocol):
    def heard(self, event: Json) -> None: ...

    def caught_up(self) -> None:
        """The relay has sent all that it had stored."""

    def lost(self, reason: str = "") -> None:
        """The relay may have given a reason for closing the subscription."""

    def refused(self, reason: str) -> None: ...


class Connection(Protocol):
    """The connection to one relay. It reports to a `ConnectionListener`."""

    def listen(self, filters: list[Json]) -> None:
        """Connects if need be, and replaces any earlier subscription."""

    def write(self, event: Json) -> None: ...

    def drop(self) -> None: ...
