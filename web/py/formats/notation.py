"""A line's name, as Little Golem has it: letters and numbers from the bottom left dot."""

from rules.board import Board


def point_name(board: Board, x: int, y: int) -> str:
    """The name of a dot, line or box, from its place in half boxes from the top left."""
    return f"{chr(ord('a') + x)}{2 * board.rows + 1 - y}"


def line_name(board: Board, line: int) -> str:
    return point_name(board, *board.line_centre(line))


def box_name(board: Board, box: int) -> str:
    return point_name(board, *board.box_centre(box))


def lines_by_name(board: Board) -> dict[str, int]:
    return {line_name(board, line): line for line in range(board.line_count)}


def lines_named(board: Board, names: str) -> list[int]:
    """For names that the project itself wrote. `reading/` reads what people write."""
    numbers = lines_by_name(board)
    return [numbers[name] for name in names.split()]
