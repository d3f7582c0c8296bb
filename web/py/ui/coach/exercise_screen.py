"""What a lesson and a puzzle share: an exercise on the study's board, and progress to keep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.exercise import Exercise
from ui.coach.saved import SavedProgress
from ui.coach.study import StudyScreen

if TYPE_CHECKING:
    from coach.exercise import Margins
    from rules.game import Game
    from ui.app import App


class ExerciseScreen(StudyScreen):
    # Whether the words on a wrong line go on to name the right one.
    tells_the_answer = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = SavedProgress(app)
        self.exercise: Exercise | None = None
        # The position in which the learner asked to be shown the line.
        self._shown_in: Game | None = None
        self.was_shown = False

    def begin(self, start: Game, margins: Margins) -> None:
        self.leave()
        self.exercise = Exercise(start, margins, self.app.clock, self.show)
        self._shown_in, self.was_shown = None, False
        self.take_up()

    def leave(self) -> None:
        super().leave()
        if self.exercise:
            self.exercise.close()

    def show(self) -> None:
        exercise = self.exercise
        assert exercise is not None
        is_shown = exercise.awaits_learner and exercise.game is self._shown_in
        self.study.show(
            exercise.game,
            exercise.revision if exercise.awaits_learner else None,
            exercise.best_line if is_shown else None,
            exercise.names,
        )
        if exercise.state == "open":
            self.ask(exercise)
        elif exercise.state == "wrong":
            self.study.tell(say("Not that one"), exercise.explain(self.tells_the_answer), "bad")
            self.study.offer((say("Show me"), self.show_me), (say("Try again"), exercise.take_back))
        else:
            self.praise(exercise)

    def ask(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def praise(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def show_me(self) -> None:
        if self.exercise:
            self.exercise.take_back()
            self._shown_in, self.was_shown = self.exercise.game, True
            self.show()
