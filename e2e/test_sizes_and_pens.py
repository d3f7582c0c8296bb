"""Boards of any size, and three or four pens."""

import json

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.friends import pair
from formats.tokens import write_token
from rules.board import board_of
from rules.terms import SEATS_FOR_MORE_PENS


def test_three_pens_on_a_narrow_board_from_the_first_page_to_review(player):
    player.choose(who="phone", players=3, games=1, board="other", columns=3, rows=2)
    seat = player.page.get_by_label("Who has Green")
    assert seat.evaluate("(menu) => [...menu.options].map((one) => one.value)") == [
        *SEATS_FOR_MORE_PENS
    ]
    seat.select_option("medium")
    player.page.get_by_label("Second player").fill("Ram")
    player.reload().press("Play")
    player.draw(0, 1)
    expect(player.page.locator("#board [data-line][data-pen=green]")).to_have_count(1)
    assert (len(player.pens), player.pens[:2]) == (17, ["red", "blue"])
    player.finish_game(board=board_of(2, 3))
    ended = player.pens
    player.open("#history").sees("3×2")
    player.sees("Rhino")
    player.page.locator("#match-list .games .button").click()
    player.sees("The coach judges only games between two pens.")
    player.sees("Ram")
    assert player.pens == ended


def test_on_small_boxes_a_lens_shows_the_line_clear_of_the_finger(player):
    player.start(who="phone", board="other", columns=10, rows=10)
    for line in (0, 55, 109, 219):
        x, y = player.reach_for(line)
        player.touch("Start", (x + 3, y - 4))
        lens = player.page.locator(".lens").bounding_box()
        radius = lens["width"] / 2
        assert abs(complex(lens["x"] + radius - x, lens["y"] + radius - y)) > radius + 25
        assert min(lens["x"], lens["y"], 360 - lens["x"] - lens["width"]) >= 0
        player.touch("End")
        expect(player.line(line)).to_have_attribute("data-pen", ("red", "blue")[line in (55, 219)])
        expect(player.page.locator(".lens")).to_be_hidden()


def test_a_link_to_a_board_past_the_limit_names_the_limit(player):
    player.open(f"#review={write_token(2, 'g', bytes([0xBC, 0]))}")
    player.sees("A board has 2 to 10 boxes each way, not 11 by 12.")


@pytest.mark.soak
def test_friends_play_on_another_size_and_never_take_back(phones, relays):
    phones.use_relays([relays.start()])
    host, guest, _ = pair(phones, board="other", columns=7, rows=9)
    host.store("preferences", json.dumps({"version": 1, "take_back": True}))
    host.reload().draw(141)
    guest.draw(60)
    expect(host.line(60)).to_have_attribute("data-pen", "blue")
    expect(host.button("Take back")).to_be_hidden()


@pytest.mark.soak
def test_hard_plays_a_large_board_to_its_end_and_the_coach_reviews_it(player):
    record = new_record([[0, 1]], board="other", columns=7, rows=9, difficulty="hard", games=1)
    player.resume(record).finish_game(board=record.terms.board)
    player.press("Review")
    expect(player.page.locator("#study-note")).to_contain_text("1 of")
    player.press("Chart")
    player.sees("It is solved from line")
