"""What a player has finished, solved, passed and got wrong. Any two can be merged."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from base.checks import DamagedError, fields_of, list_of, whole_number
from base.ports import Json
from formats.routes import Route
from rules.game import PENS
from saves.slot import Saves, Stored

VERSION = 5
MAX_NAMES = 4000
# A name may have a time before it, and a result after.
MAX_NAME_LENGTH = 40
# Of more than these the oldest go, the solved ones first. At their longest they fit in one slot.
MAX_OWN_PUZZLES = 200
MAX_WHOLE_GAMES = 40
MAX_OWN_PUZZLE_LENGTH = 360
# Days until a puzzle of the player's own first comes up, and until it comes again.
FIRST_WAIT, NEXT_WAIT = 1, 3
MAX_SHOWN = MAX_CLASSES = MAX_TRIES = 100
MAX_DAYS, MOST_TRIES = 1500, 99
_STATES = ("open", "solved")


class OwnPuzzle:
    """From a game against that `level`, if against a bot. It is `due` on that day since 1970.

    `token` is of the game up to and with the line to better, and `kind` says what was wrong with
    it. Until the coach has chosen that line, they are the whole game and the player's pen.
    """

    def __init__(
        self, token: str, kind: str, due: int, is_solved: bool = False, level: str = ""
    ) -> None:
        self.token: Final = token
        self.kind: Final = kind
        self.due: Final = due
        self.is_solved: Final = is_solved
        self.level: Final = level

    @classmethod
    def read(cls, text: object) -> OwnPuzzle:
        fields = (
            text.split() if isinstance(text, str) and len(text) <= MAX_OWN_PUZZLE_LENGTH else []
        )
        if len(fields) not in (4, 5) or fields[0].strip("0123456789") or fields[1] not in _STATES:
            raise DamagedError("a puzzle from a game does not have its fields")
        return cls(fields[3], fields[2], int(fields[0]), fields[1] == "solved", "".join(fields[4:]))

    @property
    def name(self) -> str:
        """A token ends in its check."""
        return self.token[-12:]

    @property
    def is_chosen(self) -> bool:
        return self.kind not in PENS

    @property
    def route(self) -> Route:
        if self.is_chosen:
            return Route("mistake", self.token, level=self.level or None)
        return Route("story", self.token, you=self.kind, level=self.level or None, puzzle=True)

    @property
    def text(self) -> str:
        state = _STATES[self.is_solved]
        return f"{self.due:05} {state} {self.kind} {self.token} {self.level}".rstrip()

    def but(self, due: int, is_solved: bool) -> OwnPuzzle:
        return OwnPuzzle(self.token, self.kind, due, is_solved, self.level)


class Progress:
    """`classes` were passed in matches that have been deleted since. `shown` has the day on which
    each puzzle's answer was last shown, and `tries` the second at which each of the latest puzzles
    was tried, with whether it was solved at once. `days` has the tries that each day's puzzle took,
    or 0 if its answer was shown. `best_run` is the most puzzles solved in three minutes.
    """

    def __init__(
        self,
        lessons: Iterable[str] = (),
        puzzles: Iterable[str] = (),
        own_puzzles: Iterable[OwnPuzzle] = (),
        classes: Iterable[int] = (),
        shown: Iterable[tuple[int, str]] = (),
        tries: Iterable[tuple[int, str, bool]] = (),
        days: Iterable[tuple[int, int]] = (),
        best_run: int = 0,
    ) -> None:
        # Of two accounts of one day, the worse stands: the other came after it.
        self.days: Final = dict(
            sorted(set(days), key=lambda one: (one[0], not one[1], one[1]))[-MAX_DAYS:]
        )
        self.best_run: Final = best_run
        self.classes: Final = set(classes)
        self.shown: Final = sorted(set(shown))[-MAX_SHOWN:]
        self.tries: Final = sorted(set(tries))[-MAX_TRIES:]
        self.lessons: Final = set(lessons)
        self.puzzles: Final = set(puzzles)
        # Of two accounts of one puzzle, a solved one stands, or else the later.
        ranked = sorted(own_puzzles, key=lambda one: (one.is_solved, one.text))
        by_token = {one.token: one for one in ranked if len(one.text) <= MAX_OWN_PUZZLE_LENGTH}
        latest = list(by_token.values())
        # Whole games come with every result, and must not push the mistakes out.
        games = sorted(one.text for one in latest if not one.is_chosen)[-MAX_WHOLE_GAMES:]
        latest = [one for one in latest if one.is_chosen or one.text in games]
        kept = sorted(latest, key=lambda one: (not one.is_solved, one.text))[-MAX_OWN_PUZZLES:]
        self.own_puzzles: Final = sorted(kept, key=lambda one: one.text)

    @classmethod
    def decode(cls, data: object) -> Progress:
        fields = fields_of(data, VERSION)
        own = list_of(fields.get("mistakes", []), "mistakes", MAX_OWN_PUZZLES)
        classes = list_of(fields.get("classes", []), "classes", MAX_CLASSES)
        fields = dict({"shown": [], "tries": [], "days": []}, **fields)
        shown, tries, days = (
            [text.split() for text in _names(fields, kind)] for kind in ("shown", "tries", "days")
        )
        return cls(
            _names(fields, "lessons"),
            _names(fields, "puzzles"),
            map(OwnPuzzle.read, own),
            [whole_number(number, "a class") for number in classes],
            [(int(day), name) for day, name in shown],
            [(int(second), name, result == "+") for second, name, result in tries],
            [
                (int(day), whole_number(int(count), "the tries", 0, MOST_TRIES))
                for day, count in days
            ],
            whole_number(fields.get("best_run", 0), "the best run"),
        )

    def encode(self) -> Json:
        fields = {"version": 1, "lessons": sorted(self.lessons), "puzzles": sorted(self.puzzles)}
        if self.own_puzzles:
            fields.update(version=2, mistakes=[one.text for one in self.own_puzzles])
        if self.classes or self.shown:
            shown = [f"{day} {name}" for day, name in self.shown]
            fields.update(version=3, classes=sorted(self.classes), shown=shown)
        if self.tries or any(one.level for one in self.own_puzzles):
            tries = [f"{second} {name} {'-+'[is_right]}" for second, name, is_right in self.tries]
            fields.update(version=4, tries=tries)
        if self.days or self.best_run:
            days = [f"{day} {count}" for day, count in sorted(self.days.items())]
            fields.update(version=VERSION, days=days, best_run=self.best_run)
        return fields

    @property
    def fits(self) -> bool:
        return (
            max(len(self.lessons), len(self.puzzles)) <= MAX_NAMES
            and len(self.classes) <= MAX_CLASSES
        )

    def was_shown(self, name: str, today: int) -> bool:
        """Whether its answer is too fresh for the puzzle to count."""
        return any(one == name and today < day + NEXT_WAIT for day, one in self.shown)

    def own_puzzle(self, token: str) -> OwnPuzzle | None:
        return next((one for one in self.own_puzzles if one.token == token), None)

    def merged(self, other: Progress) -> Progress:
        return Progress(
            self.lessons | other.lessons,
            self.puzzles | other.puzzles,
            self.own_puzzles + other.own_puzzles,
            self.classes | other.classes,
            self.shown + other.shown,
            self.tries + other.tries,
            list(self.days.items()) + list(other.days.items()),
            max(self.best_run, other.best_run),
        )


def progress_of(saves: Saves) -> Stored[Progress]:
    return Stored(saves.slot("progress", Progress.decode, Progress.merged), Progress())


def _names(fields: Json, kind: str) -> list[str]:
    names = list_of(fields.get(kind), kind, MAX_NAMES)
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise DamagedError(f"{kind} is not a list of short names")
    return [str(name) for name in names]
