"""`#run`: as many puzzles as can be solved in three minutes. Each is one choice."""

from base.timers import Timers
from base.words import numerals, say
from bots.dice import Dice
from coach.marks import PASSED, badge
from coach.puzzles import FIRST_IDEAS, offered, shipped
from coach.run import Run
from coach.scenes import Scene, still
from formats.routes import Route
from play.exercise import Exercise, Task
from saves.progress import Progress
from ui.browser.dom import clock, document, new_seed
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.scene_screen import CoachServices
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.widgets.buttons import Button
from ui.widgets.stops import doodle

# A wrong line costs only the time for which its cross is shown.
RIGHT_MS, WRONG_MS = 600, 2500


class RunScreen(ExerciseScreen):
    _run: Run

    def __init__(self, navigation: Navigation, services: CoachServices) -> None:
        super().__init__(navigation, services)
        self._timers = Timers(clock)
        self._best_before = 0

    def read(self, route: Route) -> None:
        self._prepare()
        self.services.search.coach.start()
        self.tell(
            [still(say("How many can you solve in three minutes?"), self._run.deal().start())]
        )

    def leave(self) -> None:
        self._timers.cancel_all()
        super().leave()
        self.end_exercise()

    def view(self) -> StudyView:
        run, title = self._run, say("Three minutes")
        if not self.exercise:
            label = say("Start") if run.seconds_left else say("Again")
            start = Button(
                label, self._start, True, is_help=not run.seconds_left, picture=doodle("clock")
            )
            best = say("Your best: {count}", count=self.progress.best_run)
            done = (
                None
                if run.seconds_left
                else Button(say("Done"), self.navigation.back, is_help=True)
            )
            return self.scene_view(title, [done, start]).but(
                note=best * bool(self.progress.best_run)
            )
        clock_face = numerals(f"{run.seconds_left // 60}:{run.seconds_left % 60:02}")
        view = self.exercise_view(clock_face, [], [])
        return view.but(buttons=[], note=say("Solved: {count}", count=run.solved))

    def counts_chains(self) -> bool:
        return self._puzzle.theme not in FIRST_IDEAS

    def praising(self, exercise: Exercise) -> list[Scene]:
        tick = badge(exercise.game.strokes[-1].line, True, None)
        return [still(say("Well done!"), exercise.game, [tick])]

    def note_a_miss(self) -> None:
        self._timers.set("deal", WRONG_MS, self._deal)

    def note_a_success(self) -> None:
        self._run.solved += 1
        if self._run.solved > self.progress.best_run:
            self.earn(Progress(best_run=self._run.solved))
        self._timers.set("deal", RIGHT_MS, self._deal)

    def _prepare(self) -> None:
        self._run = Run(offered(shipped("puzzles"), self.progress), Dice(new_seed()))
        self._best_before = self.progress.best_run

    def _start(self) -> None:
        self._prepare()
        self._timers.set("tick", 1000, self._tick)
        self._deal()

    def _deal(self) -> None:
        self._puzzle = self._run.deal()
        self.begin(Task(self._puzzle.start(), is_one_choice=True))

    def _tick(self) -> None:
        """The clock waits while the page is out of sight, or the search is yet to start."""
        self._run.seconds_left -= (
            not document.hidden and self.services.search.coach.state == "ready"
        )
        if self._run.seconds_left:
            self._timers.set("tick", 1000, self._tick)
            self.redraw()
        elif self.exercise:
            self._end(self.exercise)

    def _end(self, last: Exercise) -> None:
        self._timers.cancel_all()
        self.end_exercise()
        count = self._run.solved
        if count > self._best_before:
            self.tell(
                [still(say("Solved: {count}. A new best!", count=count), last.game, [PASSED])]
            )
        else:
            self.tell([still(say("Time is up. Solved: {count}.", count=count), last.game)])
