"""An entry in a list that can be deleted, and then stays as its own Undo."""

from collections.abc import Awaitable, Callable

from base.words import say
from ui.browser.dom import Element, icon, make, on, spawn


def delete_button(
    item: Element, name: str, set_deleted: Callable[[bool], Awaitable[bool]]
) -> Element:
    """`set_deleted` deletes it or brings it back, and says whether it could."""
    button = make(
        "button", type="button", class_="tool", aria_label=say("Delete: {name}", name=name)
    )
    button.innerHTML = icon("icon-delete")
    undo, words = (
        make("button", say("Undo"), type="button", class_="button small"),
        make("p", class_="undo"),
    )
    words.append(make("span", say("Deleted: {name}", name=name)), undo)
    item.append(words)

    async def press(is_deleted: bool) -> None:
        if await set_deleted(is_deleted):
            item.toggleAttribute("data-deleted", is_deleted)
            (undo if is_deleted else button).focus(preventScroll=True)

    on(button, "click", lambda _: spawn(press(True)))
    on(undo, "click", lambda _: spawn(press(False)))
    return button
