"""A snapshot as a Nostr event: encrypted, signed, and replacing its author's last in the room."""

import hashlib
import json

from base.checks import DamagedError
from base.encodings import from_base64, to_base64
from base.ports import Crypto, Json
from online.invitation import Invitation
from online.room import MAX_CLAIMS, Room
from online.snapshot import Snapshot

# Addressable: a relay keeps the latest for each author and tag. Not 30078, which relays are told
# to serve only to its author.
KIND = 34646
LIFETIME_SECONDS = 7 * 24 * 3600
# In characters. The largest that Kotha writes has about 3,500.
MAX_CONTENT = 4096


def template(tag: str, content: str, created_at: int) -> Json:
    tags = [["d", tag], ["expiration", str(created_at + LIFETIME_SECONDS)]]
    return {"kind": KIND, "created_at": created_at, "tags": tags, "content": content}


def filters_for(rooms: list[Room]) -> list[Json]:
    """At most two, however many rooms there are: relays allow few."""
    filters: list[Json] = []
    if free := sorted(room.invitation.tag for room in rooms if not room.authors):
        filters.append({"kinds": [KIND], "#d": free, "limit": MAX_CLAIMS * len(free)})
    if full := sorted(room.invitation.tag for room in rooms if room.authors):
        authors = sorted(author for room in rooms for author in room.authors or ())
        filters.append({"kinds": [KIND], "#d": full, "authors": authors})
    return filters


def tag_value(event: Json, name: str) -> str:
    """Of an event from anywhere, which may be of any shape."""
    tags = event.get("tags")
    for tag in tags if isinstance(tags, list) else ():
        if isinstance(tag, list) and len(tag) > 1 and tag[0] == name:
            return str(tag[1])
    return ""


def has_expired(event: Json, now: int) -> bool:
    """NIP-40 lets a relay go on serving an event after its time."""
    expiration = tag_value(event, "expiration")[:20]
    return expiration.isdigit() and int(expiration) <= now


def seal(room: Room, crypto: Crypto, created_at: int) -> Json:
    content = crypto.encrypt(room.snapshot().encode(), room.invitation.key)
    return crypto.sign(template(room.invitation.tag, content, created_at), room.secret_key)


def unseal(event: Json, invitation: Invitation, crypto: Crypto) -> Snapshot:
    """The snapshot in an event from anywhere, or a ValueError. NIP-44 has it verified first."""
    content = event.get("content")
    if not isinstance(content, str) or len(content) > MAX_CONTENT:
        raise DamagedError(f"an event holds at most {MAX_CONTENT} characters")
    if not crypto.verify(event):
        raise DamagedError("the event's signature is wrong")
    return Snapshot(crypto.decrypt(content, invitation.key))


def event_bytes(event: Json) -> bytes:
    """The parts of an event that cannot be worked out again, for a link."""
    signature = bytes.fromhex(event["pubkey"] + event["sig"])
    created_at: int = event["created_at"]
    return signature + created_at.to_bytes(5, "big") + from_base64(event["content"])


def event_in(data: bytes, invitation: Invitation) -> Json:
    content = to_base64(data[101:])
    event = template(invitation.tag, content, int.from_bytes(data[96:101], "big"))
    event.update(pubkey=data[:32].hex(), sig=data[32:96].hex())
    signed = [0] + [event[name] for name in ("pubkey", "created_at", "kind", "tags", "content")]
    event["id"] = hashlib.sha256(json.dumps(signed, separators=(",", ":")).encode()).digest().hex()
    return event
