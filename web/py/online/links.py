"""The links: an invitation, a turn, a seat, and one to watch. All is in the fragment."""

from __future__ import annotations

from base.checks import DamagedError
from base.ports import Json
from formats.routes import Route
from formats.sizes import is_usual
from formats.tokens import read_token, write_token
from online.events import LIFETIME_SECONDS, event_bytes, event_in
from online.invitation import SIZE, Invitation

VERSION = 3


class Link:
    """With an `event` it carries a turn. With a `secret_key` too, it hands over the seat.

    An invitation `has_lines` if its match is already under way.
    """

    def __init__(
        self,
        invitation: Invitation,
        made_at: int,
        event: Json | None = None,
        secret_key: str | None = None,
        to_watch: bool = False,
        has_lines: bool = False,
    ) -> None:
        self.has_lines = has_lines
        self.to_watch = to_watch
        self.invitation = invitation
        self.made_at = made_at
        self.event = event
        self.secret_key = secret_key

    @classmethod
    def read(cls, token: str) -> Link:
        kind, data = read_token(token, VERSION)
        if kind not in "itsw":
            raise DamagedError("the link is of no known kind")
        invitation, rest = Invitation(data[:SIZE]), data[SIZE + 5 :]
        made_at = int.from_bytes(data[SIZE : SIZE + 5], "big")
        if kind in "iw":
            return cls(invitation, made_at, to_watch=kind == "w")
        secret_key, rest = (rest[:32].hex(), rest[32:]) if kind == "s" else (None, rest)
        return cls(invitation, made_at, event_in(rest, invitation), secret_key)

    @property
    def route(self) -> Route:
        kind = "w" if self.to_watch else "i"
        data = self.invitation.data + self.made_at.to_bytes(5, "big")
        if self.event:
            kind = "s" if self.secret_key else "t"
            data += bytes.fromhex(self.secret_key or "") + event_bytes(self.event)
        # In the lowest version whose reader would do right by it.
        version = 2 if self.to_watch or self.has_lines else 1
        is_wider = not is_usual(self.invitation.terms.board)
        return Route("join", write_token(VERSION if is_wider else version, kind, data))

    @property
    def offers_seat(self) -> bool:
        return not (self.to_watch or self.event)

    def has_expired(self, now: int) -> bool:
        return now > self.made_at + LIFETIME_SECONDS
