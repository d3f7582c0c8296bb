"""`#lessons` lists them, and `#lesson=NAME&step=N` teaches one."""

from base.words import say
from bots.dice import Dice
from coach.drills import DrillRound, drill_named
from coach.lessons import LESSON_NAMES, LESSONS, lesson_named
from coach.marks import pointer
from coach.puzzles import shipped
from coach.scenes import Scene, still
from coach.sitting import RUN_TO_LEARN, STAGES, Sitting
from formats.routes import Route
from play.exercise import Exercise, Task
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dom import by_id, new_seed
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
    _sitting: Sitting
    _drill: DrillRound | None = None

    def read(self, route: Route) -> Route | None:
        if route.value not in LESSON_NAMES:
            self.services.notices.show(say("There is no such lesson."))
            return Route("lessons")
        step = (route.number("step", len(STAGES) + 1) or 1) - 1
        lesson = lesson_named(route.value or "")
        self._sitting = Sitting(lesson, shipped("lessons"), step, new_seed() % 1000)
        self._sitting.recall(self.navigation.memo)
        self._begin_stage()
        return None

    def view(self) -> StudyView:
        sitting, title = self._sitting, self._sitting.lesson.title
        onwards = Button(say("Next"), self._go_on, True)
        if self._drill:
            return self.drill_view(title, self._drill, onwards)
        if not self.exercise:
            return self.scene_view(title, [Button(say("Let me try"), self._go_on, True)])
        ticks = (
            (min(sitting.run, RUN_TO_LEARN), RUN_TO_LEARN) if sitting.stage == "tested" else None
        )
        ways_on = self._ways_on() if sitting.is_learned else [onwards]
        return self.exercise_view(title, ways_on, [self.show_me()] * (not self.is_led()), ticks)

    def asking(self, exercise: Exercise) -> Scene:
        lesson, game = self._sitting.lesson, exercise.game
        if self._sitting.stage == "tested":
            return super().asking(exercise)
        words = say("Keep going!") if exercise.first_good else lesson.task
        return still(words, game, lesson.aid(game))

    def pointing(self, exercise: Exercise, line: int) -> Scene:
        """Until the key line is drawn, it has the lesson's own words and marks."""
        lesson, game = self._sitting.lesson, exercise.game
        if exercise.first_good:
            return super().pointing(exercise, line)
        return still(lesson.task, game, lesson.aid(game) + pointer(line, game.turn))

    def praise(self) -> str:
        return say("Lesson learned!") if self._sitting.is_learned else super().praise()

    def counts_chains(self) -> bool:
        return self._sitting.lesson.is_of_the_count

    def is_led(self) -> bool:
        return self._sitting.stage == "led"

    def note_a_miss(self) -> None:
        self._sitting.miss()
        self._remember()

    def note_a_showing(self) -> None:
        self._sitting.be_shown()
        self._remember()

    def note_a_success(self) -> None:
        self._sitting.solve()
        self._remember()
        if self._sitting.is_learned:
            self.earn(Progress(lessons=[self._sitting.lesson.name]))

    def _ways_on(self) -> list[Button]:
        rest = LESSON_NAMES[LESSON_NAMES.index(self._sitting.lesson.name) + 1 :]
        route = Route("lesson", rest[0]) if rest else Route("puzzles")
        label = say("Next lesson") if rest else say("Puzzles")
        return [
            Button(say("Done"), self.navigation.back),
            Button(label, lambda: self.navigation.replace(route), True),
        ]

    def _go_on(self) -> None:
        self._sitting.go_on()
        self._begin_stage()

    def _begin_stage(self) -> None:
        sitting, drill = self._sitting, drill_named(self._sitting.lesson.drill)
        self.end_exercise()
        self._drill = (
            DrillRound(drill, Dice(sitting.place)) if drill and sitting.stage == "drilled" else None
        )
        step = sitting.stages.index(sitting.stage)
        self.navigation.rename(
            Route("lesson", sitting.lesson.name, step=step + 1 if step else None)
        )
        self._remember()
        if sitting.stage == "shown":
            self.tell(sitting.lesson.scenes())
        elif self._drill:
            self.tell([self._drill.scene()])
        else:
            self.begin(Task(sitting.position.start()))

    def _remember(self) -> None:
        self.navigation.remember(self._sitting.memo)
