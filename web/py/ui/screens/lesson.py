"""`#lesson=NAME&step=N` teaches a lesson."""

from base.words import say
from bots.dice import Dice
from coach.drills import DrillRound, drill_named
from coach.lessons import LESSON_NAMES, lesson_named
from coach.marks import PASSED, pointer
from coach.path import classes_passed
from coach.puzzles import shipped
from coach.scenes import Scene, still
from coach.sitting import RUN_TO_LEARN, STAGES, Sitting
from coach.trail import stop_after, stop_named
from formats.routes import Route
from play.exercise import Exercise, Task
from saves.progress import Progress
from ui.browser.dom import new_seed, spawn
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.scene_screen import CoachServices
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.history import HistoryService
from ui.widgets.buttons import Button
from ui.widgets.stops import stop_button


class LessonScreen(ExerciseScreen):
    tells_the_answer = True
    _sitting: Sitting
    _drill: DrillRound | None = None

    def __init__(
        self, navigation: Navigation, services: CoachServices, histories: HistoryService
    ) -> None:
        super().__init__(navigation, services)
        self._histories = histories
        self._passed: set[int] = set()
        # By the slot of its person's progress and its lesson: one that was left goes on.
        self._left: dict[tuple[object, str], Sitting] = {}

    def read(self, route: Route) -> Route | None:
        if route.value not in LESSON_NAMES:
            self.services.notices.show(say("There is no such lesson."))
            return Route("learn")
        step = (route.number("step", len(STAGES) + 1) or 1) - 1
        lesson = lesson_named(route.value or "")
        key = self.services.progress.slot, lesson.name
        if route.text("step") or key not in self._left or self._left[key].is_learned:
            self._left[key] = Sitting(lesson, shipped("lessons"), step, new_seed() % 1000)
        self._sitting = self._left[key]
        self._sitting.recall(self.navigation.memo)
        spawn(self._look_up_the_stamps())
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
        view = self.exercise_view(title, ways_on, [self.show_me()] * (not self.is_led()), ticks)
        is_stamped = sitting.is_learned and self.exercise.state == "won" and not self.is_playing
        return view.but(marks=list(view.marks) + [PASSED] * is_stamped)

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

    async def _look_up_the_stamps(self) -> None:
        self._passed = await classes_passed(self._histories.of(), self.progress)

    def _ways_on(self) -> list[Button]:
        stop = stop_after(stop_named(self._sitting.lesson.name), self._passed, self.progress)
        done = Button(say("Done"), self.navigation.back, True)
        return [stop_button(stop, self.navigation) if stop else done]

    def _go_on(self) -> None:
        self._sitting.go_on()
        self._begin_stage()

    def _begin_stage(self) -> None:
        sitting, drill = self._sitting, drill_named(self._sitting.lesson.drill)
        self.end_exercise()
        self._drill = (
            DrillRound(drill, Dice(sitting.place), is_led=True)
            if drill and sitting.stage == "drilled"
            else None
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
