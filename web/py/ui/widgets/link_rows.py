"""A row in a list of lessons or puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from ui.browser.dom import make

if TYPE_CHECKING:
    from ui.browser.dom import Element


def link_row(route: str, number: str, title: str, detail: str, is_done: bool) -> Element:
    link = make("a", href=f"#{route}")
    link.append(make("i", number), make("b", title), make("span", detail))
    if is_done:
        link.append(make("span", class_="tick", role="img", aria_label=say("Finished")))
    row = make("li")
    row.append(link)
    return row
