"""The puzzles, as `kotha puzzles` writes them: one to a row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.tablebase import read_margin
from formats.packing import unpack
from formats.sizes import board_in
from rules.game import RED, game_for

if TYPE_CHECKING:
    from typing import Final

    from rules.game import Game

THEMES = ("hand-back", "take-all", "opening", "middle", "safe-line", "sacrifice")
GRADES = (1, 2, 3)
# A prime, so that the days visit every puzzle before any comes again.
_DAILY_STRIDE = 7919


class Puzzle:
    """Red is to draw and win. Its name comes from its position, and so outlasts a new set."""

    def __init__(self, row: str) -> None:
        name, side, theme, grade, self._lines, self._margins = row.split()
        self.name: Final = name
        self.board: Final = board_in(side)
        self.theme: Final = theme
        self.grade: Final = int(grade)

    def start(self) -> Game:
        return game_for(RED, self.board, unpack(self._lines))

    def margins(self, game: Game) -> dict[int, int]:
        """A puzzle is one choice, so only its own position has any."""
        if len(game.strokes) != len(unpack(self._lines)):
            return {}
        return dict(zip(game.position.free_lines, map(read_margin, self._margins)))


def read_puzzles(text: str) -> list[Puzzle]:
    return [Puzzle(row) for row in text.strip().split("\n")]


def puzzle_of_the_day(puzzles: list[Puzzle], days_since_1970: int) -> Puzzle:
    return puzzles[days_since_1970 * _DAILY_STRIDE % len(puzzles)]


def theme_label(theme: str) -> str:
    return {
        "hand-back": say("Handing back"),
        "take-all": say("Taking it all"),
        "opening": say("Which chain to open"),
        "middle": say("Two in the middle"),
        "safe-line": say("The right safe line"),
        "sacrifice": say("An early sacrifice"),
    }[theme]


def grade_label(grade: int) -> str:
    return (say("Gentle"), say("Tricky"), say("Tough"))[grade - 1]
