"""Every online match on this device, whichever screen is showing: its mail, and when it can go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from online.courier import Courier
from online.events import LIFETIME_SECONDS
from online.mailbox import Mailbox
from rules.game import other
from saves.rooms import RoomList

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action, Clock, Crypto
    from online.courier import Connect
    from online.room import Room
    from saves.slot import Slot

# A relay's filter holds only so many.
MAX_MATCHES = 50
# How long an ending or an invitation waits for a friend who never comes back for it.
PATIENCE_SECONDS = 30 * 24 * 3600
# The seat in a match that has ended is kept, for a review, its link or a rematch.
AFTERMATH_SECONDS = 7 * 24 * 3600


class PostOffice:
    """No relay is contacted until `connect`, nor while there is no match."""

    def __init__(
        self,
        slot_of: Callable[[str], Slot[Room]],
        listing: Slot[RoomList],
        crypto: Crypto,
        connects: list[Connect],
        clock: Clock,
        now: Callable[[], int],
    ) -> None:
        self.watchers: list[Action] = []
        self.courier = Courier(connects, clock, now)
        self._slot_of = slot_of
        self._listing = listing
        self._crypto = crypto
        self._clock = clock
        self._now = now
        self._timers = Timers(clock)
        self._boxes: dict[str, Mailbox] = {}
        self._is_connected = False
        saved = listing.load()
        # The list must keep its place for each match that has yet to be restored.
        self._unread = dict(saved.entries if saved else ())
        self._listed_before = set(self._unread)

    @property
    def matches(self) -> list[Room]:
        """Those worth a place in the player's list, the latest first."""
        rooms = [box.room for box in self._boxes.values() if _is_listed(box.room, self._now())]
        return sorted(rooms, key=lambda room: (-room.touched, room.invitation.name))

    @property
    def is_full(self) -> bool:
        return len(self.matches) >= MAX_MATCHES

    def saved_room(self, name: str) -> Room | None:
        self.restore(name)
        return self._boxes[name].room if name in self._boxes else None

    def restore(self, name: str) -> None:
        """Takes up a saved room, or what another tab has done in it."""
        self._unread.pop(name, None)
        if name in self._boxes:
            self._boxes[name].check_save()
        elif room := self._slot_of(name).load():
            if room.has_ended and name not in self._listed_before:
                room.see_end()
            self._add(room)
        self._tidy_soon()

    def forget_unsaved(self) -> None:
        """Once every save has been restored, the rest of the list leads nowhere."""
        self._unread = {}
        self._tidy_soon()

    def connect(self) -> None:
        self._is_connected = True
        self._tidy()

    def open(self, room: Room) -> Mailbox:
        box = self._boxes.get(room.invitation.name)
        if box is None or box.room is not room:
            box = self._add(room)
        box.is_open, room.touched = True, self._now()
        self._tidy()
        return box

    def close(self, box: Mailbox) -> None:
        box.is_open = False
        box.flush()
        self._tidy()

    def take_finished(self) -> list[Room]:
        """Those whose matches have yet to go in the history. Each is given once."""
        boxes = [box for box in self._boxes.values() if box.room.pen and box.room.match.is_over]
        boxes = [box for box in boxes if box.room.filed < box.room.number]
        for box in boxes:
            box.act(lambda room: room.note_filed())
        return [box.room for box in boxes]

    def flush(self) -> None:
        for box in list(self._boxes.values()):
            box.flush()

    def wake(self) -> None:
        for box in list(self._boxes.values()):
            box.check_save()
        if self._is_connected:
            self.courier.listen(afresh=True)
            self.courier.review()

    def _add(self, room: Room) -> Mailbox:
        name = room.invitation.name
        if name in self._boxes:
            self._boxes[name].close()
        box = self._boxes[name] = Mailbox(
            room, self._slot_of(name), self.courier, self._crypto, self._clock, self._now
        )
        box.watchers.append(self._tidy_soon)
        return box

    def _tidy_soon(self) -> None:
        self._timers.set("tidy", 0, self._tidy)

    def _tidy(self) -> None:
        for name, box in list(self._boxes.items()):
            if not box.is_open and self._is_done(box):
                box.save.clear()
                self._boxes.pop(name).close()
        entries = [(room.invitation.name, friend_in(room)) for room in self.matches]
        entries += sorted(self._unread.items())
        listed = self._listing.load()
        if entries != (listed.entries if listed else []):
            self._listing.save(RoomList(entries))
        if self._is_connected:
            boxes = sorted(self._boxes.values(), key=_urgency)
            self.courier.serve(boxes[: MAX_MATCHES + 10])
        for watcher in self.watchers:
            watcher()

    def _is_done(self, box: Mailbox) -> bool:
        """Whether its key can go. A match that could still go on is never done."""
        room = box.room
        age = self._now() - room.touched
        has_looked = box.is_connected and box.has_heard_all
        if not _is_ours(room):
            return True
        if room.pen in room.gone:
            was_told = room.is_delivered if room.is_seated else room.is_sent
            return was_told or room.has_moved or len(room.gone) > 1 or age > PATIENCE_SECONDS
        if not (room.is_seated or room.is_stopped or (room.is_host and room.guest)):
            # A claim that has expired from the relays comes back when its maker does.
            return age > PATIENCE_SECONDS and has_looked
        if room.guest is None:
            return age > LIFETIME_SECONDS
        if room.has_moved and age > PATIENCE_SECONDS:
            return True
        if not room.is_end_seen or age <= AFTERMATH_SECONDS:
            return False
        if room.is_stopped or age > PATIENCE_SECONDS:
            return True
        is_settled = room.has_moved or (room.is_delivered and room.receipted >= room.heard)
        return room.has_ended and is_settled and has_looked


def friend_in(room: Room) -> str:
    return room.names[other(room.pen or room.guest_pen)]


def _is_ours(room: Room) -> bool:
    """Whether the player has a seat there, or may yet be given one."""
    return room.pen is not None or bool(room.claimed and not (room.is_seated or room.gone))


def _is_listed(room: Room, now: int) -> bool:
    if not (room.guest and room.pen) and now > room.touched + LIFETIME_SECONDS:
        return False
    is_over = room.pen in room.gone or (room.has_ended and room.is_end_seen)
    owes_word = not (room.is_sent or room.has_moved or room.is_forked) and room.gone <= {room.pen}
    return _is_ours(room) and (not is_over or bool(owes_word and room.guest))


def _urgency(box: Mailbox) -> tuple[bool, bool, bool, int]:
    return not box.is_open, box.room.is_sent, box.room.has_ended, -box.room.touched
