"""The truth about an online match, in a sentence."""

from base.words import say
from online.room import Room
from online.room_sync import RoomSync
from rules.game import other


def status_of(sync: RoomSync, was_invited: bool, is_offered: bool, is_on_move: bool) -> str:
    """A visitor may have come by an invitation, and the seat may be free for them."""
    room = sync.room
    if room.is_forked:
        return say("The two records of this match disagree, so it has been stopped.")
    if room.gone:
        return _when_left(room)
    if room.pen is None:
        return _for_visitor(sync, was_invited, is_offered)
    if room.has_moved:
        return say("Your seat has moved to another browser.")
    if not sync.is_sure_of_seats and room.guest:
        return say("Connecting…")
    if sync.complaint == "newer":
        return say("Your friend has a newer Kotha. Go back to the first page to update.")
    if sync.complaint and sync.is_caught_up:
        return say("Your friend’s Kotha sent a line against the rules. It was ignored.")
    if room.want_rematch == {other(room.pen)}:
        return say("Your friend wants a rematch.")
    if is_on_move and sync.trouble == "closed":
        return say("Draw your line, then send it as a link: the relays are closed to Kotha.")
    if is_on_move and sync.trouble == "offline":
        return say("Offline. Draw your line, then send it as a link.")
    return _when_troubled(sync) or _when_sent(sync)


def _when_left(room: Room) -> str:
    if room.pen in room.gone:
        if room.is_sent:
            return say("You have left this match.")
        return say("You have left. Word of it is not sent yet.")
    if room.is_reoffered:
        return say("The host has made a new invitation. Ask them for its link.")
    if room.pen:
        return say("Your friend has left the match.")
    if room.guest:
        return say("A player has left the match.")
    return say("The host has withdrawn this invitation.")


def _when_troubled(sync: RoomSync) -> str:
    room, trouble = sync.room, sync.trouble
    if trouble == "offline" and room.guest is None:
        return _offline_in_lobby()
    if trouble == "offline" and room.log and not room.is_sent:
        return say("Offline. Your turn is queued: wait, or send it as a link.")
    if trouble == "offline" and not room.is_sent:
        return say("Offline. Send a link, so that your friend knows you are here.")
    if trouble == "offline":
        return say("Offline: no relay can be reached.")
    if room.is_sent:
        return ""
    if trouble == "clock":
        return say("Not sent: this phone’s clock is wrong. Set it right.")
    if trouble == "closed":
        return say("Not sent: the relays are closed to Kotha. Send each turn as a link.")
    if trouble:
        return say("Not sent yet: the relays are refusing. Still trying.")
    return say("Sending…")


def _when_sent(sync: RoomSync) -> str:
    room = sync.room
    assert room.pen is not None
    if room.guest is None:
        return say("Waiting for your friend to join. You can leave this page meanwhile.")
    if not (room.is_host or room.is_seated):
        return say("Sent. The host has not seen you join yet.")
    if room.pen in room.want_rematch:
        if room.is_delivered:
            return say("You have asked for a rematch.")
        return say("Rematch asked. Your friend has not seen it yet.")
    strokes = room.match.game.strokes
    if strokes and strokes[-1].pen == room.pen:
        if room.is_delivered:
            return say("Your friend has your line.")
        return say("Sent. Your friend does not have it yet.")
    return say("Connected.") if sync.is_connected else say("Connecting…")


def _for_visitor(sync: RoomSync, was_invited: bool, is_offered: bool) -> str:
    room = sync.room
    if sync.trouble == "offline":
        return _offline_in_lobby() if is_offered else say("Offline: no relay can be reached.")
    if not (sync.is_connected if room.guest else sync.is_caught_up):
        return say("Connecting…")
    if room.guest is None:
        return "" if is_offered else say("The match has not begun yet.")
    if room.claimed:
        return say("Someone else joined first, so you are watching.")
    if was_invited:
        return say("Someone has already joined. You are watching: to play, ask for a new link.")
    return say("You are watching.")


def _offline_in_lobby() -> str:
    return say("Offline: no relay can be reached. You can still play, sending each turn as a link.")
