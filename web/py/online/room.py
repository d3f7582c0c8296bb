"""One device's knowledge of a room, and the rules for learning more.

Knowledge only grows: a longer log, a later match, a flag raised. So snapshots may come late,
twice or out of order, and the result is the same.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.formats import (
    DamagedError,
    clean_name,
    fields_of,
    hex_text,
    list_of,
    one_of,
    whole_number,
)
from online.invitation import SIZE, Invitation
from online.snapshot import Snapshot, read_log
from rules.game import PENS, IllegalLineError, other
from rules.packing import pack

if TYPE_CHECKING:
    from base.ports import Json
    from rules.game import Pen
    from rules.match import Match

VERSION = 1
_COUNTS = ("number", "seq", "heard", "delivered", "stamp")
_FLAGS = ("is_seated", "is_forked", "was_displaced")


class RefusedError(ValueError):
    """A player's snapshot breaks the rules. Nothing of it has been taken."""


class ForkError(RefusedError):
    """The two records of the match disagree about a line already drawn."""


class Room:
    def __init__(self, invitation: Invitation, secret_key: str, me: str) -> None:
        self.invitation = invitation
        self.secret_key = secret_key
        self.me = me
        # The guest's key. Until `is_seated` it is only this device's own claim.
        self.guest: str | None = None
        self.is_seated = False
        self.was_displaced = False
        self.is_forked = False
        self.number = 1
        self.log: list[int] = []
        self.match = invitation.new_match()
        self.names: dict[Pen, str] = dict.fromkeys(PENS, "")
        self.want_rematch: set[Pen] = set()
        self.gone: set[Pen] = set()
        # Things done here, things heard of from the friend, and things the friend has heard of.
        self.seq = self.heard = self.delivered = 0
        # The time on the last event signed: a relay keeps only a later one.
        self.stamp = 0

    @classmethod
    def decode(cls, data: object) -> Room:
        fields = fields_of(data, VERSION)
        invitation = Invitation(bytes.fromhex(hex_text(fields.get("room"), "room", SIZE)))
        room = cls(
            invitation, hex_text(fields.get("key"), "key", 32), hex_text(fields.get("me"), "me", 32)
        )
        if fields.get("guest") is not None:
            room.guest = hex_text(fields["guest"], "guest", 32)
        for name in _COUNTS:
            setattr(room, name, whole_number(fields.get(name), name))
        for name in _FLAGS:
            setattr(room, name, one_of(fields.get(name), name, (True, False)))
        names = fields_of(fields.get("names"))
        room.names = {pen: clean_name(names.get(pen)) for pen in PENS}
        room.want_rematch, room.gone = _pens(fields.get("rematch")), _pens(fields.get("gone"))
        room.log = read_log(fields.get("moves"))
        try:
            room.match = extend(room.match, room.log)
        except RefusedError as error:
            raise DamagedError(str(error)) from None
        return room

    def encode(self) -> Json:
        fields = {name: getattr(self, name) for name in _COUNTS + _FLAGS + ("me", "guest")}
        fields.update(version=VERSION, room=self.invitation.data.hex(), key=self.secret_key)
        fields.update(moves=pack(self.log), names=dict(self.names))
        fields.update(rematch=sorted(self.want_rematch), gone=sorted(self.gone))
        return fields

    @property
    def pen(self) -> Pen | None:
        """This device's pen, or None for someone who only watches."""
        return self.pen_of(self.me)

    @property
    def is_host(self) -> bool:
        return self.me == self.invitation.host

    @property
    def is_stopped(self) -> bool:
        return self.is_forked or bool(self.gone)

    @property
    def is_delivered(self) -> bool:
        """Whether the friend has said that they have all that was done here."""
        return self.delivered >= self.seq

    @property
    def authors(self) -> list[str] | None:
        """Whose snapshots matter. None means anyone's: the host is waiting for a claim."""
        if self.guest:
            return [self.invitation.host, self.guest]
        return None if self.is_host else [self.invitation.host]

    def pen_of(self, key: str) -> Pen | None:
        if key == self.invitation.host:
            return self.invitation.host_pen
        return other(self.invitation.host_pen) if key == self.guest else None

    def snapshot(self) -> Snapshot:
        assert self.pen is not None
        return Snapshot.of(
            seq=self.seq,
            ack=self.heard,
            guest=self.guest,
            match=self.number,
            moves=pack(self.log),
            name=self.names[self.pen],
            rematch=self.pen in self.want_rematch,
            left=self.pen in self.gone,
        )

    def sit(self, name: str) -> None:
        """Claims the guest's seat if it seems free, and gives this player's name."""
        if self.pen is None and self.guest is None:
            self.guest = self.me
        if self.pen and (self.seq == 0 or name != self.names[self.pen]):
            self.names[self.pen] = name
            self.seq += 1

    def draw(self, line: int) -> None:
        if self.pen is None or self.is_stopped:
            raise RefusedError("this device cannot draw")
        self.match = extend(self.match, [line], self.pen)
        self.log = self.log + [line]
        self.seq += 1

    def ask_rematch(self) -> None:
        if self.pen and self.match.is_over and self.pen not in self.want_rematch:
            self.seq += 1
            self._note_rematch(self.pen)

    def leave(self) -> None:
        if self.pen and self.pen not in self.gone:
            self.gone.add(self.pen)
            self.seq += 1

    def receive(self, author: str, snapshot: Snapshot) -> None:
        """Takes a snapshot whose signature has been checked. A stranger's is passed over."""
        if self.is_forked:
            return
        try:
            if author == self.invitation.host:
                self._learn_guest(snapshot.guest)
            elif snapshot.guest == author and self.guest is None:
                self._consider_claim(author, snapshot)
            pen = self.pen_of(author)
            if pen:
                self._merge(pen, snapshot)
        except ForkError:
            self.is_forked = True
            raise

    def _learn_guest(self, guest: str | None) -> None:
        if guest is None:
            return
        if self.is_seated and guest != self.guest:
            raise ForkError("the host has seated two guests")
        if self.guest not in (None, guest):
            # Someone else's claim reached the host first.
            self._begin(1)
            self.was_displaced, self.gone = True, set()
        self.guest, self.is_seated = guest, True

    def _consider_claim(self, author: str, claim: Snapshot) -> None:
        if author == self.me:
            self.guest = author
        elif self.is_host and not (self.gone or claim.has_left or claim.number > 1):
            try:
                extend(self.match, claim.log, other(self.invitation.host_pen))
            except RefusedError:
                return
            self.guest, self.is_seated = author, True
            self.seq += 1

    def _merge(self, pen: Pen, snapshot: Snapshot) -> None:
        from_friend = self.pen == other(pen)
        if snapshot.number >= self.number:
            self._merge_log(snapshot, pen if from_friend else None)
        if snapshot.has_left:
            self.gone.add(pen)
        if snapshot.seq >= (self.heard if from_friend else self.seq if self.pen else 0):
            self.names[pen] = snapshot.name
        if from_friend:
            self.heard = max(self.heard, snapshot.seq)
            self.delivered = max(self.delivered, min(snapshot.ack, self.seq))
        elif self.pen:
            # This seat has been played from another browser.
            self.seq = max(self.seq, snapshot.seq)
        if snapshot.wants_rematch and snapshot.number == self.number and self.match.is_over:
            self._note_rematch(pen)

    def _merge_log(self, snapshot: Snapshot, only: Pen | None) -> None:
        """With `only`, the new lines must all be on that pen's turns."""
        match, log = self.match, self.log
        if snapshot.number > self.number:
            if only and (snapshot.number > self.number + 1 or self.pen not in self.want_rematch):
                raise RefusedError("a rematch was not agreed")
            match, log = self.invitation.new_match(), []
        if snapshot.log[: len(log)] != log[: len(snapshot.log)]:
            raise ForkError("a line already drawn is different")
        match = extend(match, snapshot.log[len(log) :], only)
        if snapshot.number > self.number:
            self._begin(snapshot.number)
        if len(snapshot.log) > len(self.log):
            self.match, self.log = match, snapshot.log

    def _note_rematch(self, pen: Pen) -> None:
        # Each asks only once they hold the whole match, so neither still needs its log.
        self.want_rematch.add(pen)
        if len(self.want_rematch) == 2:
            self._begin(self.number + 1)

    def _begin(self, number: int) -> None:
        self.number, self.log, self.want_rematch = number, [], set()
        self.match = self.invitation.new_match()


def extend(match: Match, lines: list[int], only: Pen | None = None) -> Match:
    """The match after these lines. A line after a game's last begins the next game."""
    try:
        for line in lines:
            if match.game.turn is None:
                match = match.next_game()
            if only and match.game.turn != only:
                raise RefusedError("a line was drawn out of turn")
            match = match.play(line)
    except IllegalLineError as error:
        raise RefusedError(str(error)) from None
    return match


def _pens(value: object) -> set[Pen]:
    return {one_of(pen, "a pen", PENS) for pen in list_of(value, "pens", 2)}
