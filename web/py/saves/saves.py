"""Every slot on this device, and the few whose values the screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic

from saves.slot import Slot, T

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from base.ports import Action, Store
    from saves.slot import Trouble


class Kept(Generic[T]):
    """A slot that always has a value: the usual one, until another is saved."""

    def __init__(self, slot: Slot[T], usual: T) -> None:
        self.slot = slot
        self.watchers: list[Action] = []
        self._usual = usual

    @property
    def value(self) -> T:
        return self.slot.load() or self._usual

    def save(self, value: T) -> None:
        self.slot.save(value)
        for watcher in self.watchers:
            watcher()

    def change(self, **changes: object) -> None:
        """For a value that has `but`."""
        value: Any = self.value
        self.save(value.but(**changes))


class Saves:
    def __init__(self, store: Store, warn: Callable[[Trouble], None]) -> None:
        self.store = store
        self._warn = warn
        self._slots: dict[str, Slot[Any]] = {}

    @property
    def is_all_saved(self) -> bool:
        return all(slot.is_saved for slot in self._slots.values())

    def slot(
        self,
        key: str,
        decode: Callable[[object], T],
        merge: Callable[[T, T], T] | None = None,
        follows: Callable[[T, T], bool] | None = None,
    ) -> Slot[T]:
        """One for each key, so that its value outlives a screen even where nothing is stored."""
        if key not in self._slots:
            self._slots[key] = Slot(self.store, key, decode, self._warn, merge, follows)
            self._slots[key].recover()
        return self._slots[key]
