"""The browser's localStorage or sessionStorage, which may be full or forbidden and then throws.

MicroPython cannot take in a text of a megabyte, so whatever may be large stays boxed, in the
browser, and comes over in pieces.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import js

from base.checks import DamagedError
from saves.slot import MAX_LENGTH
from ui.browser.dom import cut_text, next_task

PREFIX = "kotha:"
# In characters, of up to three bytes each.
MAX_PIECE = 300_000


class BrowserStore:
    """`written` is told the key of each write. Its keys all begin with `prefix`."""

    def __init__(
        self, area: str, written: Callable[[str], None] | None = None, prefix: str = ""
    ) -> None:
        self._prefix = PREFIX + prefix
        self._written = written
        self._storage = js.attempt(js.Reflect, "get", js.window, area).value

    def keys(self, prefix: str) -> list[str]:
        names = js.Object.keys(self._storage).join("\n").split("\n") if self._storage else ()
        return [
            name[len(self._prefix) :] for name in names if name.startswith(self._prefix + prefix)
        ]

    def size(self, key: str) -> int | None:
        boxed = self._boxed(key)
        return None if boxed is None else int(boxed.length)

    def read(self, key: str) -> str | None:
        boxed = self._boxed(key)
        return None if boxed is None else cut_text(boxed, MAX_LENGTH)

    def read_long(self, key: str, name: str) -> BoxedList:
        return BoxedList(self._boxed(key), name)

    def write(self, key: str, text: Any) -> bool:
        if self._written:
            self._written(key)
        return bool(js.attempt(self._storage, "setItem", self._prefix + key, text).ok)

    def move(self, key: str, to: str) -> bool:
        is_copied = self.write(to, self._boxed(key))
        if is_copied:
            self.remove(key)
        return is_copied

    def remove(self, key: str) -> None:
        js.attempt(self._storage, "removeItem", self._prefix + key)

    def parse(self, text: str) -> object:
        return parse_json(text)

    def _boxed(self, key: str) -> Any:
        return js.attempt(self._storage, "getItem", self._prefix + key).boxed


class BoxedList:
    """The JSON in a boxed text, with a long list at the end of this path of names."""

    def __init__(self, text: Any, *path: str) -> None:
        whole = found = _parsed(text)
        for name in path:
            holder, found = found, js.attempt(js.Reflect, "get", found, name).boxed
        self._list, self.length = found, 0
        if js.Array.isArray(found):
            self.length = found.length
            js.Reflect.set(holder, path[-1], js.Array.new())
        self.rest = _brought_over(whole)

    async def items(self, start: int, count: int) -> list[object]:
        # MicroPython frees memory only between tasks.
        await next_task()
        return items_of(self._list.slice(start, start + count), MAX_PIECE)


def parts_of(text: Any, name: str, most: int) -> list[Any]:
    """Each item of the list of that name in a boxed text, as another; or else the text itself."""
    parts = js.attempt(js.Reflect, "get", _parsed(text), name).boxed
    if not js.Array.isArray(parts):
        return [text]
    if not 0 < parts.length <= most:
        raise DamagedError("it has no parts, or too many")
    items = (js.attempt(parts, "at", index).boxed for index in range(parts.length))
    return [js.attempt(js.JSON, "stringify", item).boxed for item in items]


def key_changed_by(event: Any, prefix: str) -> str:
    """Of a storage event: its key past that prefix, or nothing if it is another's."""
    key, start = str(event.key or ""), PREFIX + prefix
    return key[len(start) :] if key.startswith(start) else ""


def items_of(array: Any, most: int) -> list[object]:
    """If they are too much at once, each text is cut past `most`, and all else is None."""
    try:
        items = _brought_over(array)
    except DamagedError:
        boxes = (js.attempt(array, "at", index).boxed for index in range(array.length))
        items = [cut_text(box, most) if box and hasattr(box, "trim") else None for box in boxes]
    assert isinstance(items, list)
    return items


def parse_json(text: str) -> object:
    """The browser judges the text, and writes it again in a form that MicroPython reads right."""
    return _brought_over(_parsed(text))


def _parsed(text: Any) -> Any:
    parsed = js.attempt(js.JSON, "parse", text)
    if not parsed.ok:
        raise DamagedError("it is not JSON")
    return parsed.boxed


def _brought_over(value: Any) -> object:
    text = js.attempt(js.JSON, "stringify", value)
    if not text.ok or text.boxed.length > MAX_PIECE:
        raise DamagedError("it holds more than any version of Kotha writes")
    return json.loads(text.value)
