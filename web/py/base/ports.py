"""What the game asks of the world outside. The page supplies real ones; tests, doubles."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    Action = Callable[[], None]
    Json = dict[str, Any]

    class Clock(Protocol):
        def after(self, milliseconds: float, action: Action) -> Action:
            """Runs `action` later, unless the function returned is called first."""

    class Store(Protocol):
        def read(self, key: str) -> str | None: ...

        def write(self, key: str, text: str) -> bool:
            """False where storage is full or forbidden."""

        def remove(self, key: str) -> None: ...

        def parse(self, text: str) -> object:
            """Strict JSON, or a ValueError. MicroPython's own parser accepts too much."""

    class Worker(Protocol):
        def send(self, message: Json) -> None: ...

        def stop(self) -> None: ...
