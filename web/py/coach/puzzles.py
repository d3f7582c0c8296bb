"""The puzzles, as `kotha puzzles` writes them: one to a row."""

from typing import Final

from base.words import say
from coach.reasons import purpose_of
from formats.packing import unpack
from formats.sizes import board_in
from rules.chains import Layout
from rules.game import RED, Game, game_for

THEMES = ("hand-back", "take-all", "opening", "middle", "safe-line", "sacrifice")
_PURPOSES = ("hand back", "take all", "open", "middle of two", "safe line", "sacrifice")
# A prime, so that the days visit every puzzle before any comes again.
_DAILY_STRIDE = 7919


class Puzzle:
    """Red is to draw and win. Its name comes from its position, and so outlasts a new set."""

    def __init__(self, row: str) -> None:
        name, side, theme, grade, self._lines = row.split()
        self.name: Final = name
        self.board: Final = board_in(side)
        self.theme: Final = theme
        self.grade: Final = int(grade)

    def start(self) -> Game:
        return game_for(RED, self.board, unpack(self._lines))


def read_puzzles(text: str) -> list[Puzzle]:
    return [Puzzle(row) for row in text.strip().split("\n")]


def puzzle_of_the_day(puzzles: list[Puzzle], days_since_1970: int) -> Puzzle:
    return puzzles[days_since_1970 * _DAILY_STRIDE % len(puzzles)]


def theme_of_line(game: Game, line: int) -> str | None:
    """Of a line that wins."""
    purpose = purpose_of(Layout(game.board, game.drawn), line)
    return THEMES[_PURPOSES.index(purpose)] if purpose in _PURPOSES else None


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
