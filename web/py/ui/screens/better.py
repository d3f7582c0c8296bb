"""`#better=TOKEN` asks for any better line than the last of that game.

`#mistake=TOKEN` is the same as a puzzle of the player's own: it asks for the best result, and goes
on until the idea is carried out.
"""

from base.checks import DamagedError
from base.words import say
from bots.levels import LEVEL_NAMES
from coach.endings import Fork
from coach.explanations import what_was_better
from coach.marks import badge
from coach.reach import SEEN_BY_A_LEARNER
from coach.scenes import Scene, still
from formats.game_tokens import game_in
from formats.routes import Route
from play.exercise import Exercise, Task
from play.players import Players
from rules.chains import layout_of
from saves.progress import NEXT_WAIT, OwnPuzzle, Progress
from ui.browser.dates import today
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.view import StudyView
from ui.widgets.buttons import Button

# A player who makes these mistakes could not carry a whole ending out.
_ONE_CHOICE = ("closing", "third-side")


class BetterScreen(ExerciseScreen):
    covers_the_last = True
    _own: OwnPuzzle | None = None

    def read(self, route: Route) -> None:
        token = route.value or ""
        game = game_in(token)
        if not (game.strokes and game.is_for_two):
            raise DamagedError("the link has no line to better")
        start, stroke = game.rewound(len(game.strokes) - 1), game.strokes[-1]
        own = self._own = self.progress.own_puzzle(token) if route.name == "mistake" else None
        usual = Players.against(stroke.pen, route.choice("level", LEVEL_NAMES), is_own=True)
        self.players = Players.recall(self.navigation.memo, usual)
        is_late = len(layout_of(start).safe_lines()) <= SEEN_BY_A_LEARNER
        is_whole = own is not None and is_late and own.kind not in _ONE_CHOICE
        self.begin(Task(start, stroke.line, route.name == "better", not is_whole))
        self.was_shown = own is not None and self.progress.was_shown(own.name, today())

    def view(self) -> StudyView:
        title = say("From your game") if self._own else say("Find a better line")
        may_give_up = self.has_erred or not self._own
        done = Button(say("Done"), self.navigation.back, True)
        return self.exercise_view(title, [done], [self.show_me()] * may_give_up)

    def asking(self, exercise: Exercise) -> Scene:
        game, given = exercise.game, exercise.task_fork
        if game is not exercise.task.start:
            return super().asking(exercise)
        if given and given.is_mistake:
            cross = badge(given.played.line, False, None)
            return still(
                say("The line at the cross was a mistake. Find a better one."), game, [cross]
            )
        return still(say("Find the best line.") if given else "", game)

    def praising(self, exercise: Exercise) -> list[Scene]:
        start, given = exercise.task.start, exercise.task_fork
        if not (given and given.is_mistake and exercise.task.is_one_choice):
            return super().praising(exercise)
        shared = len(start.strokes)
        fork = Fork(start, given.played.end.moves[shared:], exercise.script[shared:])
        return what_was_better(fork, self.players)

    def note_a_miss(self) -> None:
        self._keep(False)

    def note_a_showing(self) -> None:
        self._keep(False)

    def note_a_success(self) -> None:
        self._keep(not (self.has_erred or self.was_shown))

    def _keep(self, is_solved: bool) -> None:
        """One that is not solved at once comes back in a few days."""
        if (own := self._own) and not own.is_solved:
            shown = [(today(), own.name)] * (not is_solved)
            self.earn(Progress(own_puzzles=[own.but(today() + NEXT_WAIT, is_solved)], shown=shown))
