"""One stored value, kept from harm: from full storage, from other tabs and from other versions."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Generic, TypeVar

from base.checks import DamagedError, NewerError

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal, Protocol

    from base.ports import Json, Store

    Trouble = Literal["unsaved", "damaged", "newer"]

    class Storable(Protocol):
        def encode(self) -> Json: ...


T = TypeVar("T", bound="Storable")

MAX_LENGTH = 100_000


class Slot(Generic[T]):
    """Holds its value in memory too, so that play goes on where nothing can be stored.

    A value that only memory holds outlasts another tab's write, with which `merge` may join it.
    """

    def __init__(
        self,
        store: Store,
        key: str,
        decode: Callable[[object], T],
        warn: Callable[[Trouble], None],
        merge: Callable[[T, T], T] | None = None,
    ) -> None:
        self._store = store
        self._key = key
        self._decode = decode
        self._warn = warn
        self._merge = merge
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
        if text == self._seen:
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
        self.load()
        text = json.dumps(value.encode(), separators=(",", ":"))
        saved = not self._guarded and len(text) <= MAX_LENGTH and self._store.write(self._key, text)
        if self.is_saved and not saved:
            self._warn("unsaved")
        self._value, self.is_saved = value, saved
        if saved:
            self._seen, self._is_foreign = text, False

    def clear(self) -> None:
        """Another tab's value stays."""
        if not self._guarded and not self._is_foreign and self._store.read(self._key) == self._seen:
            self._store.remove(self._key)
        self._value, self.is_saved = None, True
        self._seen = self._seen if self._guarded else None

    def recover(self) -> None:
        """Takes back what an older version set aside: into an empty slot, or else by merging."""
        for key in _aside_keys(self._store, self._key)[:-1]:
            present = self.load()
            if present is not None and not self._merge:
                return
            try:
                aside = self._read(self._store.read(key) or "")
            except ValueError:
                continue
            self.save(self._merge(present, aside) if self._merge and present else aside)
            if self.is_saved:
                self._store.remove(key)

    def _read(self, text: str) -> T:
        if len(text) > MAX_LENGTH:
            raise DamagedError(f"a save is at most {MAX_LENGTH} characters")
        return self._decode(self._store.parse(text))


def set_aside(store: Store, key: str, error: ValueError, warn: Callable[[Trouble], None]) -> bool:
    """Moves a value that could not be read out of harm's way. False if there is no room."""
    warn("newer" if isinstance(error, NewerError) else "damaged")
    return store.move(key, _aside_keys(store, key)[-1])


def _aside_keys(store: Store, key: str) -> list[str]:
    """The keys in use for values set aside, then the first that is free."""
    keys = [f"{key}:aside:1"]
    while store.size(keys[-1]) is not None:
        keys.append(f"{key}:aside:{len(keys) + 1}")
    return keys
