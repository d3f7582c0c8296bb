"""What every screen is."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from formats.routes import Route
    from ui.ports import Navigation


class Screen:
    element_id = ""
    # An overlay opens over the screen before it, which waits as it was.
    is_overlay = False
    # Whether its Back goes to the first page, and not to the screen before.
    leads_home = False

    def __init__(self, navigation: Navigation) -> None:
        self.navigation = navigation

    def enter(self, route: Route) -> None:
        """The screen is now showing."""

    def cover(self, covered: bool) -> None:
        """Another screen has been opened over this one, or has been closed again."""

    def leave(self) -> None:
        """The screen is no longer showing."""
