"""`#better=TOKEN` asks for any better line than the last of that game.

`#mistake=TOKEN` is the same as a puzzle of the player's own, and asks for a better result.
"""

from base.checks import DamagedError
from base.words import say
from coach.sentences import joined
from coach.why import ending_words, who_opened
from formats.game_tokens import game_in
from formats.notation import line_name
from formats.routes import Route
from play.exercise import Task
from saves.progress import NEXT_WAIT, Mistake, Progress
from ui.browser.dates import today
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.view import StudyView
from ui.widgets.buttons import Button


class BetterScreen(ExerciseScreen):
    covers_the_last = True
    _mistake: Mistake | None = None

    def read(self, route: Route) -> None:
        token = route.value or ""
        game = game_in(token)
        if not (game.strokes and game.is_for_two):
            raise DamagedError("the link has no line to better")
        self._mistake = self.progress.value.mistake(token) if route.name == "mistake" else None
        self.counts = bool(self._mistake and not self._mistake.is_solved)
        self.title = say("Your own puzzle") if self._mistake else say("Find a better line")
        start, line = game.rewound(len(game.strokes) - 1), game.strokes[-1].line
        task = Task(start, instead_of=line, by_any_margin=route.name == "better")
        self.begin(task, self._mistake.name if self._mistake else "")

    def asking(self, view: StudyView) -> StudyView:
        exercise, line = self.exercise, self.exercise.task.instead_of
        assert line is not None
        words = say("In the game, {line} was drawn here.", line=line_name(view.game.board, line))
        if exercise.task.by_any_margin:
            wish = say("Draw any line that does better.")
        elif exercise.given and exercise.given.best.margin <= 0:
            wish = say("It lost the game. Find a line that does not.")
        else:
            wish = say("It let the win go. Find a line that wins.") if exercise.given else ""
        text = joined(who_opened(view.game, view.players), words, wish)
        heading = view.players.turn_of(exercise.learner)
        return view.but(heading=heading, text=text, buttons=[self.show_me()])

    def praising(self, view: StudyView) -> StudyView:
        assert self.exercise.given is not None
        played, comes_back = self.exercise.given.played, self.has_erred or self.was_shown
        again = say("It will come back in a few days.") if self.counts and comes_back else ""
        heading = say("That is the line") if self.was_shown else say("That is better")
        view = self.explaining(view, heading, ending_words(played, view.players), again)
        return view.but(
            buttons=[self.see_why(played), Button(say("Done"), self.navigation.back, True)]
        )

    def keep_result(self) -> None:
        old = self._mistake and self.progress.value.mistake(self._mistake.token)
        comes_back = self.has_erred or self.was_shown
        if old and not old.is_solved and (comes_back or self.exercise.state == "won"):
            new = Mistake(old.token, old.kind, today() + NEXT_WAIT, not comes_back)
            # A wrong line's words tell enough for a reload to make it easy.
            self.earn(Progress(mistakes=[new], shown=[(today(), old.name)] * comes_back))
