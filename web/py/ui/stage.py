"""Which screen is showing, and which wait under it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.browser import by_id, document, on, root
from ui.router import HOME
from ui.screens.routes import bundles_for, make_screen, screen_name

if TYPE_CHECKING:
    from ui.app import App
    from ui.browser import Event
    from ui.screens.routes import Screen


class Stage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._screens: dict[str, Screen] = {HOME: app.home}
        self._screen: Screen | None = None
        # The route of the screen on show, and the one asked for, whose code may still be loading.
        self._route = self._wanted = HOME
        # Each with its route and how far it was scrolled, the lowest first.
        self._covered: list[tuple[Screen, str, int]] = []
        js.ResizeObserver.new(_note_scrolling).observe(document.body)
        on(document, "contextmenu", _spare_a_resting_thumb)

    def follow(self, route: str) -> None:
        self._wanted = route
        self._app.waits.drop()
        name = screen_name(route)
        if name is None:
            self._app.router.replace(HOME)
        elif name in self._screens or not bundles_for(name):
            self._show(name)
        else:
            self._app.need(bundles_for(name), lambda: self._show(name), self._app.router.back)

    def back(self) -> None:
        router = self._app.router
        (router.go_home if self._screen and self._screen.leads_home else router.back)()

    def rename(self, route: str) -> None:
        """Gives the screen on show another address."""
        if self._route == self._wanted and self._app.router.rename(route):
            self._route = self._wanted = route

    def show_element(self, element_id: str) -> None:
        shown = by_id(element_id)
        if shown.hidden:
            js.scrollTo(0, 0)
            for element in document.querySelectorAll(".screen"):
                element.hidden = element.id != element_id
                # Whichever board is in sight is `#board`.
                if board := element.querySelector("[role=application]"):
                    board.id = "" if element.hidden else "board"
            self._app.clock.after(0, _focus_heading)

    def _show(self, name: str) -> None:
        if name not in self._screens:
            self._screens[name] = make_screen(name, self._app)
        screen, previous, covered = self._screens[name], self._screen, self._covered
        returns = any(route == self._wanted for _, route, _ in covered)
        is_in_use = screen is previous or any(screen is below for below, _, _ in covered)
        left, self._screen, self._route = self._route, screen, self._wanted
        if previous and screen.is_overlay and not is_in_use:
            covered.append((previous, left, js.scrollY))
            previous.cover(True)
        elif previous:
            previous.leave()
            while covered and not (returns and covered[-1][1] == self._route):
                covered.pop()[0].leave()
        self.show_element(screen.element_id)
        if returns:
            js.scrollTo(0, covered.pop()[2])
            screen.cover(False)
        else:
            screen.enter(self._route)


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
