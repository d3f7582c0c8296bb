"""How this device likes its games. Unlike terms, these can change during a match."""

from __future__ import annotations

from typing import Final

from base.checks import clean_name, fields_of, list_of, one_of
from base.ports import Json
from bots.levels import LEVEL_NAMES

VERSION = 2
SPEEDS = ("0.5", "1", "2", "4")
GUESTS = ("first_name", "second_name", "third_name", "fourth_name")
# A seat has a person's folder, or whoever is playing, or else a guest.
ME = "me"
_LEVELS = ("",) + LEVEL_NAMES


class Preferences:
    """A field that is not stored has its default, so a new one needs no migration."""

    def __init__(self, stored: Json | None = None) -> None:
        fields = self._fields = dict(stored or {})

        def switch(name: str, usual: bool = False) -> bool:
            return one_of(fields.get(name, usual), name, (True, False))

        self.sound: Final = switch("sound", True)
        self.reads_aloud: Final = switch("reads_aloud")
        self.flat: Final = switch("flat")
        self.take_back: Final = switch("take_back")
        self.backup_offered: Final = switch("backup_offered")
        self.guests: Final = [clean_name(fields.get(name, "")) for name in GUESTS]
        seated = list_of(fields.get("seated", [ME]), "seated", len(GUESTS))
        self.seated: Final = ([str(one) for one in seated] + [""] * len(GUESTS))[: len(GUESTS)]
        # The first person goes by it until there is a list of people.
        self.released_name: Final = clean_name(fields.get("name", ""))
        # For the bots that are watched: their speed, any levels picked, and whether they paused.
        self.speed: Final = one_of(fields.get("speed", "1"), "speed", SPEEDS)
        self.watched_red: Final = one_of(fields.get("watched_red", ""), "a level", _LEVELS)
        self.watched_blue: Final = one_of(fields.get("watched_blue", ""), "a level", _LEVELS)
        self.watch_paused: Final = switch("watch_paused")

    @classmethod
    def decode(cls, data: object) -> Preferences:
        return cls(fields_of(data, VERSION))

    def encode(self) -> Json:
        has_classes = "class-" in self.watched_red + self.watched_blue
        return dict(self._fields, version=VERSION if has_classes else 1)

    def but(self, **changes: object) -> Preferences:
        return Preferences(dict(self._fields, **changes))
