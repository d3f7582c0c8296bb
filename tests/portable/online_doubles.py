"""Relays that can lose, repeat and delay what they carry, and players who use them."""

import binascii
import hashlib
import json

from base.checks import DamagedError
from bots.dice import Dice
from doubles import FakeClock, FakeStore
from online.events import template
from online.invitation import Invitation
from online.links import Link
from online.room import Room
from online.room_manager import RoomManager
from online.room_sync import RUN_MS
from play.online_match import OnlineMatch
from rules.board import board_of
from rules.terms import FRIEND, Terms, facing
from saves.rooms import RoomList
from saves.slot import Slot

START = 1_800_000_000
SOON = 200


def digest(text):
    return hashlib.sha256(text.encode()).digest().hex()


class FakeCrypto:
    """Has the shape of the real thing, and none of its secrecy."""

    def public_key(self, secret_key):
        return digest(secret_key)

    def sign(self, event, secret_key):
        signed = dict(event, pubkey=self.public_key(secret_key))
        signed["id"] = self._id(signed)
        return dict(signed, sig=digest(signed["id"]) * 2)

    def verify(self, event):
        return event["id"] == self._id(event) and event["sig"] == digest(event["id"]) * 2

    def encrypt(self, data, key):
        return binascii.b2a_base64((key[:8] + json.dumps(data)).encode()).decode().strip()

    def decrypt(self, payload, key):
        text = binascii.a2b_base64(payload.encode()).decode()
        if not text.startswith(key[:8]):
            raise DamagedError("another key")
        return json.loads(text[8:])

    def _id(self, event):
        fields = [event[name] for name in ("pubkey", "created_at", "kind", "tags", "content")]
        return digest(json.dumps([0] + fields, separators=(",", ":")))


class Network:
    """`faults` is the percentage of messages lost, and of those repeated."""

    def __init__(self, relays=3, seed=0, faults=0, longest_delay=20):
        self.clock = FakeClock()
        self.dice = Dice(seed)
        self.faults = faults
        self.longest_delay = longest_delay
        self.relays = [FakeRelay(self) for _ in range(relays)]

    def carry(self, action):
        if not self.dice.chance(self.faults):
            for _ in range(2 if self.dice.chance(self.faults) else 1):
                self.clock.after(1 + self.dice.below(self.longest_delay), action)


class FakeRelay:
    def __init__(self, network):
        self.network = network
        self.events = {}
        self.wires = []
        self.writes = 0
        self.is_dead = self.is_stale = False
        self.refusal = None
        # Refuses a write that comes sooner than this after the same writer's last try.
        self.gap = 0
        self.delay = 0
        self.minds_the_time = True
        self._tries = {}

    def store(self, event, wire=None):
        self.writes += 1
        address = (event["pubkey"], event["tags"][0][1])
        held = self.events.get(address)
        now, last = self.network.clock.now, self._tries.get(event["pubkey"])
        self._tries[event["pubkey"]] = now
        if last is not None and now - last < self.gap:
            wire.tell("refused", "rate-limited: slow down")
        elif self.refusal:
            wire.tell("refused", self.refusal)
        elif self.minds_the_time and event["created_at"] > START + now // 1000 + 900:
            wire.tell("refused", "invalid: created_at too late")
        elif not self.is_stale and not (held and held["created_at"] >= event["created_at"]):
            self.events[address] = event
            for listening in self.wires:
                listening.offer(event)

    def carry(self, action):
        self.network.clock.after(self.delay, lambda: self.network.carry(action))


class FakeWire:
    def __init__(self, relay, listener):
        self.relay, self.listener, self.filters = relay, listener, None
        relay.wires.append(self)

    def listen(self, filters):
        asked = self.filters = list(filters)
        if self.relay.is_dead:
            self.tell("lost")
        else:
            self.relay.carry(lambda: self._answer(asked))

    def write(self, event):
        if not self.relay.is_dead:
            self.relay.carry(lambda: self.relay.store(event, self))

    def drop(self):
        self.filters = None

    def offer(self, event):
        if self._wants(event):
            self.tell("heard", event)

    def tell(self, what, *details):
        self.relay.carry(lambda: self.filters and getattr(self.listener, what)(*details))

    def _wants(self, event):
        author, tag = event["pubkey"], event["tags"][0][1]
        return any(
            tag in one["#d"] and author in one.get("authors", [author])
            for one in self.filters or ()
        )

    def _answer(self, asked):
        network = self.relay.network
        events = [event for _, event in sorted(self.relay.events.items())]
        while events and self.filters is asked:
            event = events.pop(network.dice.below(len(events)))
            if self._wants(event) and not network.dice.chance(network.faults):
                self.listener.heard(event)
        if self.filters is asked:
            self.listener.caught_up()


def invitation(games=1, host_pen="red", loser_opens=False, secret=0, board=None):
    terms = Terms(board or board_of(3), facing(host_pen, FRIEND), games, loser_opens)
    return Invitation.make(bytes([secret] * 16), digest(digest("host")), terms)


class Page:
    """A clock whose timers die with their tab."""

    def __init__(self, clock):
        self.clock, self.is_alive = clock, True

    def after(self, milliseconds, action):
        return self.clock.after(milliseconds, lambda: self.is_alive and action())


class Person:
    """One browser, with the app open at that invitation."""

    def __init__(self, network, name, invited_to, skew=0):
        self.network, self.name, self.skew = network, name, skew
        self.store = FakeStore()
        self.crypto = FakeCrypto()
        self.match = None
        self.room_name = invited_to.name
        self.start_app()
        self.enter(Room(invited_to, digest(name), digest(digest(name))))

    def start_app(self):
        slots, self.page, self.wires = {}, Page(self.network.clock), []

        def slot(key, decode):
            return slots.setdefault(key, Slot(self.store, key, decode, lambda _: None))

        self.manager = RoomManager(
            lambda name: slot("room:" + name, Room.decode),
            slot("rooms", RoomList.decode),
            self.crypto,
            [self._connector(relay) for relay in self.network.relays],
            self.page,
            self.now,
        )
        for key in self.store.keys("room:"):
            self.manager.restore(key[5:])
        self.manager.connect()

    def enter(self, room=None):
        room = room or self.manager.saved_room(self.room_name)
        self.match = OnlineMatch(self.manager, room, self.page)
        self.sync = self.match.sync
        self.sync.act(lambda room: room.give_name(self.name))
        self.match.open()

    def open(self):
        """The page is opened again, on whatever was saved."""
        self.start_app()
        room = self.room
        self.enter(
            self.manager.saved_room(self.room_name)
            or Room(room.invitation, room.secret_key, room.me)
        )

    def back(self):
        if self.room.is_stopped or self.room.match.is_over:
            self.sync.act(Room.see_end)
        self.match.close()
        self.match = None

    def kill(self):
        """The tab dies, with no chance to send anything."""
        self.page.is_alive, self.match = False, None
        for wire in self.wires:
            wire.drop()
            wire.relay.wires.remove(wire)
        self.wires = []

    def now(self):
        return START + self.skew + int(self.network.clock.now // 1000)

    def join(self):
        self.sync.act(lambda room: room.claim(self.name, self.now(), not self.sync.is_connected))

    def link(self, secret_key=None):
        self.sync.act(Room.seat_guest)
        event = self.sync.sealed(self.now())
        return Link.read(Link(self.room.invitation, self.now(), event, secret_key).route.value)

    def move_seat(self):
        """Returns the other browser."""
        self.sync.act(Room.share_seat)
        link = self.link(self.room.secret_key)
        other = Person(self.network, self.name, link.invitation, self.skew)
        other.sync.take(link.event)
        other.take_seat()
        return other

    def take_seat(self):
        self.sync.act(lambda room: room.take_seat(self.now()))

    def draw(self, *lines):
        table = self.match.table
        for line in lines:
            assert table.propose(table.pen_in_hand, line, table.revision)

    @property
    def room(self):
        return self.sync.room

    def _connector(self, relay):
        def connect(listener):
            self.wires.append(FakeWire(relay, listener))
            return self.wires[-1]

        return connect


def seated(network=None, **terms):
    network = network or Network()
    host, guest = (Person(network, name, invitation(**terms)) for name in ("host", "guest"))
    guest.join()
    network.clock.run(12_000)
    return network, host, guest


def play(network, people, lines):
    for line in lines:
        next(person for person in people if person.match.table.pen_in_hand).draw(line)
        network.clock.run(RUN_MS + SOON)


def writes(network):
    return [relay.writes for relay in network.relays]


def event_from(person, key=None, **changes):
    """An event that is properly encrypted and signed, whatever it says."""
    room = person.room
    fields = dict(room.snapshot().encode(), seq=room.seq + 1, **changes)
    content = person.crypto.encrypt(fields, room.invitation.key)
    return person.crypto.sign(template(room.invitation.tag, content, START), key or room.secret_key)
