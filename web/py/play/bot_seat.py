"""A bot at the table: it finds its lines here or through the search, and draws them in time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.dice import Dice
from play.table import Seat

if TYPE_CHECKING:
    from base.ports import Action, Clock
    from bots.levels import Level
    from play.pace import Pace
    from play.search_link import SearchLink
    from play.table import Table

# The line just drawn is painted before the bot takes any of the page's time.
PAINT_MS = 50
# A running search is called late after this long.
LATE_MS = 6000


class BotSeat(Seat):
    def __init__(self, level: Level, pace: Pace, clock: Clock, search: SearchLink) -> None:
        super().__init__(by_hand=False)
        self.level = level
        self._pace = pace
        self._clock = clock
        self._search = search
        self._timers: list[Action] = []
        # The rest of the turn as it was planned, and the lines drawn for which that holds.
        self._plan: list[int] = []
        self._planned_for = -1
        self._paused_enough = False
        self._searching = False
        self._late = False
        # The player has agreed to chain counting alone, until the search can be had.
        self.counts_only = False

    @property
    def is_stuck(self) -> bool:
        """Whether the player should be told why no line comes."""
        return self._searching and (self._late or self._search.state != "ready")

    def ask(self, table: Table, at_once: bool = False) -> None:
        self.withdraw()

        def pause_over() -> None:
            self._paused_enough = True
            self._draw(table)

        self._after(PAINT_MS, lambda: self._think(table))
        self._after(0 if at_once else self._pace.before_line(table.match.game), pause_over)

    def wait(self, table: Table) -> None:
        if self.level.searches:
            position = table.match.game.position
            self._after(PAINT_MS, lambda: self._search.ponder(self.level.name, position))

    def withdraw(self) -> None:
        for cancel in self._timers:
            cancel()
        if self._timers:
            self._search.cancel(self)
        self._timers = []
        self._paused_enough = self._searching = self._late = False

    def count_instead(self, table: Table) -> None:
        if self._searching:
            self.counts_only = True
            self._search.cancel(self)
            self._count(table)

    def _after(self, milliseconds: float, action: Action) -> None:
        self._timers.append(self._clock.after(milliseconds, action))

    def _think(self, table: Table) -> None:
        position = table.match.game.position
        if self._plan and self._planned_for == position.drawn:
            return
        line = self.level.plain_line(position, Dice(table.record.line_seed))
        if line is not None:
            self._decide(table, [line])
        elif self.counts_only and self._search.state != "ready":
            self._count(table)
        else:
            self._ask_search(table)

    def _count(self, table: Table) -> None:
        dice = Dice(table.record.line_seed)
        # It is saved with the line.
        table.record = table.record.without_search()
        self._decide(table, [self.level.counted_line(table.match.game.position, dice)])

    def _ask_search(self, table: Table) -> None:
        def late() -> None:
            self._late = True
            table.announce()

        self.counts_only, self._searching = False, True
        self._after(LATE_MS, late)
        position, seed = table.match.game.position, table.record.line_seed
        self._search.choose(
            self, self.level.name, position, seed, lambda lines: self._decide(table, lines)
        )
        table.announce()

    def _decide(self, table: Table, lines: list[int]) -> None:
        self._plan, self._planned_for = lines, table.match.game.drawn
        if self._searching:
            self._searching = False
            table.announce()
        self._draw(table)

    def _draw(self, table: Table) -> None:
        game = table.match.game
        if self._paused_enough and self._plan and self._planned_for == game.drawn and game.turn:
            line = self._plan.pop(0)
            self._planned_for |= 1 << line
            table.propose(game.turn, line, table.revision)
