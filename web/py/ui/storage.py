"""The browser's localStorage, which may be full or forbidden and then throws."""

from __future__ import annotations

import json

import js

from base.formats import DamagedError

PREFIX = "kotha:"


class LocalStore:
    def __init__(self) -> None:
        self._storage = js.attempt(js.Reflect, "get", js.window, "localStorage").value

    def read(self, key: str) -> str | None:
        text: str | None = js.attempt(self._storage, "getItem", PREFIX + key).value
        return text

    def write(self, key: str, text: str) -> bool:
        return bool(js.attempt(self._storage, "setItem", PREFIX + key, text).ok)

    def remove(self, key: str) -> None:
        js.attempt(self._storage, "removeItem", PREFIX + key)

    def parse(self, text: str) -> object:
        return parse_json(text)


def parse_json(text: str) -> object:
    """The browser judges the text, and writes it again in a form that MicroPython reads right."""
    parsed = js.attempt(js.JSON, "parse", text)
    rewritten = js.attempt(js.JSON, "stringify", parsed.value)
    if not (parsed.ok and rewritten.ok):
        raise DamagedError("it is not JSON")
    return json.loads(rewritten.value)
