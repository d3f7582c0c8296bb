"""`#solve=TOKEN`: whoever is to draw in that position must find a win."""

from base.checks import DamagedError
from base.words import say
from formats.game_tokens import game_in
from formats.routes import Route
from play.exercise import Task
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.view import StudyView


class SolveScreen(ExerciseScreen):
    counts = False
    title = say("Puzzle")

    def read(self, route: Route) -> None:
        game = game_in(route.value or "")
        if not (game.turn and game.is_for_two):
            raise DamagedError("the link is not of a puzzle")
        self.begin(Task(game))

    def praising(self, view: StudyView) -> StudyView:
        view = self.explaining(view, say("That is the line") if self.was_shown else say("Solved"))
        more = self.link(say("More puzzles"), Route("puzzles"), is_primary=True)
        return view.but(buttons=[self.see_why(), self.play_it_out(), more])
