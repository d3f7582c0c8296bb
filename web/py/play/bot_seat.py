"""A bot at the table: it finds its lines here or through the search, and draws them in time."""

from base.ports import Action, Clock
from bots.dice import Dice
from bots.levels import Level, level_named
from play import messages
from play.pace import Pace
from play.search_client import SearchClients
from play.table import Seat, Table
from rules.terms import PERSON

# The line just drawn is painted before the bot takes any of the page's time.
PAINT_MS = 50
# A running search is called late after this long.
LATE_MS = 6000
# With the page's own work and the pause before a line, an answer is on the board within 2 s.
THINKING_MS = 1700
STAND_IN = level_named("hard")


class BotSeat(Seat):
    def __init__(self, level: Level, pace: Pace, clock: Clock, searches: SearchClients) -> None:
        super().__init__(by_hand=False)
        self.level = level
        self._pace = pace
        self._clock = clock
        self._searches = searches
        # The one that it last asked, or will ask first.
        self.search = searches.of(level)
        self._timers: list[Action] = []
        # The rest of the turn as it was planned, and the lines drawn for which that holds.
        self._plan: list[int] = []
        self._planned_for = -1
        self._paused_enough = False
        self._searching = False
        self._late = False
        # The player has agreed that Hard plays for it, until its own search can be had.
        self.has_stand_in = False

    @property
    def is_stuck(self) -> bool:
        """Whether the player should be told why no line comes."""
        is_late = self._late or self.search.state == "failed"
        return self._searching and (is_late or self.lacks_its_search)

    @property
    def lacks_its_search(self) -> bool:
        """The light worker starts within a bot's pause, so only the heavy one is waited for."""
        return self.search is self._searches.heavy and self.search.state != "ready"

    def ask(self, table: Table, at_once: bool = False) -> None:
        self.withdraw()

        def pause_over() -> None:
            self._paused_enough = True
            self._draw(table)

        self._after(PAINT_MS, lambda: self._think(table))
        self._after(0 if at_once else self._pace.before_line(table.match.game), pause_over)

    def wait(self, table: Table) -> None:
        if self.level.uses_network:
            self._searches.heavy.start()
        if self.level.timed:
            search, question = self._searches.heavy, messages.ponder(table.match.game.position)
            self._after(PAINT_MS, lambda: search.suggest(question))

    def withdraw(self) -> None:
        for cancel in self._timers:
            cancel()
        if self._timers:
            self.search.cancel(self)
        self._timers = []
        self._paused_enough = self._searching = self._late = False

    def take_a_stand_in(self, table: Table) -> None:
        if self._searching and self.lacks_its_search:
            self.has_stand_in = True
            self.ask(table, at_once=True)
            table.changed.emit()

    def _after(self, milliseconds: float, action: Action) -> None:
        self._timers.append(self._clock.after(milliseconds, action))

    def _think(self, table: Table) -> None:
        position = table.match.game.position
        if self._plan and self._planned_for == position.drawn:
            return
        has_agreed = self.has_stand_in or (self.level.uses_network and table.record.is_unsearched)
        self.has_stand_in = has_agreed and self._searches.heavy.state != "ready"
        level = STAND_IN if self.has_stand_in else self.level
        if self.has_stand_in:
            # It is saved with the line.
            table.record = table.record.without_search()
            self._searches.heavy.start()
        self.search = self._searches.of(level)
        if level.searches:
            self.search.start()
        line = level.plain_line(position, Dice(table.record.line_seed))
        if line is None:
            self._ask_search(table, level)
        else:
            self._decide(table, [line])

    def _ask_search(self, table: Table, level: Level) -> None:
        def late() -> None:
            self._late = True
            table.changed.emit()

        self._searching = True
        self._after(LATE_MS, late)
        position, seed = table.match.game.position, table.record.line_seed
        question = messages.choose(level.name, position, seed, THINKING_MS)
        self.search.ask(self, question, lambda lines: self._decide(table, lines))
        table.changed.emit()

    def _decide(self, table: Table, lines: list[int]) -> None:
        self._plan, self._planned_for = lines, table.match.game.drawn
        if self._searching:
            self._searching = False
            table.changed.emit()
        self._draw(table)

    def _draw(self, table: Table) -> None:
        game = table.match.game
        if self._paused_enough and self._plan and self._planned_for == game.drawn and game.turn:
            line = self._plan.pop(0)
            self._planned_for |= 1 << line
            table.propose(game.turn, line, table.revision)


def seat_for(name: str, pace: Pace, clock: Clock, searches: SearchClients) -> Seat:
    """`name` is as the terms have it."""
    return (
        Seat(by_hand=True) if name == PERSON else BotSeat(level_named(name), pace, clock, searches)
    )
