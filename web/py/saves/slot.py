"""Stored values, kept from harm: from full storage, from other tabs and from other versions."""

import json
from collections.abc import Callable
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from base.checks import DamagedError, NewerError
from base.ports import Json, Store
from base.signal import Signal

Trouble: TypeAlias = Literal["unsaved", "damaged", "newer"]


class Storable(Protocol):
    def encode(self) -> Json: ...


T = TypeVar("T", bound="Storable")

MAX_LENGTH = 100_000


class Slot(Generic[T]):
    """Holds its value in memory too, so that play goes on where nothing can be stored.

    A value that only memory holds outlasts another tab's write, with which `merge` may join it.
    `follows` says whether one value is a later state of another.
    """

    def __init__(
        self,
        store: Store,
        key: str,
        decode: Callable[[object], T],
        warn: Callable[[Trouble], None],
        merge: Callable[[T, T], T] | None = None,
        follows: Callable[[T, T], bool] | None = None,
    ) -> None:
        self._store = store
        self._key = key
        self._decode = decode
        self._warn = warn
        self._merge = merge
        self._follows = follows
        self._value: T | None = None
        self._seen: str | None = None
        # True while the key holds something unreadable that could not be copied elsewhere.
        self._guarded = False
        # True while the key holds another tab's value, and memory this one's.
        self._is_foreign = False
        self.is_saved = True

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another tab's value has taken the place of this one's since it last looked."""
        return self.is_saved and self._store.read(self._key) not in (None, self._seen)

    def load(self) -> T | None:
        text = self._store.read(self._key)
        if text == self._seen or (text is None and self._own_copies()):
            return self._value
        self._seen, self._guarded, stored = text, False, None
        try:
            stored = None if text is None else self._read(text)
        except ValueError as error:
            self._guarded = not set_aside(self._store, self._key, error, self._warn)
            self._seen = text if self._guarded else None
        self._is_foreign = not self.is_saved
        if self.is_saved:
            self._value = stored
        elif self._merge and self._value and stored:
            self._value = self._merge(self._value, stored)
        return self._value

    def save(self, value: T) -> None:
        was_set_aside = self._store.size(self._key) is None
        self.load()
        text = json.dumps(value.encode(), separators=(",", ":"))
        saved = not self._guarded and len(text) <= MAX_LENGTH and self._store.write(self._key, text)
        if self.is_saved and not saved:
            self._warn("unsaved")
        self._value, self.is_saved = value, saved
        if saved and was_set_aside:
            self._drop_own_copies()
        if saved:
            self._seen, self._is_foreign = text, False

    def clear(self) -> None:
        """Another tab's value stays."""
        if not self._guarded and not self._is_foreign and self._store.read(self._key) == self._seen:
            self._store.remove(self._key)
        self._drop_own_copies()
        self._value, self.is_saved = None, True
        self._seen = self._seen if self._guarded else None

    def recover(self) -> None:
        """Takes back what an older version set aside: by merging, or else the newest copy alone.

        That waits while the slot holds something else.
        """
        copies = []
        for key in _aside_keys(self._store, self._key):
            try:
                copies.append((key, self._read(self._store.read(key) or "")))
            except ValueError:
                continue
        value = present = self.load() if copies else None
        for _, copy in copies[::-1]:
            if self._merge and value:
                value = self._merge(value, copy)
            elif not value or (self._follows and self._follows(copy, value)):
                value = copy
        if value and value is not present:
            self.save(value)
        for key, copy in copies if value and self.is_saved else ():
            is_outdated = value and self._follows and self._follows(value, copy)
            if self._merge or not present or is_outdated or key != copies[-1][0]:
                self._store.remove(key)

    def _own_copies(self) -> list[str]:
        """An older version's tab sets aside each save that it cannot read, as it is made."""
        keys = _aside_keys(self._store, self._key) if self._seen and not self._guarded else []
        return [key for key in keys if self._store.read(key) == self._seen]

    def _drop_own_copies(self) -> None:
        for key in self._own_copies():
            self._store.remove(key)

    def _read(self, text: str) -> T:
        if len(text) > MAX_LENGTH:
            raise DamagedError(f"a save is at most {MAX_LENGTH} characters")
        return self._decode(self._store.parse(text))


def set_aside(store: Store, key: str, error: ValueError, warn: Callable[[Trouble], None]) -> bool:
    """Moves a value that could not be read out of harm's way. False if there is no room."""
    warn("newer" if isinstance(error, NewerError) else "damaged")
    numbers = [0] + [_number_of(aside) for aside in _aside_keys(store, key)]
    return store.move(key, f"{key}:aside:{numbers[-1] + 1}")


def _aside_keys(store: Store, key: str) -> list[str]:
    """The oldest first."""
    keys = [one for one in store.keys(f"{key}:aside:") if one.split(":")[-1].isdigit()]
    return sorted(keys, key=_number_of)


def _number_of(aside_key: str) -> int:
    return int(aside_key.split(":")[-1])


class Stored(Generic[T]):
    """A slot that always has a value: the usual one, until another is saved."""

    def __init__(self, slot: Slot[T], usual: T) -> None:
        self.slot = slot
        self.changed = Signal()
        self._usual = usual

    @property
    def value(self) -> T:
        return self.slot.load() or self._usual

    def save(self, value: T) -> None:
        self.slot.save(value)
        self.changed.emit()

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
