"""Relays that can lose, repeat and delay what they carry, and players who use them."""

import binascii
import hashlib
import json

from base.formats import DamagedError
from bots.dice import Dice
from doubles import FakeClock, FakeStore
from online.invitation import Invitation
from online.room import Room
from play.distant import DistantMatch
from play.slot import Slot
from rules.board import board_of
from rules.match import Match

START = 1_800_000_000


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
        self._tries = {}

    def store(self, event, wire=None):
        self.writes += 1
        held = self.events.get(event["pubkey"])
        now, last = self.network.clock.now, self._tries.get(event["pubkey"])
        self._tries[event["pubkey"]] = now
        if last is not None and now - last < self.gap:
            wire.tell("refused", "rate-limited: slow down")
        elif self.refusal:
            wire.tell("refused", self.refusal)
        elif not self.is_stale and not (held and held["created_at"] >= event["created_at"]):
            self.events[event["pubkey"]] = event
            for listening in self.wires:
                listening.offer(event)


class FakeWire:
    def __init__(self, relay, listener):
        self.relay, self.listener, self.query = relay, listener, None
        relay.wires.append(self)

    def listen(self, query):
        self.query = query
        if self.relay.is_dead:
            self.tell("lost")
        else:
            self.relay.network.carry(self._answer)

    def write(self, event):
        if not self.relay.is_dead:
            self.relay.network.carry(lambda: self.relay.store(event, self))

    def drop(self):
        self.query = None

    def offer(self, event):
        if self._wants(event):
            self.tell("heard", event)

    def tell(self, what, *details):
        self.relay.network.carry(lambda: self.query and getattr(self.listener, what)(*details))

    def _wants(self, event):
        return self.query and event["pubkey"] in self.query.get("authors", [event["pubkey"]])

    def _answer(self):
        for event in list(self.relay.events.values()):
            if self._wants(event) and not self.relay.network.dice.chance(self.relay.network.faults):
                self.listener.heard(event)
        if self.query:
            self.listener.caught_up()


def invitation(games=1, host_pen="red", loser_opens=False):
    match = Match.start(board_of(3), games, loser_opens)
    return Invitation.make(bytes(range(16)), digest(digest("host")), match, host_pen)


class Person:
    def __init__(self, network, name, invited_to, skew=0):
        self.network, self.name, self.skew = network, name, skew
        self.store = FakeStore()
        self.crypto = FakeCrypto()
        self.match = None
        room = Room(invited_to, digest(name), digest(digest(name)))
        if room.is_host:
            room.sit(name)
        self.open(room)

    def open(self, room=None):
        """Without a room, the page is opened again on whatever was saved."""
        slot = Slot(self.store, "room", Room.decode, lambda _: None)
        connects = [self._connector(relay) for relay in self.network.relays]
        self.match = DistantMatch(
            room or slot.load(), slot, self.crypto, connects, self.network.clock, self.now
        )
        self.match.open()

    def kill(self):
        """The tab dies, with no chance to send anything."""
        self.match.flush = lambda: None
        self.match.close()
        self.match = None

    def now(self):
        return START + self.skew + int(self.network.clock.now // 1000)

    def join(self):
        self.match.act(lambda room: room.sit(self.name))

    def draw(self, *lines):
        table = self.match.table
        for line in lines:
            assert table.propose(table.pen_in_hand, line, table.revision)

    @property
    def room(self):
        return self.match.room

    def _connector(self, relay):
        return lambda listener: FakeWire(relay, listener)
