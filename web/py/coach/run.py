"""A run of ever harder puzzles, against the clock."""

from bots.dice import Dice
from coach.puzzles import Puzzle

SECONDS = 180
SOLVED_ON_A_RUNG = 2


class Run:
    def __init__(self, puzzles: list[Puzzle], dice: Dice) -> None:
        self.solved = 0
        self.seconds_left = SECONDS
        self._puzzles = puzzles
        self._left: list[Puzzle] = []
        self._rungs = sorted({puzzle.rung for puzzle in puzzles})
        self._dice = dice

    def deal(self) -> Puzzle:
        """None comes again until all have come. When a rung runs out, the nearest serves."""
        self._left = self._left or self._puzzles[:]
        wanted = min(self.solved // SOLVED_ON_A_RUNG, len(self._rungs) - 1)
        for _, rung in sorted((abs(at - wanted), rung) for at, rung in enumerate(self._rungs)):
            if ready := [one for one in self._left if one.rung == rung]:
                break
        puzzle = self._dice.pick(ready)
        self._left.remove(puzzle)
        return puzzle
