"""Where a learner stands on the ladder, and the one thing to do next."""

from collections.abc import Iterable
from typing import Final

from bots.levels import LEVELS, Level, level_named
from coach.kinds import KINDS, Kind
from coach.trail import STAGES, TRAIL, Stop
from formats.record import Record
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
        # The class and the result of each match against a bot.
        self.results: Final[list[tuple[int, str]]] = []
        results = list(filter(None, map(result_in, rows)))
        # A pass that is not among these rows came before them.
        beaten = {level_named(one[1]).number for one in results if one[2:] == ("win", False)}
        number, losses = min(max([0] + list(self.passed - beaten)) + 1, len(LEVELS)), 0
        for _, name, result, had_help in results:
            rival = level_named(name).number
            if result == "win" and not had_help:
                number, losses = max(number, min(rival + 1, len(LEVELS))), 0
            elif rival <= number:
                losses = losses + 1 if result == "loss" else 0
            if losses == LOSSES_TO_GO_DOWN:
                number, losses = max(1, number - 1), 0
            self.results.append((rival, result))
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


def next_stop(standing: Standing, progress: Progress) -> Stop:
    """Where the player stands on the trail."""
    if not (standing.results or progress.lessons or progress.puzzles):
        return TRAIL[0]
    stops = STAGES[standing.suggested.number - 1]
    return next(one for one in stops if one.level or one.name not in progress.lessons)


def next_step(standing: Standing, progress: Progress, today: int) -> OwnPuzzle | Stop:
    due = [one for one in progress.own_puzzles if one.due == today and not one.is_solved]
    # Every game gives one. One a day is enough, and the rest wait among the puzzles.
    if due and all(one.due != today + NEXT_WAIT for one in progress.own_puzzles):
        return due[-1]
    return next_stop(standing, progress)


def easier_than(level: Level, standing: Standing, record: Record) -> Level | None:
    """After a lost match that makes two losses running to it, in games or in matches."""
    winners = [game.outcome and game.outcome.winner for game in record.match.games]
    games = sum(1 for pen in winners if pen and pen != record.terms.own_pen)
    matches = standing.results[-LOSSES_TO_GO_DOWN:].count((level.number, "loss"))
    if level.number == 1 or not matches or max(games, matches) < LOSSES_TO_GO_DOWN:
        return None
    return LEVELS[min(standing.suggested.number, level.number - 1) - 1]


def commonest_faults(progress: Progress) -> list[tuple[Kind, int]]:
    names = [puzzle.kind for puzzle in progress.own_puzzles]
    counts = [(kind, names.count(kind.name)) for kind in KINDS if kind.name in names]
    return sorted(counts, key=lambda pair: (-pair[1], KINDS.index(pair[0])))
