"""One stored value, kept from harm: from full storage, from other tabs and from other versions."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Generic, TypeVar

from base.formats import DamagedError, NewerError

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
    """Holds its value in memory too, so that play goes on where nothing can be stored."""

    def __init__(
        self,
        store: Store,
        key: str,
        decode: Callable[[object], T],
        warn: Callable[[Trouble], None],
        most: int = MAX_LENGTH,
    ) -> None:
        self._most = most
        self._store = store
        self._key = key
        self._decode = decode
        self._warn = warn
        self._value: T | None = None
        self._seen: str | None = None
        # True while the key holds something unreadable that could not be copied elsewhere.
        self._guarded = False
        self.is_saved = True

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another tab has written here since this one last looked."""
        stored = self._store.read(self._key)
        return stored is not None and stored != self._seen

    def load(self) -> T | None:
        text = self._store.read(self._key)
        if text == self._seen:
            return self._value
        self._seen, self._value, self._guarded = text, None, False
        if text is not None:
            try:
                self._value = self._read(text)
            except NewerError:
                self._set_aside(text, "newer")
            except ValueError:
                self._set_aside(text, "damaged")
        return self._value

    def save(self, value: T) -> None:
        if self.changed_elsewhere:
            self.load()
        text = json.dumps(value.encode(), separators=(",", ":"))
        saved = not self._guarded and len(text) <= self._most and self._store.write(self._key, text)
        if self.is_saved and not saved:
            self._warn("unsaved")
        self._value, self.is_saved = value, saved
        self._seen = text if saved else self._store.read(self._key)

    def clear(self) -> None:
        if not self._guarded and not self.changed_elsewhere:
            self._store.remove(self._key)
            self._seen = None
        self._value, self.is_saved = None, True

    def recover(self) -> None:
        """Fills an empty slot with a value that an older version could not read and set aside."""
        for key in self._aside_keys()[:-1]:
            if self.load() is not None:
                return
            try:
                self.save(self._read(self._store.read(key) or ""))
            except ValueError:
                continue
            if self.is_saved:
                self._store.remove(key)

    def _read(self, text: str) -> T:
        if len(text) > self._most:
            raise DamagedError(f"a save is at most {self._most} characters")
        return self._decode(self._store.parse(text))

    def _aside_keys(self) -> list[str]:
        """The keys in use for values set aside, then the first that is free."""
        keys = [f"{self._key}:aside:1"]
        while self._store.read(keys[-1]) is not None:
            keys.append(f"{self._key}:aside:{len(keys) + 1}")
        return keys

    def _set_aside(self, text: str, trouble: Trouble) -> None:
        if self._store.write(self._aside_keys()[-1], text):
            self._store.remove(self._key)
            self._seen = None
        else:
            self._guarded = True
        self._warn(trouble)
