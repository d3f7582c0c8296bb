"""Hands a link or a text to the clipboard, or to the phone's own share sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import JsException

from base.words import say
from ui.browser.dom import document, on, spawn, to_js

if TYPE_CHECKING:
    from ui.browser.dom import Element


def address_of(fragment: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{fragment}"


def wire_up(box: Element) -> None:
    """`box` holds a field, buttons marked `data-share` and `data-copy`, and a status line."""
    field, status = box.querySelector("input, textarea"), box.querySelector("[role=status]")
    for share in box.querySelectorAll("[data-share]"):
        share.hidden = not hasattr(js.navigator, "share")
        on(share, "click", lambda _: spawn(_share(field)))
    on(field, "focus", lambda _: field.select())
    on(box.querySelector("[data-copy]"), "click", lambda _: spawn(_copy(field, status)))


def fill(box: Element, text: str) -> None:
    field = box.querySelector("input, textarea")
    if field.value != text:
        field.value = text
        box.querySelector("[role=status]").textContent = ""


async def _share(field: Element) -> None:
    try:
        await js.navigator.share(to_js({"title": "Kotha", "url": field.value}))
    except JsException:
        return  # The player closed the sheet.


async def _copy(field: Element, status: Element) -> None:
    copied = hasattr(js.navigator, "clipboard")
    try:
        if copied:
            await js.navigator.clipboard.writeText(field.value)
    except JsException:
        copied = False
    if not copied:
        # A messenger's own browser often has only the old way.
        field.select()
        copied = document.execCommand("copy")
    status.textContent = say("Copied.") if copied else say("Hold the text to copy it.")
