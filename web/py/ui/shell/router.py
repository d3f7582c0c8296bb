"""Routes in the address's fragment, so that Back, Forward and reload do what they should.

Each history entry notes the routes that lie below it. An open dialog is an entry too, so Back
closes it. An entry may also hold a memo: what is known here, and its address does not tell.
"""

import json

import js

from base.ports import Action, Json
from base.signal import Signal
from formats.routes import HOME, Route
from ui.browser.dom import Element, on, text_of, to_js
from ui.browser.storage import parse_json

# Going to one of these again goes back to it, so that Back never walks round in a circle.
LISTS = ("learn", "lessons", "puzzles", "history", "people", "tournament")
# Longer than any link, so that one which is too long is still known to be.
MAX_ROUTE_LENGTH = 20_000


class Router:
    def __init__(self) -> None:
        # Told of each return to the first page.
        self.came_home = Signal()
        self._depth = -1
        self._routes_below: list[str] = []
        self._route: Route | None = None
        self._going_back = self._going_home = False
        self._dialog: Element = None
        self._after_dialog: Action | None = None
        self._known_dialogs: set[str] = set()
        on(js.window, "popstate", lambda _: self.follow())

    @property
    def is_at_rest(self) -> bool:
        return self._route == HOME and not self._dialog

    @property
    def memo(self) -> object:
        state = js.history.state
        return parse_json(state.memo) if state and hasattr(state, "memo") else None

    def show(self, route: Route) -> None:
        """The address has come to say this."""
        raise NotImplementedError

    def go(self, route: Route, memo: Json | None = None) -> None:
        if not self._goes_back_to(route):
            js.history.pushState(self._entry(self._depth + 1, memo), "", self._address(route))
            self.follow()

    def remember(self, memo: Json) -> None:
        if not self._dialog:
            js.attempt(js.history, "replaceState", self._entry(self._depth, memo), "")

    def replace(self, route: Route, memo: Json | None = None) -> None:
        if not self._goes_back_to(route):
            js.history.replaceState(self._entry(self._depth, memo), "", self._address(route))
            self.follow()

    def after_dialog(self, action: Action) -> None:
        """For a dialog that is closing: its own history entry must go first."""
        if self._dialog:
            self._after_dialog = action
        else:
            action()

    def readdress(self, route: Route) -> bool:
        """Changes the address alone. False if an open dialog holds the history's entry."""
        if route != self._route and not self._dialog:
            # Safari throws after a hundred changes in half a minute.
            done = js.attempt(
                js.history, "replaceState", js.history.state, "", self._address(route)
            )
            self._route = route if done.ok else self._route
        return route == self._route

    def back(self) -> None:
        if self._depth <= 0:
            self.replace(HOME)
        elif not self._going_back:
            # A second tap before the first has landed would leave the app.
            self._going_back = True
            js.history.back()

    def go_home(self) -> None:
        """Back past every link that has been opened in this tab."""
        if self._depth <= 0:
            self.replace(HOME)
        elif not self._going_back:
            self._going_back = self._going_home = True
            js.history.go(-self._depth)

    def open_dialog(self, dialog: Element, closed: Action | None = None) -> None:
        if self._dialog or self._going_back:
            return
        if dialog.id not in self._known_dialogs:
            self._known_dialogs.add(dialog.id)
            on(dialog, "close", lambda _: self._dialog_closed())
        self._dialog, self._after_dialog = dialog, closed
        self._depth += 1
        js.history.pushState(self._entry(self._depth, is_dialog=True), "")
        dialog.returnValue = ""
        dialog.showModal()

    def follow(self) -> None:
        """Shows what the address now says."""
        state = js.history.state
        if self._going_home:
            js.history.replaceState(state, "", self._address(HOME))
        self._going_back = self._going_home = False
        self._depth = state.depth if state else self._depth + 1
        if not state:
            js.history.replaceState(self._entry(self._depth), "")
        elif state.dialog:
            self.back()
        dialog, closed = self._dialog, self._after_dialog
        self._dialog = self._after_dialog = None
        if dialog:
            dialog.close()
        route = Route.read(text_of(js.location, "hash", MAX_ROUTE_LENGTH)[1:])
        below = list(getattr(js.history.state, "trail", ()))
        self._routes_below = (below + [""] * self._depth)[: self._depth] + [
            route.name if route else ""
        ]
        if route is None:
            self.replace(HOME)
        elif route != self._route:
            self._route = route
            self.show(route)
        elif closed:
            closed()
        if self.is_at_rest:
            self.came_home.emit()

    def _goes_back_to(self, route: Route) -> bool:
        is_below = route.name in LISTS and route.name in self._routes_below[:-1]
        if is_below and not self._going_back:
            self._going_back = True
            js.history.go(self._routes_below.index(route.name) - self._depth)
        return is_below

    def _entry(self, depth: int, memo: Json | None = None, is_dialog: bool = False) -> object:
        trail = self._routes_below[:depth]
        return to_js(
            {"depth": depth, "dialog": is_dialog, "trail": trail, "memo": json.dumps(memo)}
        )

    def _dialog_closed(self) -> None:
        if self._dialog and not self._dialog.open:
            self.back()

    def _address(self, route: Route) -> str:
        return route.href if route.name else str(js.location.pathname + js.location.search)
