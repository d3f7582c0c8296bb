"""What a player has finished, solved, passed and got wrong. Any two can be merged."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from base.checks import DamagedError, fields_of, list_of, whole_number
from base.ports import Json

VERSION = 3
MAX_NAMES = 4000
MAX_NAME_LENGTH = 20
# Of more than these the oldest go, the solved ones first. At their longest they fit in one slot.
MAX_MISTAKES = 200
MAX_MISTAKE_LENGTH = 360
# Days until a mistake first comes back, and until it comes again.
FIRST_WAIT, NEXT_WAIT = 1, 3
MAX_SHOWN = MAX_CLASSES = 100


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
    def name(self) -> str:
        """As a puzzle. A token ends in its check."""
        return self.token[-12:]

    @property
    def text(self) -> str:
        return f"{self.due:05} {'solved' if self.is_solved else 'open'} {self.kind} {self.token}"


class Progress:
    """`classes` were passed in matches that have been deleted since. `shown` has the day on which
    each puzzle's answer was last shown.
    """

    def __init__(
        self,
        lessons: Iterable[str] = (),
        puzzles: Iterable[str] = (),
        mistakes: Iterable[Mistake] = (),
        classes: Iterable[int] = (),
        shown: Iterable[tuple[int, str]] = (),
    ) -> None:
        self.classes: Final = set(classes)
        self.shown: Final = sorted(set(shown))[-MAX_SHOWN:]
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
        classes = list_of(fields.get("classes", []), "classes", MAX_CLASSES)
        shown = [text.partition(" ") for text in _names(dict({"shown": []}, **fields), "shown")]
        return cls(
            _names(fields, "lessons"),
            _names(fields, "puzzles"),
            map(Mistake.read, mistakes),
            [whole_number(number, "a class") for number in classes],
            [(int(day), name) for day, _, name in shown],
        )

    def encode(self) -> Json:
        fields = {"version": 1, "lessons": sorted(self.lessons), "puzzles": sorted(self.puzzles)}
        if self.mistakes:
            fields.update(version=2, mistakes=[one.text for one in self.mistakes])
        if self.classes or self.shown:
            shown = [f"{day} {name}" for day, name in self.shown]
            fields.update(version=VERSION, classes=sorted(self.classes), shown=shown)
        return fields

    def was_shown(self, name: str, today: int) -> bool:
        """Whether its answer is too fresh for the puzzle to count."""
        return any(one == name and today < day + NEXT_WAIT for day, one in self.shown)

    def mistake(self, token: str) -> Mistake | None:
        return next((one for one in self.mistakes if one.token == token), None)

    def merged(self, other: Progress) -> Progress:
        return Progress(
            self.lessons | other.lessons,
            self.puzzles | other.puzzles,
            self.mistakes + other.mistakes,
            self.classes | other.classes,
            self.shown + other.shown,
        )


def _names(fields: Json, kind: str) -> list[str]:
    names = list_of(fields.get(kind), kind, MAX_NAMES)
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise DamagedError(f"{kind} is not a list of short names")
    return [str(name) for name in names]
