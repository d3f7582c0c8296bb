"""The fields of a saved online match, and its migration."""

from base.checks import fields_of
from base.ports import Json
from formats.sizes import is_usual
from rules.board import Board

VERSION = 3
COUNTS = ("number", "seq", "heard", "delivered", "sent", "receipted", "confirmed", "inherited")
TIMES = ("claimed", "guest_since", "taken", "touched")
FLAGS = ("is_seated", "is_forked", "is_shared", "has_moved", "is_reoffered", "is_end_seen")


def room_version(board: Board) -> int:
    return 2 if is_usual(board) else VERSION


def room_fields(data: object) -> Json:
    fields = fields_of(data, VERSION)
    if fields["version"] > 1:
        return fields
    stamp = fields.get("stamp")
    is_guest = fields.get("guest") == fields.get("me")
    newer: Json = dict(dict.fromkeys(COUNTS + TIMES, 0), **dict.fromkeys(FLAGS, False))
    # Version 1 did not note that a seat's link had been given out, so any may have been.
    newer.update(is_shared=True, withdrawn=[], touched=stamp, guest_since=stamp)
    newer.update(claimed=stamp if is_guest else 0, receipted=fields.get("heard"))
    return dict(newer, **fields)
