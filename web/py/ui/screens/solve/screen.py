"""`#solve=TOKEN`: whoever is to draw in that position must find a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError
from base.words import say
from formats.game_tokens import game_in
from formats.routes import Route
from play.exercise import Task
from ui.frames.exercise import ExerciseScreen

if TYPE_CHECKING:
    from play.exercise import Exercise


class SolveScreen(ExerciseScreen):
    counts = False

    def enter(self, route: Route) -> None:
        try:
            game = game_in(route.value or "")
            if not (game.turn and game.is_for_two):
                raise DamagedError("the link is not of a puzzle")
        except ValueError as error:
            self.refuse_link(error)
            return
        self.begin(Task(game))

    def set_up(self, exercise: Exercise) -> None:
        self.study.open("puzzle", say("Puzzle"), exercise.table.draw_by_hand)

    def ask(self, exercise: Exercise) -> None:
        self.ask_for_a_win(exercise)
        self.study.offer(self.show_me_button)

    def praise(self, exercise: Exercise) -> None:
        assert exercise.fork is not None
        self.explain(say("That is the line") if self.was_shown else say("Solved"), exercise.fork)
        more = say("More puzzles"), lambda: self.navigation.go(Route("puzzles"))
        self.study.offer(self.play_it_out(exercise), more, extra=self.see_why(exercise.fork))
