"""The second half of a double tap does nothing, whatever has taken the button's place."""

from playwright.sync_api import expect

from coach.puzzles import shipped
from doubles import new_record
from e2e.test_learning import carry_out, go_wrong

GAME = list(range(24))


def test_play_resume_new_match_and_done_draw_no_line(phones):
    # On a screen this short, each of them lies where the board will be.
    player = phones.new(viewport={"width": 360, "height": 480}).open()
    player.choose(who="phone")
    player.double_tap(player.button("Play"))
    player.draw(0)
    for way_in in (["Options", "Done"], ["Back", "Resume"]):
        for name in way_in:
            player.double_tap(player.button(name))
        assert player.drawn == [0]
    for name in ("Back", "Play", "New match"):
        player.double_tap(player.button(name))
    expect(player.board).to_be_visible()
    assert player.drawn == []


def test_next_game_and_rematch_ask_for_no_help(player):
    for games, name in ((3, "Next game"), (1, "Rematch")):
        player.resume(new_record([GAME[:-1]], board=3, games=games, pen="blue")).draw(GAME[-1])
        player.double_tap(player.button(name))
        expect(player.button("Show chains")).to_have_attribute("aria-pressed", "false")
        assert player.saved_record().helped == ()
        player.press("Back")


def test_try_again_does_not_skip_a_puzzle(player):
    puzzle = shipped("puzzles")[0]
    go_wrong(player.open(f"#puzzle={puzzle.name}"))
    player.double_tap(player.button("Try again"))
    assert player.drawn == sorted(puzzle.start().moves)


def test_a_lessons_next_does_not_give_the_answer_away(player):
    carry_out(player.open("#lesson=closing&step=4"))
    player.double_tap(player.button("Next"))
    player.sees("Find the way to win.")
    expect(player.page.locator("#board .suggested[d]")).to_have_count(0)


def test_a_doubled_key_does_not_press_what_takes_the_focus(phones):
    player = phones.new(has_touch=False, is_mobile=False)
    player.resume(new_record([GAME], who="phone", board=3)).page.keyboard.press("Tab")
    player.button("Next game").focus()
    for _ in range(2):
        player.page.keyboard.press("Enter")
    player.sees("Game 2 of 3")
    assert player.drawn == []


def test_a_button_that_is_meant_to_repeat_does(player):
    player.open("#watch").press("Speed 1×")
    player.double_tap(player.button("Speed 2×"))
    expect(player.button("Speed 0.5×")).to_be_visible()


def test_a_slow_double_tap_never_asks_for_help(player):
    player.resume(new_record([list(range(24))], board=3))
    player.page.wait_for_selector("#shield", state="hidden")
    player.press("Next game")
    box = player.button("Show chains").bounding_box()
    for _ in range(3):
        player.page.wait_for_timeout(600)
        player.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    assert player.saved_record().helped == ()
    player.press("Show chains")
    expect(player.button("Show chains")).to_have_attribute("aria-pressed", "true")
