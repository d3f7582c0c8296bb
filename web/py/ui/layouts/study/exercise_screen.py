"""The base of lessons and puzzles: an exercise, told in scenes."""

from base.words import say
from coach.endings import Fork
from coach.explanations import hint_scene, what_was_better, what_went_wrong
from coach.links import route_for
from coach.scenes import Scene, games_after, played_out, still
from coach.sentences import joined, what_it_does
from coach.why import who_drew_first, why_not
from play.exercise import Exercise, Task
from rules.chains import layout_of
from rules.game import Game, other
from ui.browser.dom import clock
from ui.layouts.study.scene_screen import SceneScreen
from ui.layouts.study.view import StudyView
from ui.widgets.buttons import Button


class ExerciseScreen(SceneScreen):
    # Whether a wrong line's explanation goes on to the better line unasked.
    tells_the_answer = False
    exercise: Exercise | None = None
    has_erred = was_shown = False
    # The position in which the learner asked to be shown the line, and what was last told of.
    _shown_in: Game | None = None
    _told: object = None

    def asking(self, exercise: Exercise) -> Scene:
        game, has_begun = exercise.game, exercise.game is not exercise.task.start
        if has_begun:
            return still(say("Keep going!"), game)
        is_a_fight = self.counts_chains() and layout_of(game).safe_lines()
        first = who_drew_first(game, self.players) if is_a_fight else ""
        return still(joined(first, say("Find the way to win.")), game)

    def pointing(self, exercise: Exercise, line: int) -> Scene:
        return hint_scene(exercise.game, line)

    def praising(self, exercise: Exercise) -> list[Scene]:
        games = games_after(exercise.game, exercise.script[len(exercise.game.strokes) :])
        mine, theirs = (games[-1].score(pen) for pen in (exercise.learner, other(exercise.learner)))
        praise = self.praise()
        result = say("You win, {most} to {fewest}.", most=mine, fewest=theirs) * (mine > theirs)
        return [Scene(joined(praise, result), played_out(games, [exercise.learner]), praise)]

    def praise(self) -> str:
        return say("That is the way.") if self.was_shown else say("Well done!")

    def counts_chains(self) -> bool:
        """Whether it matters who drew first."""
        return True

    def is_led(self) -> bool:
        """Whether every line is shown unasked."""
        return False

    def note_a_miss(self) -> None: ...

    def note_a_showing(self) -> None: ...

    def note_a_success(self) -> None: ...

    def begin(self, task: Task) -> None:
        self.end_exercise()
        self.exercise = exercise = Exercise(task, self.services.search.coach, clock)
        self.has_erred = self.was_shown = False
        self._shown_in = self._told = None
        exercise.changed.connect(self._follow)
        self._follow()
        if self.is_showing:
            exercise.wake()

    def end_exercise(self) -> None:
        if self.exercise:
            self.exercise.rest()
        self.exercise = None

    def resume(self) -> None:
        if self.exercise:
            self.exercise.wake()
        super().resume()

    def leave(self) -> None:
        if self.exercise:
            self.exercise.rest()
        super().leave()

    def exercise_view(
        self,
        title: str,
        onwards: list[Button],
        ways_out: list[Button],
        ticks: tuple[int, int] | None = None,
    ) -> StudyView:
        """The buttons `onwards` follow a success, and the `ways_out` are there until then."""
        exercise = self.exercise
        assert exercise is not None
        buttons: list[Button | None] = list(ways_out)
        if exercise.state == "wrong" and (fork := exercise.latest):
            is_told = self.tells_the_answer or self._shown_in is exercise.game
            buttons = [
                self.details(fork.played, fork.best) if is_told else self.show_me(),
                Button(say("Try again"), exercise.take_back, True),
            ]
        elif exercise.state == "won":
            # The praise for one choice has already said why.
            buttons = [self._why(None if exercise.task.is_one_choice else exercise.first_good)]
            buttons += onwards
        elif exercise.state == "void":
            buttons = [Button(say("Done"), self.navigation.back, True)]
        return self.scene_view(title, buttons, ticks).but(
            search=self.services.search.status_of_coach() if exercise.awaits_search else None,
            revision=exercise.revision,
            on_line=exercise.draw if exercise.state == "open" else None,
        )

    def show_me(self) -> Button:
        def show() -> None:
            self._shown_in = self.exercise.game if self.exercise else None
            self._give_away()
            self._follow()

        has_a_line = self.exercise and self.exercise.state in ("open", "wrong")
        return Button(say("Show me"), show if has_a_line else None, is_help=True)

    def _why(self, fork: Fork | None) -> Button | None:
        route = fork and route_for("why", fork.played)
        return self.link(say("See why"), route, memo=self.players.memo) if route else None

    def _give_away(self) -> None:
        self.was_shown = True
        self.note_a_showing()

    def _follow(self) -> None:
        exercise = self.exercise
        assert exercise is not None
        game, state = exercise.game, exercise.state
        is_shown = self._shown_in is game or self.is_led()
        line = exercise.best_line if is_shown else None
        told, self._told = self._told, (state, game, is_shown, line, exercise.task_fork is None)
        if told == self._told:
            self.redraw()
        elif state == "wrong" and exercise.latest:
            self._correct(
                exercise.latest, is_shown and self.has_erred and not self.tells_the_answer
            )
        elif state == "won":
            self.note_a_success()
            self.tell(self.praising(exercise))
        elif state == "void":
            self.tell([still(say("The coach cannot find an answer here."), game)])
        elif state != "open":
            self.tell([still(say("Good line!") if state == "replying" else "", game)])
        elif line is None:
            self.tell([self.asking(exercise)])
        else:
            self.tell([self.pointing(exercise, line)], what_it_does(game, line))

    def _correct(self, fork: Fork, is_asked: bool) -> None:
        """It `is_asked` for the better line, once the first half has been told."""
        if not is_asked:
            self.has_erred = True
            self.note_a_miss()
        wrong, tells = what_went_wrong(fork, self.players), self.tells_the_answer or is_asked
        self.was_shown = self.was_shown or tells
        better = what_was_better(fork, self.players) if tells else []
        self.tell(wrong + better, why_not(fork, self.players, tells), len(wrong) * is_asked)
