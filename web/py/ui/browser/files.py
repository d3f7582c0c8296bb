"""Reads a text file that the player picks."""

from collections.abc import Callable
from typing import Any

import js
from jsffi import JsException

from base.encodings import encoding_of
from base.words import say
from ui.browser.dom import Element, on, spawn


def on_file(
    picker: Element, most: int, read: Callable[[Any], None], failed: Callable[[str], None]
) -> None:
    """A file of more than `most` bytes is refused unread.

    `read` gets the text boxed, since it may be large, and `failed` gets words for the player.
    """

    async def take(file: Element) -> None:
        try:
            data = js.Uint8Array.new(await file.arrayBuffer())
        except JsException:
            failed(say("That file could not be read."))
            return
        start = bytes(data.at(index) for index in range(min(2, data.length)))
        read(js.attempt(js.TextDecoder.new(encoding_of(start)), "decode", data).boxed)

    def picked() -> None:
        file = picker.files.item(0)
        # Or picking the same file again would go unnoticed.
        picker.value = ""
        if file and not 0 <= file.size <= most:
            failed(say("That file is too large: the most is {most} kB.", most=most // 1000))
        elif file:
            spawn(take(file))

    on(picker, "change", lambda _: picked())
