"""The truth about an online match, in a sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from rules.game import other

if TYPE_CHECKING:
    from play.distant import DistantMatch


def status_of(match: DistantMatch) -> str:
    room, trouble = match.room, match.courier.trouble
    if room.is_forked:
        return say("The two records of this match disagree, so it has been stopped.")
    if room.pen is None:
        return _for_watcher(match)
    if room.pen in room.gone:
        told = room.is_delivered or match.is_sent
        return (
            say("You have left this match.")
            if told
            else say("You have left. Word of it is not sent yet.")
        )
    if room.gone:
        return say("Your friend has left the match.")
    if match.complaint == "newer":
        return say("Your friend has a newer Kotha. Go back to the first page to update.")
    if match.complaint:
        return say("Your friend’s Kotha sent a line against the rules. It was ignored.")
    queued = not (room.is_delivered or match.is_sent)
    if trouble == "offline":
        if room.guest is None:
            return _offline_in_lobby()
        if queued and room.log:
            return say("Offline: no relay can be reached. Your turn is queued.")
        return say("Offline: no relay can be reached.")
    if queued and trouble == "clock":
        return say("Not sent: this phone’s clock is wrong. Set it right.")
    if queued:
        return (
            say("Not sent yet: the relays are refusing. Still trying.")
            if trouble
            else say("Sending…")
        )
    return _when_sent(match)


def _when_sent(match: DistantMatch) -> str:
    room = match.room
    assert room.pen is not None
    if room.guest is None:
        return say("Waiting for your friend to join. You can leave this page meanwhile.")
    if other(room.pen) in room.want_rematch:
        return say("Your friend wants a rematch.")
    if not room.is_delivered and not room.is_seated:
        return say("Sent. The host has not seen you join yet.")
    if room.pen in room.want_rematch:
        return say("You have asked for a rematch.")
    strokes = room.match.game.strokes
    if strokes and strokes[-1].pen == room.pen:
        return (
            say("Your friend has your line.")
            if room.is_delivered
            else say("Sent. Your friend does not have it yet.")
        )
    return say("Connected.") if match.courier.is_connected else say("Connecting…")


def _for_watcher(match: DistantMatch) -> str:
    room = match.room
    if room.gone:
        return (
            say("A player has left the match.")
            if room.guest
            else say("The host has withdrawn this invitation.")
        )
    if match.courier.trouble == "offline":
        return say("Offline: no relay can be reached.") if room.guest else _offline_in_lobby()
    if not match.courier.is_connected:
        return say("Connecting…")
    if room.was_displaced:
        return say("Someone else joined first, so you are watching.")
    return say("You are watching.") if room.guest else ""


def _offline_in_lobby() -> str:
    return say("Offline: no relay can be reached. You can still play, sending each turn as a link.")
