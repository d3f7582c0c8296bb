"""A lesson's positions for paper."""

from collections import namedtuple

from coach.puzzles import shipped
from coach.sitting import TESTED
from rules.game import Game

ON_A_SHEET, SETS = 6, 5
NODES = 20_000_000

# `steps` has, for each line of a winning turn, the lines that may be drawn.
Answer = namedtuple("Answer", ("start", "steps"))


def positions_for(lesson: str, number: int) -> list[Game]:
    pool = [one for one in shipped("lessons") if (one.theme, one.grade) == (lesson, TESTED)]
    return [pool[(number * ON_A_SHEET + at) % len(pool)].start() for at in range(ON_A_SHEET)]
