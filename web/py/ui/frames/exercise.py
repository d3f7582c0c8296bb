"""What a lesson and a puzzle share: an exercise on the study's board, and progress to keep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from play.cast import Cast
from play.exercise import Exercise
from ui.frames.study import StudyScreen

if TYPE_CHECKING:
    from base.ports import Clock
    from play.exercise import Margins
    from rules.game import Game
    from saves.progress import Progress
    from saves.saves import Kept
    from ui.ports import Navigation
    from ui.widgets.notices import Notices
    from ui.widgets.study import Study


class ExerciseScreen(StudyScreen):
    # Whether the words on a wrong line go on to name the right one.
    tells_the_answer = True

    def __init__(
        self,
        navigation: Navigation,
        study: Study,
        clock: Clock,
        notices: Notices,
        progress: Kept[Progress],
    ) -> None:
        super().__init__(navigation, study)
        self.notices = notices
        self.progress = progress
        self._clock = clock
        self.exercise: Exercise | None = None
        # The position in which the learner asked to be shown the line.
        self._shown_in: Game | None = None
        self.was_shown = False

    def begin(self, start: Game, margins: Margins) -> None:
        self.leave()
        self.exercise = Exercise(start, margins, self._clock)
        self.exercise.table.hold("away")
        self.exercise.table.release("opening")
        self.exercise.table.watch(self.show)
        self._shown_in, self.was_shown = None, False
        self.take_up()

    def take_up(self) -> None:
        assert self.exercise is not None
        self.set_up(self.exercise)
        self.exercise.table.release("away")

    def leave(self) -> None:
        if self.exercise:
            self.exercise.table.hold("away")
        super().leave()

    def earn(self, more: Progress) -> None:
        self.progress.save(self.progress.value.merged(more))

    def show(self) -> None:
        exercise = self.exercise
        if not exercise or exercise.table.holds:
            return
        is_shown = exercise.awaits_learner and exercise.game is self._shown_in
        self.study.show(
            exercise.game,
            exercise.table.revision if exercise.awaits_learner else None,
            exercise.best_line if is_shown else None,
            Cast(you=exercise.learner),
        )
        if exercise.state == "open":
            self.ask(exercise)
        elif exercise.state == "wrong":
            self.study.tell(say("Not that one"), exercise.explain(self.tells_the_answer), "bad")
            self.study.offer((say("Show me"), self.show_me), (say("Try again"), exercise.take_back))
        else:
            self.praise(exercise)

    def set_up(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def ask(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def praise(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def show_me(self) -> None:
        if self.exercise:
            self.exercise.take_back()
            self._shown_in, self.was_shown = self.exercise.game, True
            self.show()
