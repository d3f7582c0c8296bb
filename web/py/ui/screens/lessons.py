"""`#lessons` lists them, and `#lesson=NAME&step=N` teaches one."""

from base.words import say
from coach.lessons import LESSONS
from formats.routes import Route
from play.exercise import Task
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dom import by_id
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation, Screen
from ui.widgets.buttons import Button
from ui.widgets.link_rows import link_row


class LessonsScreen(Screen):
    element_id = "lessons"

    def __init__(self, navigation: Navigation, progress: Stored[Progress]) -> None:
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

    def read(self, route: Route) -> Route | None:
        lesson = next((one for one in LESSONS if one.name == route.value), None)
        if lesson is None:
            self.notices.show(say("There is no such lesson."))
            return Route("lessons")
        self._lesson, self.title, self.speaks_of_endings = lesson, lesson.title, lesson.shows_chains
        self._begin_step((route.number("step", len(lesson.steps) + 1) or 1) - 1)
        return None

    def asking(self, view: StudyView) -> StudyView:
        view = view.but(buttons=[self.show_me()])
        if self.exercise.is_first_turn:
            return view.but(text=self._lesson.steps[self._step].text)
        return view.but(
            heading=say("Right"), text=say("Now play on, and win the game."), tone="good"
        )

    def praising(self, view: StudyView) -> StudyView:
        is_one_choice = not self.exercise.task.is_played_out
        if self._is_last:
            heading, closing = say("Lesson done"), self._lesson.moral
            buttons = [Button(say("Done"), self.navigation.back), self._onwards()]
        else:
            heading = say("Right") if is_one_choice else say("You win the game")
            closing = say("One more position.")
            buttons = [Button(say("Next"), lambda: self._begin_step(self._step + 1), True)]
        if is_one_choice:
            return self.explaining(view, heading, closing).but(buttons=[self.see_why()] + buttons)
        return view.but(heading=heading, text=closing, tone="good", buttons=buttons)

    def keep_result(self) -> None:
        if self._is_last and self.exercise.state == "won":
            self.earn(Progress(lessons=[self._lesson.name]))

    @property
    def _is_last(self) -> bool:
        return self._step + 1 == len(self._lesson.steps)

    def _onwards(self) -> Button:
        rest = LESSONS[LESSONS.index(self._lesson) + 1 :]
        route = Route("lesson", rest[0].name) if rest else Route("puzzles")
        label = say("Next lesson") if rest else say("Puzzles")
        return Button(label, lambda: self.navigation.replace(route), True)

    def _begin_step(self, index: int) -> None:
        lesson, step = self._lesson, self._lesson.steps[index]
        self._step, self.shows_chains = index, lesson.shows_chains
        self.note = say("{number} of {count}", number=index + 1, count=len(lesson.steps))
        self.navigation.rename(Route("lesson", lesson.name, step=index + 1 if index else None))
        self.begin(Task(step.start(), step.goal, step.is_played_out))
