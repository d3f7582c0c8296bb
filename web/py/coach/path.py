"""Where a learner stands on the ladder, and the one thing to do next."""

from collections.abc import Iterable
from typing import Final

from bots.levels import LEVELS, Level, level_named
from coach.kinds import KINDS, Kind
from coach.lessons import LESSONS, Lesson
from formats.rows import result_in
from saves.history import BATCH, History, Reader
from saves.progress import NEXT_WAIT, OwnPuzzle, Progress

RECENT_MATCHES = 3 * BATCH
LOSSES_TO_GO_DOWN = 2


class Standing:
    """A win without help moves the learner past that class, and two losses running move them down.

    `rows` are of the history, the oldest first.
    """

    def __init__(self, rows: Iterable[str], passed: Iterable[int] = ()) -> None:
        self.passed: Final = set(passed)
        # When each match against a bot ended, and the class to play after it.
        self.course: Final[list[tuple[int, int]]] = []
        number, losses = 1, 0
        for ended, name, result, had_help in filter(None, map(result_in, rows)):
            rival = level_named(name).number
            if result == "win" and not had_help:
                number, losses = max(number, min(rival + 1, len(LEVELS))), 0
            elif rival <= number:
                losses = losses + 1 if result == "loss" else 0
            if losses == LOSSES_TO_GO_DOWN:
                number, losses = max(1, number - 1), 0
            self.course.append((ended, number))
        self.suggested: Final = LEVELS[number - 1]


async def standing_in(history: History, progress: Progress) -> Standing:
    reader = Reader(history, newest_first=True)
    rows: list[str] = []
    for _ in range(RECENT_MATCHES // BATCH):
        rows += await reader.next_rows(BATCH)
    return Standing(rows[::-1], await classes_passed(history, progress))


async def classes_passed(history: History, progress: Progress) -> set[int]:
    counts = await history.tally([f"{level.name} pass" for level in LEVELS])
    return {one.number for one in LEVELS if counts[f"{one.name} pass"]} | progress.classes


def next_step(standing: Standing, progress: Progress, today: int) -> OwnPuzzle | Lesson | Level:
    due = [one for one in progress.own_puzzles if one.due <= today and not one.is_solved]
    # Every game gives one, and one a day is enough.
    if due and all(one.due != today + NEXT_WAIT for one in progress.own_puzzles):
        return due[-1]
    for lesson in LESSONS:
        if lesson.for_class == standing.suggested.number and lesson.name not in progress.lessons:
            return lesson
    return standing.suggested


def commonest_faults(progress: Progress) -> list[tuple[Kind, int]]:
    names = [puzzle.kind for puzzle in progress.own_puzzles]
    counts = [(kind, names.count(kind.name)) for kind in KINDS if kind.name in names]
    return sorted(counts, key=lambda pair: (-pair[1], KINDS.index(pair[0])))
