"""`#better=TOKEN` asks for any better line than the last of that game.

`#mistake=TOKEN` is the same as a puzzle of the player's own, and asks for a better result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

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
from ui.frames.exercise import ExerciseScreen
from ui.frames.why_route import why_route

if TYPE_CHECKING:
    from play.exercise import Exercise


class BetterScreen(ExerciseScreen):
    is_overlay = True
    _mistake: Mistake | None = None

    def enter(self, route: Route) -> None:
        name, token = route.name, route.value or ""
        try:
            game = game_in(token)
            if not (game.strokes and game.is_for_two):
                raise DamagedError("the link has no line to better")
        except ValueError as error:
            self.refuse_link(error)
            return
        self._mistake = self.progress.value.mistake(token) if name == "mistake" else None
        self.counts = bool(self._mistake and not self._mistake.is_solved)
        start, line = game.rewound(len(game.strokes) - 1), game.strokes[-1].line
        task = Task(start, instead_of=line, by_any_margin=name == "better")
        self.begin(task, self._mistake.name if self._mistake else "")

    def set_up(self, exercise: Exercise) -> None:
        title = say("Your own puzzle") if self._mistake else say("Find a better line")
        self.study.open("puzzle", title, exercise.table.draw_by_hand)

    def show(self) -> None:
        super().show()
        if self.has_erred and not self.was_shown and self._mistake:
            # A wrong line's words tell enough for a reload to make it easy.
            self.earn(Progress(shown=[(today(), self._mistake.name)]))
        if self.has_erred or self.was_shown:
            self._keep(is_solved=False)

    def ask(self, exercise: Exercise) -> None:
        game, line = exercise.game, exercise.task.instead_of
        assert line is not None
        words = say("In the game, {line} was drawn here.", line=line_name(game.board, line))
        if exercise.task.by_any_margin:
            wish = say("Draw any line that does better.")
        elif exercise.given and exercise.given.best.margin <= 0:
            wish = say("It lost the game. Find a line that does not.")
        else:
            wish = say("It let the win go. Find a line that wins.") if exercise.given else ""
        opener = who_opened(game, self.cast)
        self.study.tell(self.cast.turn_of(exercise.learner), joined(opener, words, wish))
        self.study.offer(self.show_me_button)

    def praise(self, exercise: Exercise) -> None:
        given, fork = exercise.given, exercise.fork
        assert given is not None
        assert fork is not None
        is_solved = not (self.has_erred or self.was_shown)
        self._keep(is_solved)
        again = say("It will come back in a few days.") if self.counts and not is_solved else ""
        heading = say("That is the line") if self.was_shown else say("That is better")
        self.explain(heading, fork, ending_words(given.played, self.cast), again)
        route = why_route(given.played, fork.played, exercise.learner)
        why = say("See why"), lambda: self.navigation.go(route, self.cast.memo)
        self.study.offer(why, (say("Done"), self.navigation.back))

    def _keep(self, is_solved: bool) -> None:
        old = self._mistake and self.progress.value.mistake(self._mistake.token)
        if old and not old.is_solved:
            new = Mistake(old.token, old.kind, today() + NEXT_WAIT, is_solved)
            if new.text != old.text:
                self.earn(Progress(mistakes=[new]))
