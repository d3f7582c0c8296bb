from math import cos, log, pi, sin, sqrt

import pytest

from bots.dice import Dice
from rules.board import board_of
from ui.widgets.board.aim import RIM, Aim, line_after_key, nearest_line

ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")


def squared_distance(board, line, x, y):
    """From a point to a line's segment, all in boxes."""
    centre_x, centre_y = board.line_centre(line)
    reach_x, reach_y = (0.5, 0) if board.is_horizontal(line) else (0, 0.5)
    off_x, off_y = abs(x - centre_x / 2) - reach_x, abs(y - centre_y / 2) - reach_y
    return max(off_x, 0) ** 2 + max(off_y, 0) ** 2


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (1, 2)])
def test_every_point_of_the_sheet_belongs_to_its_nearest_gap(rows, columns):
    board, steps = board_of(rows, columns), 23
    for across in range(steps + 1):
        for down in range(steps + 1):
            x = across / steps * (columns + 2 * RIM) - RIM
            y = down / steps * (rows + 2 * RIM) - RIM
            distances = [squared_distance(board, line, x, y) for line in range(board.line_count)]
            assert distances[nearest_line(board, (x, y))] < min(distances) + 1e-9


@pytest.mark.parametrize("point", [(-0.37, 1.5), (1.5, 3.37)])
def test_off_the_sheet_there_is_no_gap(point):
    assert Aim(board_of(3), (1.5, 1), 90).line_at(point) is None


def dots_of(board, line):
    x, y = board.line_centre(line)
    return [(x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2)]


# The least that a board measures on a screen of 320 px, in the study, and the most on one of 360.
@pytest.mark.parametrize("sheet_pixels", [250, 348])
@pytest.mark.parametrize("side", [3, 4, 5])
def test_strokes_and_taps_that_miss_by_seven_pixels_draw_the_line_meant(side, sheet_pixels):
    board, dice = board_of(side), Dice(side)
    box = sheet_pixels / (side + 2 * RIM)

    def near(x, y):
        return x + (dice.below(141) - 70) / 10 / box, y + (dice.below(141) - 70) / 10 / box

    for line in list(range(board.line_count)) * 5:
        one, other = dots_of(board, line)
        middle = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
        for start, end in ((one, other), (other, one), (middle, middle)):
            assert Aim(board, near(*start), box).line_at(near(*end)) == line
        assert Aim(board, near(*one), box).line_at(near(*one)) is None


def test_a_stroke_that_misses_by_a_third_of_a_box_still_draws_its_line():
    board, misses = board_of(3), [(0.35 * cos(turn), 0.35 * sin(turn)) for turn in range(19)]
    for right, down in misses:
        aim = Aim(board, (1 + right, 1 + down), 49)
        assert {aim.line_at((2 + x, 1 + y)) for x, y in misses} == {4}


@pytest.mark.parametrize(
    ("point", "line"),
    [
        ((1.2, 1), None),
        ((1.5, 1.1), 4),
        ((2.45, 1.1), 4),
        ((1, 0.4), 13),
        ((1.3, 1.35), None),
        ((2.7, 1), None),
        ((3, 1), None),
        ((2, 2), None),
        ((2.5, 3), 11),
    ],
)
def test_from_a_dot_the_preview_follows_the_stroke_and_then_the_finger(point, line):
    assert Aim(board_of(3), (1.05, 0.95), 80).line_at(point) == line


def test_from_a_gap_a_slide_means_the_gap_that_it_ends_on():
    aim = Aim(board_of(3), (1.3, 1), 80)
    assert [aim.line_at(point) for point in ((1.3, 1), (2.5, 1), (2, 1.5), (3, 1))] == [
        4,
        5,
        18,
        None,
    ]


def scattered(point, spread, dice):
    """By a normal distribution with that deviation each way."""
    far = spread * sqrt(-2 * log((dice.below(10_000) + 1) / 10_001))
    turn = 2 * pi * dice.below(10_000) / 10_000
    return point[0] + far * cos(turn), point[1] + far * sin(turn)


# The boxes are as they measure in a match on a screen of 320×568.
@pytest.mark.parametrize(
    ("columns", "rows", "box", "most_wrong", "least_right"),
    [(4, 4, 59, 0.1, 99), (5, 5, 49, 0.1, 99), (7, 9, 28.8, 0.5, 90), (10, 10, 26.1, 2, 83)],
)
def test_scattered_strokes_seldom_draw_a_wrong_line(columns, rows, box, most_wrong, least_right):
    board, dice, count = board_of(rows, columns), Dice(1), 4000
    right = wrong = 0
    for _ in range(count):
        line = dice.below(board.line_count)
        ends = dots_of(board, line)[:: dice.pick((1, -1))]
        start, end = scattered(ends[0], 5 / box, dice), scattered(ends[1], 7 / box, dice)
        drawn = Aim(board, start, box).line_at(end)
        right, wrong = right + (drawn == line), wrong + (drawn not in (line, None))
    assert 100 * wrong / count < most_wrong
    assert 100 * right / count > least_right


@pytest.mark.parametrize(
    ("side", "box", "dot", "start", "end"),
    [
        (4, 74, (1, 1), (0, 16), (32, 0)),
        (4, 74, (1, 1), (-16, 0), (32, 0)),
        (4, 74, (1, 1), (16, 0), (32, 0)),
        (4, 74, (1, 1), (0, 0), (0, 30)),
        (4, 74, (1, 1), (30, 0), (0, 0)),
        (4, 74, (3, 1), (0, 0), (32, 0)),
        (10, 26, (1, 1), (0, 8), (0, 8)),
    ],
)
def test_a_stroke_means_the_gap_that_it_covered(side, box, dot, start, end):
    board, (x, y) = board_of(side), dot
    aim = Aim(board, (x + start[0] / box, y + start[1] / box), box)
    drawn = aim.line_at((x + 1 + end[0] / box, y + end[1] / box))
    assert drawn == board.line_at(2 * x + 1, 2 * y)


@pytest.mark.parametrize("box", [26, 49, 90])
def test_a_slide_from_the_middle_of_any_gap_to_that_of_another_draws_the_other(box):
    board = board_of(3)
    middles = [[half / 2 for half in board.line_centre(one)] for one in range(board.line_count)]
    for start in middles:
        assert [Aim(board, start, box).line_at(end) for end in middles] == list(range(24))


def test_a_touch_in_doubt_means_nothing_until_the_finger_rests_or_wanders():
    board, start, end = board_of(10), (1.1, 1.4), (2.05, 1.5)
    resting, wandering = Aim(board, start, 26), Aim(board, start, 26)
    assert (resting.line_at(end), resting.is_in_doubt) == (None, True)
    resting.has_rested = True
    for point in ((2, 2.5), end):
        wandering.pass_through(point)
    assert resting.line_at(end) == wandering.line_at(end) == board.line_at(4, 3)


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
