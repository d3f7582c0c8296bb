"""A row in a list of things to do."""

from base.ports import Action
from base.words import say
from formats.routes import Route
from ui.browser.dom import Element, make, on


def link_row(
    to: Route | Action, number: str, title: str, detail: str, is_done: bool, remark: str = ""
) -> Element:
    """`to` is a route, or else what a press does. The remark goes under the title."""
    if isinstance(to, Route):
        link = make("a", href=to.href)
    else:
        link = make("button", type="button")
        on(link, "click", lambda _: to())
    words = make("b", title)
    words.append(" ", make("small", remark))
    link.append(make("i", number), words, make("span", detail))
    if is_done:
        link.append(make("span", class_="tick", role="img", aria_label=say("Finished")))
    row = make("li")
    row.append(link)
    return row
