"""What lessons and puzzles share: an exercise on the study's board, and progress to keep."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.sentences import joined
from coach.why import who_opened, why_it_will_do, why_not
from formats.game_tokens import token_for
from formats.notation import line_name
from formats.routes import Route
from play.cast import Cast
from play.exercise import Exercise
from rules.names import pen_name
from rules.setups import as_set_up
from saves.progress import Progress
from ui.browser.dates import today
from ui.frames.study import StudyScreen
from ui.frames.why_route import why_route
from ui.widgets.study import Help

if TYPE_CHECKING:
    from base.ports import Action, Clock
    from coach.endings import Fork
    from play.exercise import Task
    from play.search_link import SearchLink
    from rules.game import Game
    from saves.saves import Kept
    from ui.ports import Navigation
    from ui.widgets.notices import Notices
    from ui.widgets.study import Button, Study


class ExerciseScreen(StudyScreen):
    # Whether the words on a wrong line go on to name the right one.
    tells_the_answer = False
    # Whether it is kept as solved, unless the learner was shown the line.
    counts = True
    # Not to a learner who has yet to meet a chain.
    speaks_of_endings = True

    def __init__(
        self,
        navigation: Navigation,
        study: Study,
        clock: Clock,
        search: SearchLink,
        notices: Notices,
        progress: Kept[Progress],
    ) -> None:
        super().__init__(navigation, study)
        self.notices = notices
        self.progress = progress
        self._clock = clock
        self._search = search
        self.exercise: Exercise | None = None
        self.cast = Cast()
        # The position in which the learner asked to be shown the line.
        self._shown_in: Game | None = None
        self.was_shown = self.has_erred = False

    def begin(self, task: Task, name: str = "") -> None:
        """One with a name is remembered if it is shown."""
        self._name_kept = name
        self.leave()
        self.exercise = Exercise(task, self._search, self._clock)
        self.exercise.table.hold("away")
        self.exercise.table.release("opening")
        self.exercise.table.watch(self.show)
        self.cast = Cast(you=self.exercise.learner)
        self._shown_in, self.has_erred = None, False
        self.was_shown = self.progress.value.was_shown(name, today())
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
        exercise, study = self.exercise, self.study
        if not exercise or exercise.table.holds:
            return
        is_shown = exercise.awaits_learner and exercise.game is self._shown_in
        line = exercise.best_line if is_shown else None
        revision = exercise.table.revision if exercise.awaits_learner else None
        study.show(exercise.game, revision, line, self.cast)
        study.search.wait_for_coach(exercise.awaits_search)
        study.point_to(self._analyse(exercise))
        if exercise.state == "open":
            self.ask(exercise)
            if is_shown:
                self._name(exercise.game, line)
        elif exercise.state == "won":
            self.praise(exercise)
        elif exercise.state == "void":
            study.tell("", say("The coach cannot prove an answer in this position."))
            study.offer(None, (say("Done"), self.navigation.back))
        elif exercise.state == "judging":
            study.tell("", say("The coach is checking that line…"))
        else:
            self._correct(exercise)

    def set_up(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def ask(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def praise(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def ask_for_a_win(self, exercise: Exercise) -> None:
        heading = say("{pen} to draw and win", pen=pen_name(exercise.learner))
        task = say("Find a line that wins against any defence.")
        self.study.tell(heading, joined(who_opened(exercise.game, self.cast), task))

    def play_it_out(self, exercise: Exercise) -> tuple[str, Action]:
        route = Route("try", token_for(exercise.game), you=exercise.learner)
        return say("Play it out"), lambda: self.navigation.go(route)

    def explain(self, heading: str, fork: Fork, *more: str) -> None:
        """A line that was good enough."""
        self.study.show_chains(True)
        self.study.tell(heading, joined(why_it_will_do(fork, self.cast), *more), "good")

    def see_why(self, fork: Fork, with_answer: bool = True) -> tuple[str, Action]:
        better = fork.best if with_answer and fork.is_mistake else None
        route = why_route(fork.played, better, fork.played.pen)
        return say("See why"), lambda: self.navigation.go(route, self.cast.memo)

    def show_me(self) -> None:
        if self.exercise:
            self.exercise.take_back()
            self._shown_in = self.exercise.game
            self._give_away()
            self.show()

    @property
    def show_me_button(self) -> Button:
        return say("Show me"), Help(self.show_me)

    def _give_away(self) -> None:
        self.was_shown = True
        if self._name_kept:
            self.earn(Progress(shown=[(today(), self._name_kept)]))

    def _analyse(self, exercise: Exercise) -> Button:
        """The analysis board gives the answer away, so a lesson offers it only afterwards."""
        is_won = exercise.state == "won"

        def analyse() -> None:
            if not is_won:
                self._give_away()
            self.navigation.go(Route("analysis", token_for(as_set_up(exercise.task.start))))

        if self.tells_the_answer and not is_won:
            return None
        is_free = is_won or self.was_shown or not self.counts
        return say("Analyse") if is_free else say("Give up, and analyse"), Help(analyse)

    def _name(self, game: Game, line: int | None) -> None:
        if line is None:
            self.study.tell("", say("Looking for the line…"))
            return
        words = say("Draw {line}, the dashed line.", line=line_name(game.board, line))
        mark = say("You were shown it, so it will not count as solved.")
        self.study.tell("", joined(words, mark if self.counts else ""))

    def _correct(self, exercise: Exercise) -> None:
        fork, study = exercise.fork, self.study
        assert fork is not None
        if exercise.state == "aside":
            study.tell(say("That wins, but it is not the lesson"), exercise.objection)
        else:
            self.has_erred = True
            words = why_not(fork, self.cast, self.tells_the_answer, self.speaks_of_endings)
            study.tell(say("Not that one"), words, "bad")
        study.offer(
            self.show_me_button,
            (say("Try again"), exercise.take_back),
            extra=self.see_why(fork, self.tells_the_answer) if exercise.state == "wrong" else None,
        )
