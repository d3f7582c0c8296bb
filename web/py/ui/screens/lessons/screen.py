"""`#lessons` lists them, and `#lesson=NAME&step=N` teaches one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.lessons import LESSONS
from formats.routes import Route
from play.exercise import Task
from saves.progress import Progress
from ui.browser.dom import by_id
from ui.frames.exercise import ExerciseScreen
from ui.frames.screen import Screen
from ui.widgets.link_rows import link_row

if TYPE_CHECKING:
    from base.ports import Action
    from play.exercise import Exercise
    from saves.saves import Kept
    from ui.ports import Navigation


class LessonsScreen(Screen):
    element_id = "lessons"

    def __init__(self, navigation: Navigation, progress: Kept[Progress]) -> None:
        super().__init__(navigation)
        self._progress = progress

    def enter(self, route: Route) -> None:
        done = self._progress.value.lessons
        rows = [
            link_row(
                Route("lesson", lesson.name),
                say("{count}", count=number),
                lesson.title,
                "",
                lesson.name in done,
            )
            for number, lesson in enumerate(LESSONS, 1)
        ]
        by_id("lesson-list").replaceChildren(*rows)


class LessonScreen(ExerciseScreen):
    tells_the_answer = True
    counts = False
    _lesson = LESSONS[0]
    _step = 0

    def enter(self, route: Route) -> None:
        found = [one for one in LESSONS if one.name == route.value]
        if found:
            self._lesson = found[0]
            self._begin_step((route.number("step", len(found[0].steps) + 1) or 1) - 1)
        else:
            self.notices.show(say("There is no such lesson."))
            self.navigation.replace(Route("lessons"))

    def set_up(self, exercise: Exercise) -> None:
        self.study.open("lesson", self._lesson.title, exercise.table.draw_by_hand)
        self.study.show_chains(self._lesson.shows_chains)
        self.speaks_of_endings = self._lesson.shows_chains
        steps = len(self._lesson.steps)
        self.study.note(say("{number} of {count}", number=self._step + 1, count=steps))

    def ask(self, exercise: Exercise) -> None:
        if exercise.is_first_turn and exercise.awaits_learner:
            self.study.tell("", self._lesson.steps[self._step].text)
        else:
            self.study.tell(say("Right"), say("Now play on, and win the game."), "good")
        self.study.offer(self.show_me_button)

    def praise(self, exercise: Exercise) -> None:
        lesson, fork = self._lesson, None if exercise.task.is_played_out else exercise.fork
        is_last = self._step + 1 == len(lesson.steps)
        heading = (
            say("Lesson done") if is_last else say("Right") if fork else say("You win the game")
        )
        closing = lesson.moral if is_last else say("One more position.")
        if fork:
            self.explain(heading, fork, closing)
        else:
            self.study.tell(heading, closing, "good")
        why = self.see_why(fork) if fork else None
        if is_last:
            self.earn(Progress(lessons=[lesson.name]))
            self.study.offer((say("Done"), self.navigation.back), self._onwards(), extra=why)
        else:
            self.study.offer(why, (say("Next"), lambda: self._begin_step(self._step + 1)))

    def _onwards(self) -> tuple[str, Action]:
        rest = LESSONS[LESSONS.index(self._lesson) + 1 :]
        if rest:
            return say("Next lesson"), lambda: self.navigation.replace(
                Route("lesson", rest[0].name)
            )
        return say("Puzzles"), lambda: self.navigation.replace(Route("puzzles"))

    def _begin_step(self, index: int) -> None:
        self._step, step = index, self._lesson.steps[index]
        self.navigation.rename(
            Route("lesson", self._lesson.name, step=index + 1 if index else None)
        )
        self.begin(Task(step.start(), step.goal, step.is_played_out))
