"""One device's knowledge of a room, and what its player can do there."""

from __future__ import annotations

from base.checks import (
    DamagedError,
    clean_name,
    fields_of,
    hex_text,
    list_of,
    one_of,
    whole_number,
)
from base.ports import Json
from formats.packing import pack
from formats.room import COUNTS, FLAGS, TIMES, room_fields, room_version
from online.invitation import SIZE, Invitation
from online.logs import RefusedError, extend
from online.snapshot import Snapshot, read_log
from rules.game import PENS, Pen, other
from rules.terms import FRIEND, Terms, facing

MAX_CLAIMS = 20
# A claim made out of sight of the relays ranks after others, however slow its phone's clock.
BLIND_SECONDS = 24 * 3600


class Room:
    def __init__(self, invitation: Invitation, secret_key: str, me: str) -> None:
        self.invitation = invitation
        self.secret_key = secret_key
        self.me = me
        # The guest's key. Until the host has seated them, it is that of the earliest claim known.
        self.guest: str | None = None
        self.is_seated = False
        # When that claim was made, and when this device's was, if it has made one.
        self.guest_since = self.claimed = 0
        # Those who claimed the seat and left before they had it.
        self.withdrawn: list[str] = []
        # The host has closed this room, to offer the seat in another.
        self.is_reoffered = False
        # Whether another device may hold this key. The seat is where it was `taken` last.
        self.is_shared = self.has_moved = False
        self.taken = 0
        self.number = 1
        self.log: list[int] = []
        self.match = invitation.terms.new_match
        # How many of the lines came from an earlier room, and how many the friend is known to hold.
        self.inherited = self.confirmed = 0
        self.is_forked = False
        self.names: dict[Pen, str] = dict.fromkeys(PENS, "")
        self.want_rematch: set[Pen] = set()
        self.gone: set[Pen] = set()
        # Things done here; of those, the ones on a relay and the ones that the friend has.
        self.seq = self.sent = self.delivered = 0
        # Things heard of from the friend; of those, the ones whose receipt is on a relay.
        self.heard = self.receipted = 0
        # When the player last had it open or it last changed, and whether they have seen it end.
        self.touched = 0
        self.is_end_seen = False
        # The number of the last match that has been put in the history.
        self.filed = 0

    @classmethod
    def decode(cls, data: object) -> Room:
        fields = room_fields(data)
        invitation = Invitation(bytes.fromhex(hex_text(fields.get("room"), "room", SIZE)))
        room = cls(
            invitation, hex_text(fields.get("key"), "key", 32), hex_text(fields.get("me"), "me", 32)
        )
        if fields.get("guest") is not None:
            room.guest = hex_text(fields["guest"], "guest", 32)
        withdrawn = list_of(fields.get("withdrawn"), "withdrawn", MAX_CLAIMS)
        room.withdrawn = [hex_text(key, "a key", 32) for key in withdrawn]
        for name in COUNTS + TIMES:
            setattr(room, name, whole_number(fields.get(name), name))
        for name in FLAGS:
            setattr(room, name, one_of(fields.get(name), name, (True, False)))
        room.filed = whole_number(fields.get("filed", 0), "filed")
        names = fields_of(fields.get("names"))
        room.names = {pen: clean_name(names.get(pen)) for pen in PENS}
        room.want_rematch, room.gone = _pens(fields.get("rematch")), _pens(fields.get("gone"))
        try:
            room.set_log(read_log(fields.get("moves")))
        except RefusedError as error:
            raise DamagedError(str(error)) from None
        return room

    def encode(self) -> Json:
        fields = {name: getattr(self, name) for name in COUNTS + TIMES + FLAGS}
        fields.update(me=self.me, guest=self.guest, filed=self.filed)
        fields.update(
            version=room_version(self.invitation.terms.board),
            room=self.invitation.data.hex(),
            key=self.secret_key,
        )
        fields.update(moves=pack(self.log), names=dict(self.names), withdrawn=self.withdrawn[:])
        fields.update(rematch=sorted(self.want_rematch), gone=sorted(self.gone))
        return fields

    @property
    def pen(self) -> Pen | None:
        """The pen of this device's key, or None for someone who only watches."""
        return self.pen_of(self.me)

    @property
    def pen_here(self) -> Pen | None:
        """The same, unless the seat has moved to another browser."""
        return None if self.has_moved else self.pen

    @property
    def guest_pen(self) -> Pen:
        return other(self.invitation.host_pen)

    @property
    def terms(self) -> Terms:
        """As this device has them. To someone who only watches, both players are far away."""
        seats = facing(self.pen, FRIEND) if self.pen else (FRIEND, FRIEND)
        return self.invitation.terms.but(seats=seats)

    @property
    def is_host(self) -> bool:
        return self.me == self.invitation.host

    @property
    def is_stopped(self) -> bool:
        return self.is_forked or bool(self.gone)

    @property
    def has_ended(self) -> bool:
        return self.is_stopped or (self.match.is_over and not self.want_rematch)

    @property
    def is_delivered(self) -> bool:
        """Whether the friend has said that they have all that was done here."""
        return self.delivered >= self.seq

    @property
    def is_sent(self) -> bool:
        return self.is_delivered or self.sent >= self.seq

    @property
    def authors(self) -> list[str] | None:
        """Whose snapshots matter. None means anyone's, since anyone may claim the seat."""
        return [self.invitation.host, self.guest] if self.is_seated and self.guest else None

    def pen_of(self, key: str) -> Pen | None:
        if key == self.invitation.host:
            return self.invitation.host_pen
        return self.guest_pen if key == self.guest else None

    def snapshot(self) -> Snapshot:
        assert self.pen is not None
        # A host says nothing of a claim that an earlier one may yet displace.
        is_undecided = self.is_host and not self.is_seated
        return Snapshot.of(
            seq=self.seq,
            ack=0 if is_undecided else self.heard,
            guest=None if is_undecided else self.guest,
            match=self.number,
            moves=pack(self.log[: self.inherited] if is_undecided else self.log),
            name=self.names[self.pen],
            rematch=self.pen in self.want_rematch,
            left=self.pen in self.gone,
            claimed=self.claimed,
            taken=self.taken,
            inherited=self.inherited,
            reoffered=self.is_reoffered,
        )

    def claim(self, name: str, now: int, is_blind: bool = False) -> None:
        if self.pen is None and self.guest is None and not self.is_stopped:
            self.guest = self.me
            self.claimed = self.guest_since = self.claimed or now + BLIND_SECONDS * is_blind
            self.names[self.guest_pen] = name
            self.seq += 1

    def give_name(self, name: str) -> None:
        pen = self.pen_here
        if pen and (self.seq == 0 or name != self.names[pen]):
            self.names[pen] = name
            self.seq += 1

    def seat_guest(self) -> None:
        """The host's word is final."""
        if self.is_host and self.guest and not (self.is_seated or self.has_moved):
            self.is_seated = True
            self.seq += 1

    def share_seat(self) -> None:
        self.is_shared = True

    def take_seat(self, now: int) -> None:
        """From whichever browser has it."""
        self.is_shared, self.has_moved, self.taken = True, False, max(now, self.taken + 1)
        self.seq += 1

    def draw(self, line: int) -> None:
        if self.pen_here is None or self.is_stopped:
            raise RefusedError("this device cannot draw")
        self.seat_guest()
        self.match = extend(self.match, [line], self.pen)
        self.log = self.log + [line]
        self.seq += 1

    def ask_rematch(self) -> None:
        pen = self.pen_here
        if pen and self.match.is_over and pen not in self.want_rematch:
            self.seq += 1
            self.note_rematch(pen)

    def leave(self) -> None:
        pen = self.pen_here
        if pen and pen not in self.gone:
            self.gone.add(pen)
            self.seq += 1

    def see_end(self) -> None:
        self.is_end_seen = True

    def note_filed(self) -> None:
        self.filed = self.number

    def give_up_guest(self) -> None:
        self.is_reoffered = True
        self.leave()

    def inherit(self, log: list[int]) -> None:
        self.set_log(log)
        self.inherited = self.confirmed = len(log)

    def note_rematch(self, pen: Pen) -> None:
        # Each asks only once they hold the whole match, so neither still needs its log.
        self.want_rematch.add(pen)
        if len(self.want_rematch) == 2:
            self.begin(self.number + 1)

    def begin(self, number: int) -> None:
        self.number, self.want_rematch, self.is_end_seen = number, set(), False
        self.inherit([])

    def set_log(self, log: list[int]) -> None:
        self.match, self.log = extend(self.invitation.terms.new_match, log), log
        self.confirmed = min(self.confirmed, len(log))


def _pens(value: object) -> set[Pen]:
    return {one_of(pen, "a pen", PENS) for pen in list_of(value, "pens", 2)}
