"""The lessons finished, the puzzles solved and the player's own mistakes. Any two can be merged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError, fields_of, list_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Final

    from base.ports import Json

VERSION = 2
MAX_NAMES = 4000
MAX_NAME_LENGTH = 20
# Of more than these the oldest go, the solved ones first. At their longest they fit in one slot.
MAX_MISTAKES = 200
MAX_MISTAKE_LENGTH = 360
# Days until a mistake first comes back, and until it comes again.
FIRST_WAIT, NEXT_WAIT = 1, 3


class Mistake:
    """`token` is of the game up to and with the line. It is `due` on that day since 1970."""

    def __init__(self, token: str, kind: str, due: int, is_solved: bool = False) -> None:
        self.token: Final = token
        self.kind: Final = kind
        self.due: Final = due
        self.is_solved: Final = is_solved

    @classmethod
    def read(cls, text: object) -> Mistake:
        fields = text.split() if isinstance(text, str) and len(text) <= MAX_MISTAKE_LENGTH else []
        if len(fields) != 4 or fields[0].strip("0123456789") or fields[1] not in ("open", "solved"):
            raise DamagedError("a mistake does not have its fields")
        return cls(fields[3], fields[2], int(fields[0]), fields[1] == "solved")

    @property
    def text(self) -> str:
        return f"{self.due:05} {'solved' if self.is_solved else 'open'} {self.kind} {self.token}"


class Progress:
    def __init__(
        self,
        lessons: Iterable[str] = (),
        puzzles: Iterable[str] = (),
        mistakes: Iterable[Mistake] = (),
    ) -> None:
        self.lessons: Final = set(lessons)
        self.puzzles: Final = set(puzzles)
        # Of two accounts of one mistake, a solved one stands, or else the later.
        ranked = sorted(mistakes, key=lambda one: (one.is_solved, one.text))
        latest = {one.token: one for one in ranked if len(one.text) <= MAX_MISTAKE_LENGTH}.values()
        kept = sorted(latest, key=lambda one: (not one.is_solved, one.text))[-MAX_MISTAKES:]
        self.mistakes: Final = sorted(kept, key=lambda one: one.text)

    @classmethod
    def decode(cls, data: object) -> Progress:
        fields = fields_of(data, VERSION)
        mistakes = list_of(fields.get("mistakes", []), "mistakes", MAX_MISTAKES)
        return cls(
            _names(fields, "lessons"), _names(fields, "puzzles"), map(Mistake.read, mistakes)
        )

    def encode(self) -> Json:
        fields = {"version": 1, "lessons": sorted(self.lessons), "puzzles": sorted(self.puzzles)}
        mistakes = [one.text for one in self.mistakes]
        return dict(fields, version=VERSION, mistakes=mistakes) if mistakes else fields

    def mistake(self, token: str) -> Mistake | None:
        return next((one for one in self.mistakes if one.token == token), None)

    def merged(self, other: Progress) -> Progress:
        return Progress(
            self.lessons | other.lessons,
            self.puzzles | other.puzzles,
            self.mistakes + other.mistakes,
        )


def _names(fields: Json, kind: str) -> list[str]:
    names = list_of(fields.get(kind), kind, MAX_NAMES)
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise DamagedError(f"{kind} is not a list of short names")
    return [str(name) for name in names]
