"""Finds or makes the room that a route leads to."""

from base.checks import DamagedError
from base.ports import Crypto
from base.words import say
from formats.tokens import link_trouble
from online.invitation import SECRET_SIZE, Invitation
from online.links import Link
from online.room import Room
from online.room_manager import MAX_MATCHES, RoomManager
from rules.terms import Terms


class TurnedAwayError(Exception):
    """Its message is for the player."""


def too_many_matches() -> str:
    return say(
        "You have {most} online matches, which is the most. Finish one or leave it first.",
        most=MAX_MATCHES,
    )


class Arrivals:
    def __init__(self, manager: RoomManager, crypto: Crypto) -> None:
        self._manager = manager
        self._crypto = crypto

    def host(self, terms: Terms) -> Room:
        if self._manager.is_full:
            raise TurnedAwayError(too_many_matches())
        return self.new_room(terms)

    def new_room(self, terms: Terms) -> Room:
        key = self._crypto.new_key()
        me, secret = self._crypto.public_key(key), bytes.fromhex(self._crypto.new_key())
        invitation = Invitation.make(secret[:SECRET_SIZE], me, terms)
        return Room(invitation, key, me)

    def resume(self, name: str) -> Room:
        room = self._manager.saved_room(name)
        if room is None:
            raise TurnedAwayError(
                say("That match is not on this device. Paste its link to open it.")
            )
        return room

    def follow(self, token: str, now: int) -> tuple[Room, Link]:
        try:
            link = Link.read(token)
            return self._room_for(link, now), link
        except ValueError as error:
            raise TurnedAwayError(link_trouble(error)) from None

    def _room_for(self, link: Link, now: int) -> Room:
        saved = self._manager.saved_room(link.invitation.name)
        if saved and (saved.pen or not link.secret_key):
            return saved
        if link.has_expired(now):
            raise TurnedAwayError(
                say("This link has expired: links last seven days. Ask for a new one.")
            )
        key = link.secret_key or self._crypto.new_key()
        room = Room(link.invitation, key, self._crypto.public_key(key))
        if link.secret_key and link.event and link.event["pubkey"] != room.me:
            raise DamagedError("the seat and its key do not belong together")
        return room
