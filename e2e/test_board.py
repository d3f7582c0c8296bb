import random

import pytest
from playwright.sync_api import expect

from doubles import new_record
from formats.game_tokens import token_for
from rules.board import board_of
from rules.game import Game
from ui.widgets.board.drawing import line_path


def path_of(*lines):
    return "".join(line_path(board_of(4), line) for line in lines)


def expect_preview(player, line):
    """The pale line lies along that gap, or is not to be seen."""
    player.page.wait_for_function(
        """(ends) => {
            const box = document.querySelector('#board + .preview path').getBoundingClientRect();
            if (!ends) return box.width + box.height === 0;
            const corners = [box.left, box.top, box.right, box.bottom];
            return ends.flat().every((end, index) => Math.abs(end - corners[index]) < 1);
        }""",
        arg=None if line is None else player.dots_of(line),
    )


@pytest.fixture
def two(player):
    player.start(who="phone").page.wait_for_selector("#shield", state="hidden")
    return player


def test_the_preview_follows_the_finger_and_lifting_draws(two):
    x, y = two.centre(5)
    two.touch("Start", (x + 9, y + 14))
    expect_preview(two, 5)
    two.touch("Move", two.centre(27))
    expect_preview(two, 27)
    assert two.drawn == []
    two.touch("End")
    expect(two.line(27)).to_have_attribute("data-pen", "red")
    assert (two.drawn, two.turn) == ([27], "blue")
    expect_preview(two, None)


@pytest.mark.parametrize("ending", ["off the board", "on a line", "cancelled", "second finger"])
def test_these_gestures_draw_nothing(two, ending):
    two.draw(0)
    start = two.centre(5)
    two.touch("Start", start)
    expect_preview(two, 5)
    if ending == "cancelled":
        two.touch("Cancel")
    else:
        if ending == "second finger":
            two.touch("Start", start, two.centre(30))
        else:
            two.touch("Move", (180, 630) if ending == "off the board" else two.centre(0))
        expect_preview(two, None)
        two.touch("End")
    two.draw(19)
    assert two.drawn == [0, 19]
    assert two.page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [
        0,
        1,
        "",
    ]


@pytest.mark.parametrize("kind", ["mouse", "pen"])
def test_mouse_and_pen_work_like_a_finger(two, kind):
    def send(event, point, buttons):
        button = "none" if event == "Moved" and not buttons else "left"
        details = {"x": point[0], "y": point[1], "buttons": buttons, "button": button}
        details |= {"type": f"mouse{event}", "pointerType": kind, "clickCount": 1}
        two.devtools.send("Input.dispatchMouseEvent", details)

    send("Moved", two.centre(5), 0)
    expect_preview(two, 5)
    for end, drawn in (((180, 630), []), (two.centre(6), [6])):
        send("Pressed", two.centre(5), 1)
        send("Moved", end, 1)
        send("Released", end, 0)
        assert two.drawn == drawn


def test_boxes_take_their_marks_and_the_last_line_its_band(two):
    two.draw(0, 4, 20, 21, 19)
    box = two.board.locator("[data-box='0']")
    expect(box).to_have_attribute("data-pen", "blue")
    expect(box.locator("use")).to_have_attribute("href", "#mark-blue")
    expect(two.board.locator(".band")).to_have_attribute("d", path_of(19))
    expect(two.board.locator(".trail")).to_have_attribute("d", path_of(21))
    expect(two.page.locator("#far .boxes")).to_have_text("1 box")


def test_a_touch_that_begins_in_the_bots_turn_draws_nothing(phones):
    player = phones.new(brisk=False)
    player.take_the_clock()
    player.open().start()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    player.draw(0)
    player.tap(1)
    player.touch("Start", player.centre(2))
    player.page.clock.run_for(1000)
    player.wait_for_turn()
    player.touch("End")
    assert [player.pens.count(pen) for pen in ("red", "blue")] == [1, 1]


def test_turning_the_phone_keeps_everything(player):
    player.resume(new_record([[0, 4, 20, 21]], who="phone"))
    before = player.pens
    player.touch("Start", player.centre(9))
    player.page.set_viewport_size({"width": 640, "height": 360})
    player.touch("End")
    assert (player.pens, player.turn) == (before, "blue")
    player.draw(9)


def test_a_stroke_shows_its_line_all_the_way_and_a_tap_on_a_dot_draws_nothing(two):
    (left, y), (right, _) = two.dots_of(5)
    two.tap_at((left + 4, y - 5))
    two.touch("Start", (left + 2, y + 7))
    expect_preview(two, None)
    for x in ((left + right) / 2, right, right + 20):
        two.touch("Move", (x, y - 7))
        expect_preview(two, 5)
    two.touch("End")
    assert two.drawn == [5]


@pytest.mark.parametrize("size", [(320, 568), (360, 640)])
@pytest.mark.parametrize("side", [3, 4, 5])
def test_every_line_of_every_board_is_drawn_by_a_sloppy_stroke(phones, side, size):
    player = phones.new(viewport={"width": size[0], "height": size[1]})
    player.open().start(who="phone", board=side)
    lines = list(range(board_of(side).line_count))
    random.Random(side).shuffle(lines)
    for line in lines:
        player.stroke(line)
    assert player.saved_record().match.moves == [lines]


@pytest.mark.parametrize("route", ["", f"#analysis={token_for(Game(board_of(3)))}"])
def test_a_thumb_resting_off_the_board_changes_nothing(player, route):
    player.open(route) if route else player.start(who="phone", board=3)
    player.wait_for_turn()
    before, gap = player.drawn, player.reach_for(4)
    player.touch("Start", (4, 500))
    # A thumb rolls as it rests, far enough to begin a pan.
    thumb = (8, 460)
    player.touch("Move", thumb)
    player.touch("Start", thumb, gap)
    player.touch("End")
    assert player.drawn == sorted([*before, 4])


def test_a_doubled_tap_between_two_gaps_draws_one_line(two):
    (x, y), _ = two.dots_of(5)
    for point in ((x + 24, y + 20), (x + 20, y + 24)):
        two.tap_at(point)
    assert two.drawn == [5]


@pytest.mark.soak
@pytest.mark.parametrize("size", [{"board": 4}, {"board": "other", "columns": 10, "rows": 10}])
def test_a_thumb_on_the_boards_margin_blocks_nothing_and_draws_nothing(player, size):
    player.start(who="phone", **size)
    for line, x in enumerate((3, 9, 18, 342, 352), 11):
        gap = player.reach_for(line)
        thumb = (x, player.board.bounding_box()["y"] + 120)
        player.touch("Start", thumb)
        player.touch("Start", thumb, gap)
        player.devtools.send(
            "Input.dispatchTouchEvent",
            {"type": "touchEnd", "touchPoints": [{"x": gap[0], "y": gap[1], "id": 1}]},
        )
        player.touch("End")
    player.touch("Start", (18, thumb[1] + 10))
    player.page.wait_for_timeout(700)
    player.touch("End")
    assert player.drawn == [11, 12, 13, 14, 15]


def test_a_small_board_takes_one_line_for_two_close_taps_and_zooms_under_two_fingers(phones):
    player = phones.new(viewport={"width": 320, "height": 568}).open()
    player.start(who="phone", board="other", columns=10, rows=10)
    x, y = player.reach_for(55)
    player.tap_at((x + 3, y + 1))
    player.tap_at((x + 11, y + 10))
    assert player.drawn == [55]
    before = player.board.bounding_box()["width"]
    player.touch("Start", (x - 20, y), (x + 20, y))
    player.touch("Move", (x - 40, y), (x + 40, y))
    player.touch("Move", (x - 60, y - 30), (x + 20, y - 30))
    player.touch("End")
    assert player.board.bounding_box()["width"] == pytest.approx(2 * before, abs=2)
    assert player.centre(55) == pytest.approx([x - 20, y - 30], abs=2)
    player.draw(65, by_stroke=True)
    player.press("Whole board")
    assert (player.drawn, player.board.bounding_box()["width"]) == ([55, 65], before)
