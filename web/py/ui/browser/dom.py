"""The few ways in which the screens reach the browser."""

import json
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

import js

from base.ports import Action
from formats.record import MAX_SEED

Element: TypeAlias = Any
Event: TypeAlias = Any

# How long the network may say nothing.
QUIET_MS = 20_000
# The host's statuses.
OK, GONE = 200, 404

document = js.document
root = document.documentElement


def by_id(name: str) -> Element:
    return document.getElementById(name)


def on(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(kind, handler)


def on_press(name: str, action: Callable[[], object]) -> None:
    on(by_id(name), "click", lambda _: action())


def make(tag: str, text: str = "", **attributes: str) -> Element:
    """A new element. In an attribute's name, `_` stands for `-`, and is dropped at the end."""
    element = document.createElement(tag)
    element.textContent = text
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    return element


def set_text(element: Element, text: str) -> None:
    """Leaves equal text alone, so that a screen reader does not repeat it."""
    if element.textContent != text:
        element.textContent = text


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def set_pressed(button: Element, is_pressed: bool) -> None:
    button.setAttribute("aria-pressed", "true" if is_pressed else "false")


def icon(name: str, kind: str = "icon") -> str:
    return f'<svg class="{kind}" aria-hidden="true"><use href="#{name}"/></svg>'


def spawn(work: Coroutine[Any, Any, object]) -> None:
    """Runs a coroutine as a promise. It may await promises and other such coroutines."""
    js.Promise.resolve(work)


async def within(milliseconds: int, promise: Any) -> Any:
    """The promise's value, or None if it is rejected or late."""

    def race(resolve: Callable[[object], None], _: object) -> None:
        timer = js.setTimeout(resolve, milliseconds, None)

        def settle(value: object = None) -> None:
            js.clearTimeout(timer)
            resolve(value)

        promise.then(settle, lambda *_: settle())

    return await js.Promise.new(race)


def next_task() -> Any:
    return js.Promise.new(lambda resolve, _: js.setTimeout(resolve, 0))


def next_event(target: Element, kind: str) -> Any:
    return js.Promise.new(lambda resolve, _: target.addEventListener(kind, resolve, once=True))


def text_of(holder: Element, name: str, most: int) -> str:
    """A property that may hold any amount of text, cut one character past `most`."""
    return cut_text(js.attempt(js.Reflect, "get", holder, name).boxed, most)


def cut_text(boxed: Any, most: int) -> str:
    """JavaScript counts an emoji as two characters, and every limit counts it as one."""
    return str(boxed.slice(0, 2 * most + 2))[: most + 1]


def to_js(value: object) -> Any:
    """Plain data, as JavaScript's own objects and arrays."""
    return js.JSON.parse(json.dumps(value))


def after_next_frame(action: Action) -> None:
    js.requestAnimationFrame(lambda _: js.requestAnimationFrame(lambda _: action()))


def new_seed() -> int:
    return int(js.Math.random() * MAX_SEED)


class BrowserClock:
    def after(self, milliseconds: float, action: Action) -> Action:
        timer = js.setTimeout(action, milliseconds)

        def cancel() -> None:
            js.clearTimeout(timer)

        return cancel


clock = BrowserClock()
