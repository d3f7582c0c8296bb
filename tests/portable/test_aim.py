import pytest

from rules.board import board_of
from ui.board.aim import line_after_key, nearest_line
from ui.board.drawing import MARGIN

ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")


def squared_distance(board, line, x, y):
    """From a point to a line's segment, all in boxes."""
    centre_x, centre_y = board.line_centre(line)
    reach_x, reach_y = (0.5, 0) if board.is_horizontal(line) else (0, 0.5)
    off_x, off_y = abs(x - centre_x / 2) - reach_x, abs(y - centre_y / 2) - reach_y
    return max(off_x, 0) ** 2 + max(off_y, 0) ** 2


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (1, 2)])
def test_every_point_of_the_sheet_belongs_to_its_nearest_gap(rows, columns):
    board, margin, steps = board_of(rows, columns), MARGIN / 100, 23
    for across in range(steps + 1):
        for down in range(steps + 1):
            x = across / steps * (columns + 2 * margin) - margin
            y = down / steps * (rows + 2 * margin) - margin
            distances = [squared_distance(board, line, x, y) for line in range(board.line_count)]
            assert (
                distances[nearest_line(board, across / steps, down / steps)] < min(distances) + 1e-9
            )


@pytest.mark.parametrize("point", [(-0.01, 0.5), (0.5, 1.01)])
def test_off_the_sheet_there_is_no_gap(point):
    assert nearest_line(board_of(3), *point) is None


def test_arrow_keys_reach_every_gap_and_never_leave_the_board():
    board, reached = board_of(5), {0}
    for _ in range(20):
        reached |= {line_after_key(board, line, key) for line in reached for key in ARROWS}
    assert reached == set(range(board.line_count))


def test_down_and_up_keep_their_column():
    board = board_of(4)
    below = line_after_key(board, line_after_key(board, 1, "ArrowDown"), "ArrowDown")
    assert below == 5
    assert line_after_key(board, line_after_key(board, below, "ArrowUp"), "ArrowUp") == 1
    assert [line_after_key(board, 5, key) for key in ("Home", "End", "x")] == [4, 7, None]
