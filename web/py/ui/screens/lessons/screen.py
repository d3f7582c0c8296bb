"""`#lessons` lists them, and `#lesson=NAME` teaches one."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from base.words import say
from coach.lessons import LESSONS
from coach.tablebase import margins_in
from saves.progress import Progress
from ui.browser.dom import by_id
from ui.frames.exercise import ExerciseScreen
from ui.frames.screen import Screen
from ui.widgets.link_rows import link_row

if TYPE_CHECKING:
    from play.exercise import Exercise
    from saves.saves import Kept
    from ui.ports import Navigation


class LessonsScreen(Screen):
    element_id = "lessons"

    def __init__(self, navigation: Navigation, progress: Kept[Progress]) -> None:
        super().__init__(navigation)
        self._progress = progress

    def enter(self, route: str) -> None:
        done = self._progress.value.lessons
        rows = [
            link_row(
                f"lesson={lesson.name}",
                say("{count}", count=number),
                lesson.title,
                "",
                lesson.name in done,
            )
            for number, lesson in enumerate(LESSONS, 1)
        ]
        by_id("lesson-list").replaceChildren(*rows)


class LessonScreen(ExerciseScreen):
    _lesson = LESSONS[0]
    _step = 0

    def enter(self, route: str) -> None:
        found = [lesson for lesson in LESSONS if route == f"lesson={lesson.name}"]
        if found:
            self._lesson = found[0]
            self._begin_step(0)
        else:
            self.notices.show(say("There is no such lesson."))
            self.navigation.replace("lessons")

    def set_up(self, exercise: Exercise) -> None:
        self.study.open("lesson", self._lesson.title, exercise.table.draw_by_hand)
        self.study.show_chains(self._lesson.shows_chains)
        steps = len(self._lesson.steps)
        self.study.note(say("{number} of {count}", number=self._step + 1, count=steps))

    def ask(self, exercise: Exercise) -> None:
        if exercise.is_first_turn:
            self.study.tell("", self._lesson.steps[self._step].text)
        else:
            self.study.tell(say("Right"), say("Now play on, and win the game."), "good")
        self.study.offer((say("Show me"), self.show_me))

    def praise(self, exercise: Exercise) -> None:
        lesson, navigation = self._lesson, self.navigation
        if self._step + 1 < len(lesson.steps):
            self.study.tell(say("You win the game"), say("One more position."), "good")
            self.study.offer(None, (say("Next"), lambda: self._begin_step(self._step + 1)))
            return
        self.earn(Progress(lessons=[lesson.name]))
        self.study.tell(say("Lesson done"), lesson.moral, "good")
        rest = LESSONS[LESSONS.index(lesson) + 1 :]
        if rest:
            onwards = say("Next lesson"), lambda: navigation.replace(f"lesson={rest[0].name}")
        else:
            onwards = say("Puzzles"), lambda: navigation.replace("puzzles")
        self.study.offer((say("Done"), navigation.back), onwards)

    def _begin_step(self, index: int) -> None:
        self._step = index
        step = self._lesson.steps[index]
        with open("coach/lessons.json") as file:
            start, table = step.start(), json.load(file)[step.lines]
        self.begin(start, lambda game: margins_in(table, start.position, game.position))
