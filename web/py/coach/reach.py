"""Where a proof is worth looking for."""

from rules.board import Board
from rules.chains import layout_of
from rules.game import Game

# With more safe lines left than this, a search solves nothing on a large board.
SEARCHED_SAFE_LINES = 30
# Those of 4×4, which the worker's book brings within reach from its first line.
SMALL_BOXES = 16


def is_small(board: Board) -> bool:
    return board.box_count <= SMALL_BOXES


def may_be_proved(game: Game) -> bool:
    return is_small(game.board) or len(layout_of(game).safe_lines()) <= SEARCHED_SAFE_LINES
