"""The screens by route, each with the bundle that holds its code."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.app import App

_ROUTES = {
    "": ("page", "home", "HomeScreen"),
    "play": ("page", "playing", "PlayingScreen"),
    "watch": ("watch", "watching", "WatchingScreen"),
    "help": ("help", "help", "HelpScreen"),
    "online": ("online", "friends", "FriendsScreen"),
}


class Screen:
    element_id = ""

    def __init__(self, app: App) -> None:
        self.app = app

    def enter(self, route: str) -> None:
        """The screen is now showing."""

    def cover(self, covered: bool) -> None:
        """Another screen has been opened over this one, or has been closed again."""

    def leave(self) -> None:
        """The screen is no longer showing."""


def screen_name(route: str) -> str | None:
    name = route.split("=")[0]
    if name == "join":
        return "online"
    return name if name in _ROUTES else None


def bundle_for(name: str) -> str:
    return _ROUTES[name][0]


def make_screen(name: str, app: App) -> Screen:
    _, module, screen_class = _ROUTES[name]
    imported = __import__(f"ui.screens.{module}", None, None, (screen_class,))
    screen: Screen = getattr(imported, screen_class)(app)
    return screen
