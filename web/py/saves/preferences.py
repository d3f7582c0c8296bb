"""How this device likes its games. Unlike settings, these can change during a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import clean_name, fields_of, one_of
from formats.settings import LEVEL_NAMES

if TYPE_CHECKING:
    from typing import Final

    from base.ports import Json

VERSION = 1
SPEEDS = ("0.5", "1", "2", "4")
_LEVELS = ("",) + LEVEL_NAMES
_DEFAULTS: Json = {
    "sound": True,
    "flat": False,
    "speed": "1",
    "name": "",
    "second_name": "",
    "lessons_offered": False,
    # The levels last picked for the bots that are watched, if any, and whether they were paused.
    "watched_red": "",
    "watched_blue": "",
    "watch_paused": False,
}


class Preferences:
    """A field that is not stored has its default, so a new one needs no migration."""

    def __init__(self, stored: Json | None = None) -> None:
        fields = dict(_DEFAULTS, **(stored or {}))
        self._fields: Final = fields
        self.sound: Final = one_of(fields["sound"], "sound", (True, False))
        self.flat: Final = one_of(fields["flat"], "flat", (True, False))
        self.speed: Final = one_of(fields["speed"], "speed", SPEEDS)
        self.name: Final = clean_name(fields["name"])
        self.second_name: Final = clean_name(fields["second_name"])
        self.lessons_offered: Final = one_of(
            fields["lessons_offered"], "lessons_offered", (True, False)
        )
        self.watched_red: Final = one_of(fields["watched_red"], "a level", _LEVELS)
        self.watched_blue: Final = one_of(fields["watched_blue"], "a level", _LEVELS)
        self.watch_paused: Final = one_of(fields["watch_paused"], "watch_paused", (True, False))

    @classmethod
    def decode(cls, data: object) -> Preferences:
        return cls(fields_of(data, VERSION))

    def encode(self) -> Json:
        return dict(self._fields, name=self.name, second_name=self.second_name, version=VERSION)

    def but(self, **changes: object) -> Preferences:
        return Preferences(dict(self._fields, **changes))
