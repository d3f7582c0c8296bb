"""A game taken up in its middle against a bot, and never saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.levels import level_named
from formats.record import Record
from play.bot_seat import BotSeat
from play.pace import Pace
from play.table import Seat, Table
from rules.game import other
from rules.match import Match

if TYPE_CHECKING:
    from base.ports import Clock
    from play.search_link import Searches
    from rules.game import Game, Pen


def rehearse(game: Game, fresh: Record, clock: Clock, searches: Searches) -> Table:
    """`fresh` gives the player's pen, the level and the seed."""
    settings = fresh.settings.but(who="bots", games=1, board=game.board.rows)
    bot = BotSeat(level_named(settings.difficulty), Pace(), clock, searches)
    seats: dict[Pen, Seat] = {settings.pen: Seat(by_hand=True), other(settings.pen): bot}
    return Table(Record(settings, fresh.seed, Match((game,), 1, False)), seats, lambda _: True)
