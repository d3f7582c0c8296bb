"""Timers by name: setting one again replaces it."""

from collections.abc import Callable

from base.ports import Action, Clock


class Timers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancels: dict[str, Action] = {}

    def set(self, name: str, milliseconds: float, action: Callable[[], object]) -> None:
        def ring() -> None:
            del self._cancels[name]
            action()

        self.cancel(name)
        self._cancels[name] = self._clock.after(milliseconds, ring)

    def is_set(self, name: str) -> bool:
        return name in self._cancels

    def cancel(self, name: str) -> None:
        if name in self._cancels:
            self._cancels.pop(name)()

    def cancel_all(self) -> None:
        for name in list(self._cancels):
            self.cancel(name)
