"""The stops on the way up: a first game, and then each class's lessons before its opponent."""

from collections.abc import Container
from typing import Final

from base.words import say
from bots.levels import LEVELS, Level
from coach.lessons import LESSONS
from formats.routes import Route
from rules.board import board_of
from rules.game import Pen
from rules.terms import Terms, facing
from saves.progress import Progress

# One of these is kept among the lessons that are finished.
FIRST_GAME, SKIPPED = "first-game", "no-first-game"
# From this class on, 4 by 4 is too often a draw for a win to be a fair test.
_FIRST_ON_FIVE = 9


class Stop:
    """It is a game against a `level`, or else the lesson of that `name`."""

    def __init__(self, name: str, title: str, route: Route, level: Level | None = None) -> None:
        self.name: Final = name
        self.title: Final = title
        self.route: Final = route
        self.level: Final = level

    def is_done(self, passed: Container[int], progress: Progress) -> bool:
        return self.level.number in passed if self.level else self.name in progress.lessons


def _stops_of(level: Level) -> list[Stop]:
    lessons = [one for one in LESSONS if one.for_class == level.number]
    stops = [Stop(one.name, one.title, Route("lesson", one.name)) for one in lessons]
    return stops + [Stop(level.name, level.animal_name, Route("opponent", level.name), level)]


STAGES = [_stops_of(level) for level in LEVELS]
TRAIL = [Stop(FIRST_GAME, say("Start here"), Route(FIRST_GAME))]
TRAIL += [stop for stops in STAGES for stop in stops]


def stop_of(level: Level) -> Stop:
    return STAGES[level.number - 1][-1]


def stop_named(name: str) -> Stop:
    return next(stop for stop in TRAIL if stop.name == name)


def stop_after(stop: Stop, passed: Container[int], progress: Progress) -> Stop | None:
    """The next that is still to be done. None at the top."""
    later = TRAIL[TRAIL.index(stop) + 1 :]
    return next((one for one in later if not one.is_done(passed, progress)), None)


def terms_against(level: Level, pen: Pen) -> Terms:
    side = 5 if level.number >= _FIRST_ON_FIVE else level.least_side
    return Terms(board_of(side), facing(pen, level.name))
