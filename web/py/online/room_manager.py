"""Every online match on this device, whichever screen is showing: its sync, and when it can go."""

from __future__ import annotations

from collections.abc import Callable

from base.ports import Clock, Crypto
from base.signal import Signal
from base.timers import Timers
from online.events import LIFETIME_SECONDS
from online.relay_pool import Connect, RelayPool
from online.room import Room
from online.room_sync import RoomSync
from rules.game import other
from saves.rooms import RoomList
from saves.slot import Slot

# A relay's filter holds only so many.
MAX_MATCHES = 50
# How long an ending or an invitation waits for a friend who never comes back for it.
PATIENCE_SECONDS = 30 * 24 * 3600
# The seat in a match that has ended is kept, for a review, its link or a rematch.
AFTERMATH_SECONDS = 7 * 24 * 3600


class RoomManager:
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
        self.changed = Signal()
        self.pool = RelayPool(connects, clock, now)
        self._slot_of = slot_of
        self._listing = listing
        self._crypto = crypto
        self._clock = clock
        self._now = now
        self._timers = Timers(clock)
        self._syncs: dict[str, RoomSync] = {}
        self._is_connected = False
        saved = listing.load()
        # The list must keep its place for each match that has yet to be restored.
        self._unread = dict(saved.entries if saved else ())
        self._listed_before = set(self._unread)

    @property
    def matches(self) -> list[Room]:
        """Those worth a place in the player's list, the latest first."""
        rooms = [sync.room for sync in self._syncs.values() if _is_listed(sync.room, self._now())]
        return sorted(rooms, key=lambda room: (-room.touched, room.invitation.name))

    @property
    def is_full(self) -> bool:
        return len(self.matches) >= MAX_MATCHES

    def saved_room(self, name: str) -> Room | None:
        self.restore(name)
        return self._syncs[name].room if name in self._syncs else None

    def restore(self, name: str) -> None:
        """Takes up a saved room, or what another tab has done in it."""
        self._unread.pop(name, None)
        if name in self._syncs:
            self._syncs[name].check_save()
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

    def open(self, room: Room) -> RoomSync:
        sync = self._syncs.get(room.invitation.name)
        if sync is None or sync.room is not room:
            sync = self._add(room)
        sync.is_open, room.touched = True, self._now()
        self._tidy()
        return sync

    def close(self, sync: RoomSync) -> None:
        sync.is_open = False
        sync.flush()
        self._tidy()

    def take_finished(self) -> list[Room]:
        """Those whose matches have yet to go in the history. Each is given once."""
        syncs = [sync for sync in self._syncs.values() if sync.room.pen and sync.room.match.is_over]
        syncs = [sync for sync in syncs if sync.room.filed < sync.room.number]
        for sync in syncs:
            sync.act(lambda room: room.note_filed())
        return [sync.room for sync in syncs]

    def flush(self) -> None:
        for sync in list(self._syncs.values()):
            sync.flush()

    def wake(self) -> None:
        for sync in list(self._syncs.values()):
            sync.check_save()
        if self._is_connected:
            self.pool.listen(afresh=True)
            self.pool.review()

    def _add(self, room: Room) -> RoomSync:
        name = room.invitation.name
        if name in self._syncs:
            self._syncs[name].close()
        sync = self._syncs[name] = RoomSync(
            room, self._slot_of(name), self.pool, self._crypto, self._clock, self._now
        )
        sync.changed.connect(self._tidy_soon)
        return sync

    def _tidy_soon(self) -> None:
        self._timers.set("tidy", 0, self._tidy)

    def _tidy(self) -> None:
        for name, sync in list(self._syncs.items()):
            if not sync.is_open and self._is_done(sync):
                sync.save.clear()
                self._syncs.pop(name).close()
        entries = [(room.invitation.name, friend_in(room)) for room in self.matches]
        entries += sorted(self._unread.items())
        listed = self._listing.load()
        if entries != (listed.entries if listed else []):
            self._listing.save(RoomList(entries))
        if self._is_connected:
            syncs = sorted(self._syncs.values(), key=_urgency)
            self.pool.serve(syncs[: MAX_MATCHES + 10])
        self.changed.emit()

    def _is_done(self, sync: RoomSync) -> bool:
        """Whether its key can go. A match that could still go on is never done."""
        room = sync.room
        age = self._now() - room.touched
        has_looked = sync.is_connected and sync.has_heard_all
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


def _urgency(sync: RoomSync) -> tuple[bool, bool, bool, int]:
    return not sync.is_open, sync.room.is_sent, sync.room.has_ended, -sync.room.touched
