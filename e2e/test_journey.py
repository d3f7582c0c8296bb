"""From a first visit up the trail, and the reasons to come back."""

import datetime
import json

from playwright.sync_api import expect

from coach.puzzles import puzzle_of_the_day, shipped
from doubles import new_record
from e2e.player import MAY_DRAW
from e2e.test_learning import carry_out, go_wrong, lines_by_margin
from e2e.test_review import GREEDY
from saves.progress import Progress

# The device's clock, which a test may put on.
CLOCK = "Date.now = () => Number(localStorage.clock ?? {}) * 1000;"


def end_a_game(player, pen, level, seed=1):
    """Blue wins it."""
    record = new_record([GREEDY.moves[:-1]], seed, board=3, games=1, pen=pen, difficulty=level)
    player.open().resume(record).finish_game()


def test_a_newcomer_follows_the_hand_to_a_win_and_is_led_on(player):
    for name in ("Play", "Start here"):
        expect(player.page.get_by_text(name, exact=True).first).to_be_in_viewport(ratio=1)
    player.follow("Next: Start here")
    told = set()
    while player.wait_for_turn():
        told.add(player.scene.inner_text())
        expect(player.page.locator("#board .hand")).to_be_visible()
        player.draw(player.suggested_line(), by_stroke=True)
        if len(player.drawn) == 5:
            player.reload()
    assert {"Close the box!", "Your box! It earns another line."} < told
    expect(player.page.locator("#board .stamped")).to_be_visible()
    player.press("Closing boxes")
    player.sees("Let me try")
    player.press("Back")
    expect(player.page.locator("#next")).to_have_accessible_name("Next: Closing boxes")
    expect(player.start().page.locator("#goal")).to_be_hidden()


def test_a_newcomer_who_presses_play_sees_the_goal_and_an_animal_that_reacts(player):
    expect(player.start().page.locator("#goal")).to_be_visible()
    player.open().resume(new_record([GREEDY.moves[:15]], board=3))
    face = player.page.locator("#far .animal")
    player.draw(GREEDY.moves[15])
    expect(face).to_have_attribute("data-mood", "surprised")
    player.draw(*GREEDY.moves[16:19])
    player.finish_game()
    expect(face).to_have_attribute("data-mood", "pleased")
    assert face.locator("use").evaluate("(use) => use.getBBox().width") > 20


def test_a_pass_is_stamped_leads_to_the_next_stop_and_stays_on_the_map(player):
    end_a_game(player, "blue", "class-2")
    player.sees("Class 2 passed!")
    expect(player.page.locator("#board .count-up text")).to_have_text(list("12345"))
    expect(player.page.locator("#result .solid:visible")).to_have_text("Chains")
    player.press("Chains")
    player.sees("Let me try")
    player.press("Back")
    player.follow("Learn")
    here = player.page.locator("#trail [aria-current]")
    expect(here).to_have_text("Chains")
    expect(here.locator(".walker")).to_be_in_viewport()
    expect(player.page.locator("#trail a:has(.stamp)")).to_have_text(["2 · Rabbit"])

    player.follow("9 · Owl")
    player.press("Play")
    player.draw(0)
    terms = player.saved_record().terms
    assert (terms.level, terms.games, terms.board.rows) == ("class-9", 1, 5)
    player.press("Back")
    player.follow("9 · Owl")
    player.press("Resume")
    assert 0 in player.drawn
    player.press("Back")
    expect(here).to_be_visible()
    expect(player.open("#history").page.get_by_label("Rabbit: beaten")).to_be_visible()
    player.open()
    expect(player.page.locator("[name=games][value='3']")).to_be_checked()


def test_a_loss_has_a_picture_of_why_and_a_second_offers_an_easier_opponent(player):
    end_a_game(player, "red", "medium")
    why = player.button("Why? This line gave 5 away. See the review.")
    expect(why).to_be_visible()
    expect(player.page.locator("#result .solid:visible")).to_have_text("Rematch")
    end_a_game(player, "red", "medium", seed=2)
    why.click()
    player.sees("1 of")
    player.press("Back")
    player.press("Frog")
    player.sees("Class 1")


def test_todays_puzzle_follows_the_local_date_across_midnight_and_is_shared_without_its_answer(
    phones,
):
    late = datetime.datetime(2027, 2, 28, 18, 10, tzinfo=datetime.UTC).timestamp()
    day = (datetime.date(2027, 2, 28) - datetime.date(1970, 1, 1)).days
    ahead = phones.new(timezone_id="Asia/Tokyo", script=CLOCK.format(late)).open()
    expect(ahead.page.locator("#to-today")).to_contain_text("1 Mar")

    clipboard = ["clipboard-read", "clipboard-write"]
    player = phones.new(
        timezone_id="Asia/Kathmandu", script=CLOCK.format(late), permissions=clipboard
    )
    player.open().page.get_by_role("link", name="28 Feb").click()
    go_wrong(player)
    player.page.evaluate(f"localStorage.clock = {late + 600}")
    player.reload().sees("28 Feb")
    assert player.drawn == sorted(
        puzzle_of_the_day(shipped("puzzles"), day, Progress()).start().moves
    )
    carry_out(player)
    player.press("Done")
    player.sees("Mar 2027")
    expect(player.button("Share")).to_be_hidden()
    player.press("Previous month")
    expect(player.page.get_by_role("img", name="28 Feb: solved")).to_be_visible()

    player.page.get_by_role("link", name="1 Mar").click()
    go_wrong(player)
    player.press("Try again")
    carry_out(player)
    player.press("Done")
    player.press("Share")
    player.sees("Copied.")
    name = puzzle_of_the_day(shipped("puzzles"), day + 1, Progress()).name
    shared = f"Kotha, 1 Mar\n✗★ Solved at try 2.\n{player.url}#puzzle={name}"
    assert player.page.evaluate("navigator.clipboard.readText()") == shared
    player.press("Back")
    expect(player.page.locator("#to-today .stamp")).to_be_visible()


def test_a_run_ends_after_three_minutes_and_keeps_the_best(phones):
    player = phones.new()
    player.take_the_clock()
    player.open("#run").press("Start")
    solved = player.page.locator("#study-note")
    while player.until(f"{MAY_DRAW}") and solved.inner_text() != "Solved: 2":
        player.draw(lines_by_margin(player)[-1][1])
    player.page.clock.run_for(181_000)
    player.sees("Solved: 2. A new best!")
    player.press("Again")
    player.page.clock.run_for(181_000)
    player.sees("Time is up. Solved: 0.")
    assert json.loads(player.stored("progress"))["best_run"] == 2
