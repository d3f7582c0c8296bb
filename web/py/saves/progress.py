"""The lessons finished and the puzzles solved. It only grows, so two of them merge by union."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError, fields_of, list_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Final

    from base.ports import Json

VERSION = 1
MAX_NAMES = 4000
MAX_NAME_LENGTH = 20


class Progress:
    def __init__(self, lessons: Iterable[str] = (), puzzles: Iterable[str] = ()) -> None:
        self.lessons: Final = set(lessons)
        self.puzzles: Final = set(puzzles)

    @classmethod
    def decode(cls, data: object) -> Progress:
        fields = fields_of(data, VERSION)
        return cls(_names(fields, "lessons"), _names(fields, "puzzles"))

    def encode(self) -> Json:
        return {
            "version": VERSION,
            "lessons": sorted(self.lessons),
            "puzzles": sorted(self.puzzles),
        }

    def merged(self, other: Progress) -> Progress:
        return Progress(self.lessons | other.lessons, self.puzzles | other.puzzles)


def _names(fields: Json, kind: str) -> list[str]:
    names = list_of(fields.get(kind), kind, MAX_NAMES)
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise DamagedError(f"{kind} is not a list of short names")
    return [str(name) for name in names]
