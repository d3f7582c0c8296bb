"""An exercise with the real search behind it, and the margins to check it by."""

from bots.search.steps import finish
from bots.search.thinker import Thinker
from doubles import AnsweringSearch, FakeClock
from play.exercise import Exercise
from worker.jobs import JOBS

THINKER = Thinker()


def margins_of(game):
    values = finish(THINKER.line_values(game.position, 10**7))
    assert all(value.proved for value in values.values())
    return {line: game.position.lead + value.low for line, value in values.items()}


class Learner:
    def __init__(self, task):
        self.clock = FakeClock()
        self.exercise = Exercise(task, AnsweringSearch(self.clock, JOBS, THINKER), self.clock)
        self.exercise.wake()
        self.clock.run(100)

    def draw(self, line, wait=60_000):
        self.exercise.draw(line, self.exercise.revision)
        self.clock.run(wait)
        return self.exercise.state

    def play(self, choose):
        while self.exercise.state == "open":
            self.draw(choose(self.exercise))
        return self.exercise.state
