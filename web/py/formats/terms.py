"""Terms in a save. Those that the first release could play are written as its settings."""

from base.checks import fields_of, list_of, one_of
from base.ports import Json
from bots.levels import LEVEL_NAMES, level_named
from formats.settings import DEFAULTS, OPENERS, Settings
from formats.sizes import board_in, is_usual, size_value
from rules.game import ALL_PENS, PENS
from rules.terms import FRIEND, GAMES, PERSON, Terms, facing


def fits_first_version(terms: Terms) -> bool:
    has_classes = any(name.startswith("class-") for name in terms.levels)
    return is_usual(terms.board) and len(terms.seats) == 2 and not has_classes


def write_terms(terms: Terms) -> Json:
    fields: Json = {"board": size_value(terms.board), "games": terms.games, "pen": terms.own_pen}
    fields["opener"] = OPENERS[terms.loser_opens]
    if not fits_first_version(terms):
        return dict(fields, seats=list(terms.seats))
    levels = terms.levels or [DEFAULTS["difficulty"]]
    fields.update(who=terms.kind, difficulty=levels[0])
    return dict(fields, rival=levels[1]) if terms.kind == "watch" else fields


def read_terms(data: object) -> Terms:
    fields = fields_of(data)
    if fields.get("who") == "watch":
        red = fields.get("difficulty")
        fields = dict(fields, seats=[red, fields.get("rival", red)])
    elif str(fields.get("difficulty")).startswith("class-") and fields.get("who") == "bots":
        fields = dict(
            fields, seats=list(facing(one_of(fields.get("pen"), "pen", PENS), fields["difficulty"]))
        )
    if "seats" not in fields:
        return Settings(fields).terms
    seats = list_of(fields["seats"], "seats", len(ALL_PENS))
    return Terms(
        board_in(str(fields.get("board"))),
        tuple(map(seat_in, seats)),
        one_of(fields.get("games"), "games", GAMES),
        one_of(fields.get("opener"), "opener", OPENERS) == "loser",
        one_of(fields.get("pen"), "pen", ALL_PENS),
    )


def seat_in(value: object) -> str:
    """A level that has a name goes by that, and not by its class."""
    seat = one_of(value, "a seat", (PERSON, FRIEND) + LEVEL_NAMES)
    return seat if seat in (PERSON, FRIEND) else level_named(seat).name
