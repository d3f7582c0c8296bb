"""The picture beside Play, of what is next for whoever is playing."""

from base.words import say
from formats.routes import Route
from ui.browser.dom import by_id, make


def show_next(route: Route, picture: str, title: str) -> None:
    link = by_id("next")
    if link.getAttribute("href") != route.href or link.hasAttribute("data-unknown"):
        link.setAttribute("href", route.href)
        link.innerHTML = picture
        link.append(make("span", title))
        link.removeAttribute("data-unknown")
    link.setAttribute("aria-label", say("Next: {title}", title=title))
