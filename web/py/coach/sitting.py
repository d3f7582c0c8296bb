"""One go at a lesson: it shows, drills, guides with fading marks, and then tests."""

from typing import Final

from base.ports import Json
from coach.lessons import Lesson
from coach.puzzles import Puzzle

# The grades of a lesson's positions.
GUIDED, TESTED = 1, 2
# The line is shown while the learner is "led", and only the lesson's marks while they are "aided".
STAGES = ("shown", "drilled", "led", "aided", "tested")
RUN_TO_LEARN = 3
MISSES_TO_BE_AIDED = 2


class Sitting:
    """`place` says which position comes next. One is `spent` once it is missed, shown or solved."""

    def __init__(self, lesson: Lesson, positions: list[Puzzle], step: int, place: int) -> None:
        self.lesson: Final = lesson
        self.stages: Final = [stage for stage in STAGES if lesson.drill or stage != "drilled"]
        self.stage = self.stages[min(step, len(self.stages) - 1)]
        self.place = place
        self.run = self.misses = 0
        self.is_spent = False
        self._positions = [one for one in positions if one.theme == lesson.name]

    @property
    def position(self) -> Puzzle:
        grade = TESTED if self.stage == "tested" else GUIDED
        pool = [one for one in self._positions if one.grade == grade]
        return pool[self.place % len(pool)]

    @property
    def is_learned(self) -> bool:
        return self.run >= RUN_TO_LEARN

    @property
    def memo(self) -> Json:
        return {"sitting": [self.place, self.run, self.misses, self.is_spent]}

    def recall(self, memo: object) -> None:
        if isinstance(memo, dict) and "sitting" in memo:
            self.place, self.run, self.misses, self.is_spent = memo["sitting"]

    def solve(self) -> None:
        if self._spend():
            self.run, self.misses = self.run + 1, 0

    def miss(self) -> None:
        if self._spend():
            self.run, self.misses = 0, self.misses + 1

    def be_shown(self) -> None:
        """It neither counts nor breaks the run."""
        self._spend()

    def go_on(self) -> None:
        self.place, self.is_spent = self.place + 1, False
        if self.stage != "tested":
            self.stage = self.stages[self.stages.index(self.stage) + 1]
        elif self.misses >= MISSES_TO_BE_AIDED:
            self.stage, self.misses = "aided", 0

    def _spend(self) -> bool:
        """Whether this is the first result of a test."""
        was_spent, self.is_spent = self.is_spent, True
        return self.stage == "tested" and not was_spent
