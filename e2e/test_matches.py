from playwright.sync_api import expect

from doubles import new_record
from tools.opponent import play_out

BLUE_WINS = list(range(24))
COUNT_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


def play_match(player):
    """Returns who opened each game."""
    openers = []
    while True:
        player.finish_game()
        match = player.saved_record().match
        openers.append(match.game.opener)
        assert [player.boxes(pen) for pen in ("red", "blue")] == [
            match.game.score(pen) for pen in ("red", "blue")
        ]
        expect(player.page.locator("#result")).to_be_in_viewport(ratio=1)
        expect(player.board).to_be_in_viewport(ratio=1)
        if match.is_over:
            return openers
        player.press("Next game")


def test_a_full_match_against_a_bot_and_a_rematch(player):
    player.start(board=3, pen="blue")
    assert play_match(player) == ["red", "blue", "red"]
    first = player.saved_record()
    player.sees(
        "You win the match" if first.match.outcome.winner == "blue" else "Rhino wins the match"
    )
    player.press("Rematch")
    player.wait_for_turn()
    assert [pen for pen in player.pens if pen] == ["red"]
    assert player.saved_record().seed != first.seed


def test_a_full_match_on_one_phone_where_the_loser_opens(player):
    player.start(who="phone", board=3, opener="loser")
    openers = play_match(player)
    winners = [game.outcome.winner for game in player.saved_record().match.games]
    assert all(opener != winner for opener, winner in zip(openers[1:], winners, strict=False))
    player.sees("wins the match")


def test_eight_all_is_a_draw(player):
    games = (play_out(new_record([]).match.game, seed) for seed in range(200))
    game = next(game for game in games if game.score("red") == 8)
    player.resume(new_record([game.moves[:-1]], who="phone")).draw(game.moves[-1])
    player.sees("The game is a draw")
    expect(player.page.locator(".games b")).to_have_text(["0", "0"])


def test_lying_flat_turns_the_far_card_and_not_the_board(player):
    player.start(who="phone")
    before = player.centre(0)
    player.press("Lying flat")
    expect(player.page.locator("#far .player")).to_have_css(
        "transform", "matrix(-1, 0, 0, -1, 0, 0)"
    )
    player.draw(0)
    expect(player.page.locator("#far .state")).to_have_text("Your turn")
    assert player.centre(0) == before


def test_watching_a_full_match_with_pause_step_and_speed(phones):
    player = phones.new(script=COUNT_LOCKS).open()
    player.start(who="phone", board=3).draw(7)
    player.press("Back")
    player.follow("Watch the bots")
    player.press("Pause")
    count = len(player.drawn)
    player.press("Step")
    expect(player.board.locator("[data-line][data-pen]")).to_have_count(count + 1)
    player.tap(next(line for line, pen in enumerate(player.pens) if not pen))
    player.page.get_by_label("Blue’s level").select_option("easy")
    player.press("Speed 1×")
    player.press("Speed 2×")
    assert (len(player.drawn), player.page.evaluate("locks")) == (count + 1, 0)
    player.press("Go on")
    assert player.page.evaluate("locks") == 1
    player.sees("wins the match")
    watched = player.saved_record("watch")
    assert (len(watched.match.games), watched.terms.seats[1]) == (3, "easy")
    assert player.page.evaluate("locks") == 0
    assert player.saved_record().match.moves == [[7]]


def test_watched_bots_keep_their_levels_and_their_pause(player):
    player.follow("Watch the bots")
    picker = player.page.get_by_label("Blue’s level")
    assert picker.bounding_box()["height"] >= 44
    picker.select_option("easy")
    player.press("Pause")
    drawn = player.drawn
    player.reload().press("Back")
    player.follow("Watch the bots")
    expect(player.button("Go on")).to_be_visible()
    assert player.drawn == drawn
    player.press("Go on")
    for difficulty, level in (("medium", "easy"), ("hard", "hard")):
        player.press("Back")
        player.choose(difficulty=difficulty)
        player.follow("Watch the bots")
        expect(picker).to_have_value(level)
        expect(player.button("Pause")).to_be_visible()


def test_the_screen_stays_awake_during_a_game_but_not_for_ever(phones):
    player = phones.new(script=COUNT_LOCKS, brisk=False)
    player.take_the_clock()
    player.open().start(who="phone")
    for minutes, locks in ((4, 1), (2, 0)):
        player.page.clock.fast_forward(minutes * 60_000)
        assert player.page.evaluate("locks") == locks
    player.draw(0)
    player.page.wait_for_function("locks === 1")
    player.press("Back")
    player.page.wait_for_function("locks === 0")
    player.open("#lesson=hand-back&step=5").page.wait_for_function("locks === 1")


def test_a_reload_or_a_killed_tab_in_a_chain_of_game_two_loses_nothing(phones, player):
    player.resume(new_record([BLUE_WINS, [0, 3, 1, 4, 2, 5, 12]], who="phone", board=3)).draw(13)

    def seen(player):
        cards = player.page.locator(".player").all_inner_texts()
        return player.pens, player.turn, cards, player.page.locator("#match h1").inner_text()

    player.sees("Draw again")
    before = seen(player)
    assert before[1::2] == ("red", "Game 2 of 3")
    assert seen(player.reload()) == before
    again = phones.new_tab(player.page.context)
    player.page.close()
    again.open().press("Resume")
    assert seen(again) == before
    again.draw(14)


def test_a_whole_match_by_keyboard_is_announced(phones):
    player = phones.new(has_touch=False, is_mobile=False).open()
    page, keys = player.page, player.page.keyboard

    def tab_to(selector):
        for _ in range(20):
            if page.locator(f"{selector}:focus").count():
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    for setting in ("who", "board"):
        tab_to(f"[name={setting}]")
        keys.press("ArrowRight" if setting == "who" else "ArrowLeft")
    tab_to("#play")
    keys.press("Enter")
    expect(page.locator("#match h1")).to_be_focused()
    tab_to("[data-line]")
    expect(page.locator(":focus")).to_have_accessible_name("b7, across, row 1, gap 1")
    for game in range(3):
        for _ in range(6):
            keys.press("ArrowUp")
        for row in range(7):
            keys.press("Home")
            for _ in range(3 + row % 2):
                keys.press("Enter" if row else "Space")
                keys.press("ArrowRight")
            keys.press("ArrowDown")
        expect(page.locator("#result-next")).to_be_focused()
        if game < 2:
            keys.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("drew f1. One box.")
    expect(page.get_by_role("log")).to_contain_text("wins the match")
    expect(player.line(0)).to_have_accessible_name("b7, across, row 1, gap 1, drawn by Red")


def test_a_screen_reader_can_press_a_gap(player):
    player.start(who="phone")
    player.page.get_by_role("button", name="a2, down").dispatch_event("click")
    expect(player.page.get_by_role("log")).to_contain_text("Red drew a2. Blue to draw.")


def test_take_back_is_off_until_it_is_allowed_and_marks_the_game(player):
    player.start(board=3).draw(0)
    player.wait_for_turn()
    expect(player.button("Take back")).to_be_hidden()
    player.press("Options")
    player.page.get_by_label("Allow taking a line back").check()
    player.press("Done")
    player.press("Take back")
    expect(player.button("Take back")).to_be_disabled()
    assert (player.drawn, player.saved_record().is_helped) == ([], True)
