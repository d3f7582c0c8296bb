"""What a room learns from a snapshot. They may come late, twice or out of order.

Where two logs part, the line that the other player had stands, and the one that they never had
gives way: that is what a stale device does. Only a line changed after it was answered is a rewrite.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from online.logs import RefusedError, extend, pens_from, shared_length, was_answered
from online.seating import hear_claim, hear_host
from online.snapshot import MAX_COUNT
from rules.game import other

if TYPE_CHECKING:
    from online.room import Room
    from online.snapshot import Snapshot
    from rules.game import Pen


def receive(room: Room, author: str, snapshot: Snapshot, signed_at: int) -> None:
    """Takes a snapshot whose signature has been checked. A stranger's is passed over."""
    if room.is_forked:
        return
    if author != room.invitation.host:
        hear_claim(room, author, snapshot, signed_at)
    else:
        room.is_forked = room.is_seated and snapshot.guest not in (None, room.guest)
        room.is_reoffered = room.is_reoffered or snapshot.is_reoffered
        hear_host(room, snapshot)
    pen = room.pen_of(author)
    if pen is None or room.is_forked:
        return
    if pen == room.pen:
        _hear_own_key(room, snapshot)
    elif room.pen and room.is_shared and not room.taken and snapshot.ack > room.seq:
        _stand_back(room)
    if snapshot.number >= room.number and not _merge_log(room, pen, snapshot):
        return
    if snapshot.has_left:
        room.gone.add(pen)
    if room.pen == other(pen):
        _hear_friend(room, pen, snapshot)
    elif room.pen is None:
        room.names[pen] = snapshot.name
    elif snapshot.seq > room.seq:
        room.names[pen] = snapshot.name
        # The browser that has the seat must have the last word.
        room.seq = snapshot.seq + (snapshot.taken < room.taken and not room.has_moved)
    if snapshot.wants_rematch and snapshot.number == room.number and room.match.is_over:
        room.note_rematch(pen)


def _hear_own_key(room: Room, snapshot: Snapshot) -> None:
    is_ahead = snapshot.seq > room.seq
    # The first release takes a seat without saying when.
    if snapshot.taken > room.taken or (is_ahead and room.is_shared and not room.taken):
        room.taken = snapshot.taken
        _stand_back(room)
    has_other_lines = (
        snapshot.number == room.number and snapshot.log != room.log[: len(snapshot.log)]
    )
    if is_ahead or room.has_moved or (has_other_lines and room.is_seated):
        room.is_shared = True
    room.claimed = room.claimed or snapshot.claimed


def _stand_back(room: Room) -> None:
    if not room.has_moved:
        room.has_moved = True
        room.set_log(room.log[: room.confirmed])
        room.want_rematch = {pen for pen in room.want_rematch if pen != room.pen}


def _hear_friend(room: Room, pen: Pen, snapshot: Snapshot) -> None:
    if snapshot.seq >= room.heard:
        room.heard, room.names[pen] = snapshot.seq, snapshot.name
    if snapshot.number == room.number:
        room.confirmed = max(room.confirmed, len(snapshot.log))
    holds_all = snapshot.number == room.number and len(snapshot.log) == len(room.log)
    acknowledged = min(snapshot.ack, MAX_COUNT // 2 if room.is_shared else room.seq)
    if holds_all or not room.log:
        room.seq = max(room.seq, acknowledged)
        room.delivered = max(room.delivered, acknowledged)
    elif acknowledged >= room.seq and room.is_shared and not room.has_moved:
        # They are acknowledging another device, whose count this one must pass.
        room.seq = acknowledged + 1


def _merge_log(room: Room, pen: Pen, snapshot: Snapshot) -> bool:
    """False if its log has parted from this one, and this one stands."""
    # A friend may tell of this player's own lines only if another device could have drawn them.
    only = pen if room.pen == other(pen) and not room.is_shared else None
    if snapshot.number > room.number:
        if only and (snapshot.number > room.number + 1 or room.pen not in room.want_rematch):
            raise RefusedError("a rematch was not agreed")
        extend(room.invitation.terms.new_match, snapshot.log, only)
        room.begin(snapshot.number)
    shared = shared_length(room.log, snapshot.log)
    if shared == len(room.log):
        room.match = extend(room.match, snapshot.log[shared:], only)
        room.log = snapshot.log
    elif shared < len(snapshot.log):
        return _settle(room, pen, snapshot, shared)
    return True


def _settle(room: Room, pen: Pen, snapshot: Snapshot, index: int) -> bool:
    """The logs differ at `index`. Returns whether the snapshot's has been taken."""
    theirs = extend(room.invitation.terms.new_match, snapshot.log)
    owner = pens_from(room.match, index)[0]
    ours_is_answered = was_answered(room.match, index)
    if index < room.inherited:
        return False
    if ours_is_answered and was_answered(theirs, index):
        room.is_forked = True
    elif room.pen_here == other(pen):
        knew_better = snapshot.seq > room.heard and snapshot.ack >= room.seq
        if owner == pen:
            room.is_forked = ours_is_answered and knew_better
        elif index < room.confirmed:
            room.is_forked = knew_better
        elif room.is_shared:
            room.set_log(snapshot.log)
        else:
            raise RefusedError("a line of this player's has been changed")
    elif owner != pen and not ours_is_answered and room.pen_here is None:
        room.set_log(snapshot.log)
    return room.log == snapshot.log
