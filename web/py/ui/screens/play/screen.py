"""A match against a bot, or between people on this phone, with its aids."""

from collections.abc import Callable
from typing import TypeAlias

from play.local import LocalMatch
from play.table import Table
from rules.game import Game
from ui.browser.dom import by_id, on_press, set_attribute, set_pressed, spawn
from ui.layouts.match.screen import LocalMatchScreen, MatchServices
from ui.navigation import Navigation
from ui.screens.play.hints import Hints
from ui.services.aftermaths import Aftermaths
from ui.services.history import HistoryService
from ui.services.profiles import Profiles

# The coach's code is fetched when it is first wanted.
NeedHints: TypeAlias = Callable[[Callable[[type[Hints]], None]], None]
LINES_WITH_THE_GOAL = 6


class PlayScreen(LocalMatchScreen):
    def __init__(
        self,
        navigation: Navigation,
        services: MatchServices,
        profiles: Profiles,
        history: Callable[[], HistoryService],
        need_aftermaths: Callable[[Callable[[Aftermaths], object]], None],
        need_hints: NeedHints,
    ) -> None:
        super().__init__(navigation, services, lambda: profiles.current.match)
        self._profiles = profiles
        self._history = history
        self._need_aftermaths = need_aftermaths
        self._need_hints = need_hints
        self._ended: Game | None = None
        self._is_a_newcomer = False
        self._hints: Hints | None = None
        self.page.add_to_tray(by_id("aids"))
        on_press("hint", lambda: self._help(lambda hints: hints.hint()))
        on_press("chains", lambda: self._help(lambda hints: hints.toggle_chains()))
        on_press("flat", lambda: self.preferences.change(flat=not self.preferences.value.flat))
        on_press("take-back", self._take_back)
        self.preferences.changed.connect(self._show_aids)

    def leave(self) -> None:
        self._dismiss_hints()
        super().leave()
        by_id("goal").toggleAttribute("hidden", True)
        self._show_aids()

    def set_up(self, match: LocalMatch) -> None:
        self._dismiss_hints()
        self._show_aids()
        self._ended, self._is_a_newcomer = None, self._profiles.current.is_new
        match.table.changed.connect(lambda: self._follow(match.table))

    def _follow(self, table: Table) -> None:
        # It keeps the focus, which a disabled button would lose.
        set_attribute(by_id("take-back"), "aria-disabled", None if table.can_take_back else "true")
        record, game, owner = table.record, table.match.game, self._profiles.current
        is_early = self._is_a_newcomer and record.match.lines_drawn < LINES_WITH_THE_GOAL
        by_id("goal").toggleAttribute("hidden", not is_early)
        if not (game.outcome and record.terms.people) or game is self._ended:
            return
        self._ended = game
        if record.match.is_over:
            self._history().file(record, owner.folder)

        async def add(aftermaths: Aftermaths) -> None:
            self.page.add_to_result(game, await aftermaths.of(record, owner))

        self._need_aftermaths(lambda aftermaths: spawn(add(aftermaths)))

    def _take_back(self) -> None:
        if self.match:
            self.match.table.take_back()

    def _show_aids(self) -> None:
        terms = self.match.table.record.terms if self.match else None
        kind = terms.kind if terms else ""
        by_id("take-back").hidden = not (
            terms and terms.people and self.preferences.value.take_back
        )
        by_id("aids").hidden = not kind
        by_id("hint").hidden = by_id("chains").hidden = kind != "bots"
        by_id("flat").hidden = not (terms and terms.people[1:])
        set_pressed(by_id("flat"), self.preferences.value.flat)

    def _help(self, action: Callable[[Hints], None]) -> None:
        def give(make: type[Hints]) -> None:
            if self.match:
                self._hints = self._hints or make(
                    self.navigation, self.search, self.page, self.match.table
                )
                action(self._hints)

        self._need_hints(give)

    def _dismiss_hints(self) -> None:
        if self._hints:
            self._hints.close()
        self._hints = None
