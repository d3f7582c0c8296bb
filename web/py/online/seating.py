"""Who has the guest's seat.

Every device ranks the claims alike, by when they were made and then by key, so the order in which
they come decides nothing. The first stands until the host seats it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from online.logs import RefusedError, extend
from online.room import MAX_CLAIMS

if TYPE_CHECKING:
    from online.room import Room
    from online.snapshot import Snapshot


def hear_host(room: Room, snapshot: Snapshot) -> None:
    is_current = snapshot.number == room.number
    if snapshot.inherited and is_current and not (room.inherited or room.is_seated):
        log = snapshot.log[: snapshot.inherited]
        if room.log[: len(log)] != log:
            room.set_log(log)
        room.inherited = room.confirmed = len(log)
    if snapshot.guest is None or room.is_seated:
        return
    if snapshot.guest != room.guest:
        _give_seat_to(room, snapshot.guest, 0)
        # It may hold this device's own lines, dropped when an earlier claim was seen.
        room.set_log(snapshot.log if is_current else [])
    room.is_seated = True


def hear_claim(room: Room, author: str, claim: Snapshot, signed_at: int) -> None:
    if room.is_seated or claim.guest != author or author in room.withdrawn:
        return
    since = claim.claimed or signed_at
    is_first = room.guest is None or (since, author) < (room.guest_since, room.guest)
    if claim.has_left and author != room.me:
        room.withdrawn = room.withdrawn[1 - MAX_CLAIMS :] + [author]
        if author == room.guest:
            _give_seat_to(room, None, 0)
    elif author == room.guest:
        room.guest_since = min(room.guest_since, since)
    elif is_first and (not room.is_host or _may_be_seated(room, claim)):
        _give_seat_to(room, author, since)


def _may_be_seated(room: Room, claim: Snapshot) -> bool:
    try:
        # A guest who has not heard of inherited lines may have drawn. That line will give way.
        extend(room.invitation.terms.new_match, [] if room.inherited else claim.log, room.guest_pen)
    except RefusedError:
        return False
    return claim.number == 1 and not room.gone


def _give_seat_to(room: Room, guest: str | None, since: int) -> None:
    room.guest, room.guest_since = guest, since
    room.inherit(room.log[: room.inherited])
    room.names[room.guest_pen] = ""
    room.gone.discard(room.guest_pen)
    room.heard = room.receipted = room.delivered = 0
