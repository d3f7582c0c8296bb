"""Which screen is showing, and which wait under it."""

from collections.abc import Callable
from typing import TypeAlias

import js

from formats.routes import HOME, Route
from ui.browser.dom import Event, by_id, document, on, root
from ui.navigation import Screen
from ui.shell.router import Router

# Calls back with a route's screen, once its code has come.
Find: TypeAlias = Callable[[Route, Callable[[Screen], None]], None]


class ScreenStack(Router):
    def __init__(self) -> None:
        super().__init__()
        self.is_first_screen = True
        self._screen: Screen | None = None
        # The route of the screen on show. Another may have been asked for, and still be loading.
        self._shown = HOME
        # Each with its route and how far it was scrolled, the lowest first.
        self._covered: list[tuple[Screen, Route, int]] = []
        js.ResizeObserver.new(_note_scrolling).observe(document.body)
        on(document, "contextmenu", _spare_a_resting_thumb)

    def open(self, find: Find) -> None:
        self._find = find
        self.follow()

    def show(self, route: Route) -> None:
        self._find(route, lambda screen: self._bring_on(screen, route))

    def step_back(self) -> None:
        """As the screen's own Back button does."""
        (self.go_home if self._screen and self._screen.leads_home else self.back)()

    def rename(self, route: Route) -> None:
        if self._shown == self._route and self.readdress(route):
            self._shown = route

    def show_element(self, element_id: str) -> None:
        shown = by_id(element_id)
        if shown.hidden:
            js.scrollTo(0, 0)
            for element in document.querySelectorAll(".screen"):
                element.hidden = element.id != element_id
                # Whichever board is in sight is `#board`.
                if board := element.querySelector("[role=application]"):
                    board.id = "" if element.hidden else "board"
            js.setTimeout(_focus_heading, 0)

    def _bring_on(self, screen: Screen, route: Route) -> None:
        previous, covered = self._screen, self._covered
        returns = any(route == one for _, one, _ in covered)
        is_in_use = screen is previous or any(screen is below for below, _, _ in covered)
        left, self._screen, self._shown = self._shown, screen, route
        self.is_first_screen = previous is None
        if previous and screen.covers_the_last and not is_in_use:
            covered.append((previous, left, js.scrollY))
            previous.cover(True)
        elif previous:
            previous.leave()
            while covered and not (returns and covered[-1][1] == route):
                covered.pop()[0].leave()
        self.show_element(screen.element_id)
        if returns:
            js.scrollTo(0, covered.pop()[2])
            screen.cover(False)
        else:
            screen.enter(route)


def _focus_heading() -> None:
    heading = document.querySelector(".screen:not([hidden]) h1")
    if heading and not document.querySelector(".screen:not([hidden]) :focus, dialog[open]"):
        heading.focus(preventScroll=True)


def _note_scrolling(*_: object) -> None:
    root.toggleAttribute("data-scrolls", root.scrollHeight > js.innerHeight + 1)


def _spare_a_resting_thumb(event: Event) -> None:
    """A long press would open a menu, and end the stroke that another finger is drawing."""
    if event.target.closest(".has-board"):
        event.preventDefault()
