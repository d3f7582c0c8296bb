"""A game taken up in its middle against a bot, and never saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.record import Record
from play.bot_seat import seat_for
from play.pace import Pace
from play.table import Table
from rules.terms import Terms, facing

if TYPE_CHECKING:
    from base.ports import Clock
    from play.search_link import Searches
    from rules.game import Game, Pen


def record_from(game: Game, pen: Pen, level: str, seed: int = 0) -> Record:
    terms = Terms(game.board, facing(pen, level))
    return Record(terms, seed, terms.new_match.with_game(game))


def play_on(record: Record, given: int, clock: Clock, searches: Searches) -> Table:
    terms = record.terms
    seats = {pen: seat_for(terms.seat_of(pen), Pace(), clock, searches) for pen in terms.pens}
    return Table(record, seats, lambda _: True, given)
