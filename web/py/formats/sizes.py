"""A board's size as text, as a number and as a byte. `7x9` is 7 columns by 9 rows; `5` is 5×5."""

from base.checks import DamagedError
from rules.board import Board
from rules.terms import MIN_SIDE, USUAL_SIDES, allowed_board


def is_usual(board: Board) -> bool:
    """Whether the first version of each format can hold it."""
    return board.rows == board.columns and board.rows in USUAL_SIDES


def size_text(board: Board) -> str:
    return str(board.rows) if board.rows == board.columns else f"{board.columns}x{board.rows}"


def size_value(board: Board) -> int | str:
    """For JSON, in which a square's side is a number."""
    return board.rows if board.rows == board.columns else size_text(board)


def board_in(text: str, least: int = MIN_SIDE) -> Board:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(
        0 < len(side) < 6 and not side.strip("0123456789") for side in sides
    ):
        raise DamagedError("a board is written as 5, or as 7x9 for 7 columns by 9 rows")
    return allowed_board(int(sides[0]), int(sides[-1]), least)


def size_byte(board: Board) -> int:
    return board.rows if is_usual(board) else board.columns << 4 | board.rows


def board_in_byte(byte: int) -> Board:
    return allowed_board(byte >> 4 or byte, byte & 15)
