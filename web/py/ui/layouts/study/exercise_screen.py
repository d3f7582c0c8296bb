"""The base of lessons and puzzles: an exercise on the study page, and progress to keep."""

from base.words import say
from coach.endings import Ending
from coach.marks import suggestion
from coach.sentences import joined
from coach.why import who_opened, why_it_will_do, why_not
from formats.game_tokens import token_for
from formats.notation import line_name
from formats.routes import Route
from play.exercise import Exercise, Task
from play.players import Players
from rules.game import Game
from rules.names import pen_name
from rules.setups import as_set_up
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dates import today
from ui.browser.dom import clock
from ui.layouts.study.page import StudyPage
from ui.layouts.study.screen import StudyScreen, why_route
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.notices import Notices
from ui.services.search import SearchService
from ui.widgets.buttons import Button


class ExerciseScreen(StudyScreen):
    # Whether the words on a wrong line go on to name the right one.
    tells_the_answer = False
    # Whether it is kept as solved, unless the learner was shown the line.
    counts = True
    # Not to a learner who has yet to meet a chain.
    speaks_of_endings = True
    title = note = ""
    exercise: Exercise

    def __init__(
        self,
        navigation: Navigation,
        page: StudyPage,
        search: SearchService,
        notices: Notices,
        progress: Stored[Progress],
    ) -> None:
        super().__init__(navigation, page)
        self.notices = notices
        self.progress = progress
        self.was_shown = self.has_erred = False
        self._search = search
        # The position in which the learner asked to be shown the line.
        self._shown_in: Game | None = None
        search.coach.changed.connect(self.redraw)

    def asking(self, view: StudyView) -> StudyView:
        """While it is open."""
        heading = say("{pen} to draw and win", pen=pen_name(self.exercise.learner))
        task = say("Find a line that wins against any defence.")
        text = joined(who_opened(view.game, view.players), task)
        return view.but(heading=heading, text=text, buttons=[self.show_me()])

    def praising(self, view: StudyView) -> StudyView:
        raise NotImplementedError

    def keep_result(self) -> None:
        """After each change."""

    def begin(self, task: Task, name: str = "") -> None:
        """One with a name is remembered if it is shown."""
        was_showing = self.is_showing
        self.leave()
        self.exercise, self._name = Exercise(task, self._search.coach, clock), name
        self.exercise.table.hold("away")
        self.exercise.table.release("opening")
        self.exercise.table.changed.connect(self._follow)
        self._shown_in, self.has_erred = None, False
        self.was_shown = self.progress.value.was_shown(name, today())
        if was_showing:
            self.resume()

    def resume(self) -> None:
        self.exercise.table.release("away")
        super().resume()

    def leave(self) -> None:
        if self.is_showing:
            super().leave()
            self.exercise.table.hold("away")

    def earn(self, more: Progress) -> None:
        self.progress.save(self.progress.value.merged(more))

    def view(self) -> StudyView:
        exercise, table = self.exercise, self.exercise.table
        is_shown = exercise.awaits_learner and exercise.game is self._shown_in
        line = exercise.best_line if is_shown else None
        view = StudyView(
            "exercise",
            self.title,
            exercise.game,
            players=Players(you=exercise.learner),
            note=self.note,
            marks=suggestion(line),
            links=[self._analyse()],
            search=self._search.status_of_coach() if exercise.awaits_search else None,
            revision=table.revision,
            on_line=table.draw_by_hand if exercise.awaits_learner else None,
        )
        if exercise.state == "open":
            view = self.asking(view)
            return view.but(heading="", text=self._naming(line), tone=None) if is_shown else view
        if exercise.state == "won":
            return self.praising(view)
        if exercise.state == "void":
            text = say("The coach cannot prove an answer in this position.")
            return view.but(text=text, buttons=[Button(say("Done"), self.navigation.back, True)])
        if exercise.state == "judging":
            return self.asking(view).but(heading="", text=say("The coach is checking that line…"))
        return self._correcting(view)

    def explaining(self, view: StudyView, heading: str, *more: str) -> StudyView:
        """A line that was good enough."""
        assert self.exercise.fork is not None
        text = joined(why_it_will_do(self.exercise.fork, view.players), *more)
        return view.but(heading=heading, text=text, tone="good")

    def play_it_out(self) -> Button:
        route = Route("try", token_for(self.exercise.game), you=self.exercise.learner)
        return self.link(say("Play it out"), route)

    def see_why(self, played: Ending | None = None, with_answer: bool = True) -> Button:
        """Of the learner's line, or else of that one beside it."""
        fork, pen = self.exercise.fork, self.exercise.learner
        assert fork is not None
        better = fork.played if played else fork.best if with_answer and fork.is_mistake else None
        route = why_route(played or fork.played, better, pen)
        return self.link(say("See why"), route, memo=Players(you=pen).memo)

    def show_me(self) -> Button:
        def show() -> None:
            self.exercise.take_back()
            self._shown_in = self.exercise.game
            self._give_away()
            self._follow()

        return Button(say("Show me"), show, is_help=True)

    def _follow(self) -> None:
        exercise = self.exercise
        if not exercise.table.holds:
            self.has_erred |= exercise.state == "wrong"
            if exercise.state == "won" and not exercise.task.is_played_out:
                self.shows_chains = True
            self.keep_result()
            self.redraw()

    def _give_away(self) -> None:
        self.was_shown = True
        if self._name:
            self.earn(Progress(shown=[(today(), self._name)]))

    def _analyse(self) -> Button | None:
        """The analysis board gives the answer away, so a lesson offers it only afterwards."""
        is_won = self.exercise.state == "won"

        def analyse() -> None:
            if not is_won:
                self._give_away()
            self.navigation.go(Route("analysis", token_for(as_set_up(self.exercise.task.start))))

        if self.tells_the_answer and not is_won:
            return None
        is_free = is_won or self.was_shown or not self.counts
        label = say("Analyse") if is_free else say("Give up, and analyse")
        return Button(label, analyse, is_help=not is_won)

    def _naming(self, line: int | None) -> str:
        if line is None:
            return say("Looking for the line…")
        words = say("Draw {line}, the dashed line.", line=line_name(self.exercise.game.board, line))
        mark = say("You were shown it, so it will not count as solved.")
        return joined(words, mark if self.counts else "")

    def _correcting(self, view: StudyView) -> StudyView:
        exercise = self.exercise
        buttons = [self.show_me(), Button(say("Try again"), exercise.take_back, True)]
        if exercise.state == "aside":
            heading = say("That wins, but it is not the lesson")
            return view.but(heading=heading, text=exercise.objection, buttons=buttons)
        assert exercise.fork is not None
        text = why_not(exercise.fork, view.players, self.tells_the_answer, self.speaks_of_endings)
        buttons.insert(0, self.see_why(with_answer=self.tells_the_answer))
        return view.but(heading=say("Not that one"), text=text, tone="bad", buttons=buttons)
