"""What every screen is, and the options in its route."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TypeVar

    from ui.ports import Navigation

    Option = TypeVar("Option", bound=str)


class Screen:
    element_id = ""
    # An overlay opens over the screen before it, which waits as it was.
    is_overlay = False
    # Whether its Back goes to the first page, and not to the screen before.
    leads_home = False

    def __init__(self, navigation: Navigation) -> None:
        self.navigation = navigation

    def enter(self, route: str) -> None:
        """The screen is now showing."""

    def cover(self, covered: bool) -> None:
        """Another screen has been opened over this one, or has been closed again."""

    def leave(self) -> None:
        """The screen is no longer showing."""


def with_options(route: str, **options: object) -> str:
    """The route with these options in place of any that it had. None leaves one out."""
    given = [f"{name}={value}" for name, value in options.items() if value is not None]
    return "&".join([route.split("&")[0]] + sorted(given))


def text_in(route: str, name: str) -> str:
    given = [part for part in route.split("&")[1:] if part.startswith(f"{name}=")]
    return given[0][len(name) + 1 :] if given else ""


def option_in(route: str, name: str, allowed: tuple[Option, ...]) -> Option | None:
    text = text_in(route, name)
    return next((value for value in allowed if value == text), None)


def number_in(route: str, name: str, below: int) -> int | None:
    text = option_in(route, name, tuple(map(str, range(below))))
    return None if text is None else int(text)
