"""What a room learns from a snapshot. They may come late, twice or out of order.

Where two logs part, the line that the other player had stands, and the one that they never had
gives way: that is what a stale device does. Only a line changed after it was answered is a rewrite.
"""

from online.logs import RefusedError, extend, pens_from, shared_length, was_answered
from online.room import MAX_CLAIMS, Room
from online.snapshot import MAX_COUNT, Snapshot
from rules.game import Pen, other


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
