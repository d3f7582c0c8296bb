"""Hands a link or a text to the clipboard, or to the phone's own share sheet."""

import js

from base.words import say
from formats.routes import Route
from ui.browser.dom import Element, on, spawn, to_js
from ui.browser.sharing import copy, share


def address_of(route: Route) -> str:
    return f"{js.location.origin}{js.location.pathname}{route.href}"


def wire_up(box: Element) -> None:
    """`box` holds a field, buttons marked `data-share` and `data-copy`, and a status line."""
    field, status = box.querySelector("input, textarea"), box.querySelector("[role=status]")
    for button in box.querySelectorAll("[data-share]"):
        button.hidden = not hasattr(js.navigator, "share")
        on(button, "click", lambda _: spawn(_share(field, status)))
    on(field, "focus", lambda _: field.select())
    on(box.querySelector("[data-copy]"), "click", lambda _: spawn(_copy(field, status)))


def fill(box: Element, text: str) -> None:
    field = box.querySelector("input, textarea")
    if field.value != text:
        field.value = text
        box.querySelector("[role=status]").textContent = ""


async def _share(field: Element, status: Element) -> None:
    is_well = await share(to_js({"title": "Kotha", "url": field.value}))
    status.textContent = "" if is_well else say("This browser could not share it. Copy it.")


async def _copy(field: Element, status: Element) -> None:
    is_copied = await copy(field)
    status.textContent = say("Copied.") if is_copied else say("If it did not copy, hold the text.")
