"""`#lessons` lists them, and `#lesson=NAME` teaches one."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from base.words import say
from coach.lessons import LESSONS
from coach.tablebase import margins_in
from saves.progress import Progress
from ui.browser import add_page, by_id, set_text
from ui.coach.exercise_screen import ExerciseScreen
from ui.coach.rows import link_row
from ui.coach.saved import SavedProgress
from ui.screens.routes import Screen

if TYPE_CHECKING:
    from coach.exercise import Exercise
    from ui.app import App


class LessonsScreen(Screen):
    element_id = "lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        add_page("coach")

    def enter(self, route: str) -> None:
        done = SavedProgress(self.app).load().lessons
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
    def __init__(self, app: App) -> None:
        super().__init__(app)
        with open("coach/tables.json") as file:
            self._tables: dict[str, str] = json.load(file)
        self._lesson = LESSONS[0]
        self._step = 0

    def enter(self, route: str) -> None:
        found = [lesson for lesson in LESSONS if route == f"lesson={lesson.name}"]
        if found:
            self._lesson = found[0]
            self._begin_step(0)
        else:
            self.app.notices.show(say("There is no such lesson."))
            self.app.router.replace("lessons")

    def take_up(self) -> None:
        assert self.exercise is not None
        self.study.open("lesson", self._lesson.title, self.exercise.draw)
        self.study.show_chains(self._lesson.shows_chains)
        steps = len(self._lesson.steps)
        set_text(
            by_id("study-note"), say("{number} of {count}", number=self._step + 1, count=steps)
        )
        self.show()

    def ask(self, exercise: Exercise) -> None:
        if exercise.is_first_turn:
            self.study.tell("", self._lesson.steps[self._step].text)
        else:
            self.study.tell(say("Right"), say("Now play on, and win the game."), "good")
        self.study.offer((say("Show me"), self.show_me))

    def praise(self, exercise: Exercise) -> None:
        lesson, router = self._lesson, self.app.router
        if self._step + 1 < len(lesson.steps):
            self.study.tell(say("You win the game"), say("One more position."), "good")
            self.study.offer(None, (say("Next"), lambda: self._begin_step(self._step + 1)))
            return
        self.progress.add(Progress(lessons=[lesson.name]))
        self.study.tell(say("Lesson done"), lesson.moral, "good")
        rest = LESSONS[LESSONS.index(lesson) + 1 :]
        if rest:
            onwards = say("Next lesson"), lambda: router.replace(f"lesson={rest[0].name}")
        else:
            onwards = say("Puzzles"), lambda: router.replace("puzzles")
        self.study.offer((say("Done"), router.back), onwards)

    def _begin_step(self, index: int) -> None:
        self._step = index
        step = self._lesson.steps[index]
        start, table = step.start(), self._tables[step.lines]
        self.begin(start, lambda game: margins_in(table, start.position, game.position))
