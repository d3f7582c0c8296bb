"""The screens by route, each with the bundles that hold its code."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TypeVar

    from ui.app import App

    Option = TypeVar("Option", bound=str)

COACH = ("coach", "links")
ONLINE = ("online", "links")
_ROUTES: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "": ("home", "HomeScreen", ()),
    "play": ("playing", "PlayingScreen", ()),
    "watch": ("watching", "WatchingScreen", ("watch",)),
    "help": ("help", "HelpScreen", ("help",)),
    "online": ("friends", "FriendsScreen", ONLINE),
    "review": ("review", "ReviewScreen", COACH),
    "try": ("trying", "TryingScreen", COACH),
    "history": ("history", "HistoryScreen", COACH),
    "lessons": ("lessons", "LessonsScreen", ("coach", "lessons")),
    "lesson": ("lessons", "LessonScreen", ("coach", "lessons")),
    "puzzles": ("puzzles", "PuzzlesScreen", COACH + ("puzzles",)),
    "puzzle": ("puzzles", "PuzzleScreen", COACH + ("puzzles",)),
}


class Screen:
    element_id = ""
    # An overlay opens over the screen before it, which waits as it was.
    is_overlay = False
    # Whether its Back goes to the first page, and not to the screen before.
    leads_home = False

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


def with_options(route: str, **options: object) -> str:
    """The route with these options in place of any that it had. None leaves one out."""
    given = [f"{name}={value}" for name, value in options.items() if value is not None]
    return "&".join([route.split("&")[0]] + sorted(given))


def option_in(route: str, name: str, allowed: tuple[Option, ...]) -> Option | None:
    given = route.split("&")[1:]
    return next((value for value in allowed if f"{name}={value}" in given), None)


def bundles_for(name: str) -> tuple[str, ...]:
    return _ROUTES[name][2]


def make_screen(name: str, app: App) -> Screen:
    module, screen_class, _ = _ROUTES[name]
    imported = __import__(f"ui.screens.{module}", None, None, (screen_class,))
    screen: Screen = getattr(imported, screen_class)(app)
    return screen
