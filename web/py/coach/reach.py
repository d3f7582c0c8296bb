"""How far ahead the search, and people, can see."""

from rules.board import Board
from rules.chains import layout_of
from rules.game import Game

# With more safe lines left than this, a search solves nothing on a large board.
SEARCHED_SAFE_LINES = 30
# Those of 4×4, which the worker's book brings within reach from its first line.
SMALL_BOXES = 16
# With more safe lines left than these, a learner and an expert could not foresee the chains.
SEEN_BY_A_LEARNER, SEEN_BY_AN_EXPERT = 8, 16


def is_small(board: Board) -> bool:
    return board.box_count <= SMALL_BOXES


def may_be_proved(game: Game) -> bool:
    return is_small(game.board) or len(layout_of(game).safe_lines()) <= SEARCHED_SAFE_LINES
