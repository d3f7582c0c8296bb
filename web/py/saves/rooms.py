"""The online matches that Resume can lead to. Each is saved under its own key."""

from __future__ import annotations

from base.checks import clean_name, fields_of, hex_text, list_of
from base.ports import Json

VERSION = 1
KEY_PREFIX = "room:"
MAX_ROOMS = 1000


class RoomList:
    def __init__(self, entries: list[tuple[str, str]]) -> None:
        """Each entry is a room's name and the friend's, the most recent first."""
        self.entries = entries

    @classmethod
    def decode(cls, data: object) -> RoomList:
        listed = list_of(fields_of(data, VERSION).get("rooms"), "rooms", MAX_ROOMS)
        entries = [fields_of(entry) for entry in listed]
        return cls(
            [(hex_text(e.get("room"), "room", 6), clean_name(e.get("friend"))) for e in entries]
        )

    def encode(self) -> Json:
        rooms = [{"room": room, "friend": friend} for room, friend in self.entries]
        return {"version": VERSION, "rooms": rooms}
