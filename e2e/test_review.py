import json
import re

import pytest
from playwright.sync_api import expect

from doubles import new_record
from formats.game_tokens import token_for
from formats.notation import lines_named
from rules.board import board_of
from rules.game import Game
from tools.opponent import play_out

BOARD = board_of(3)
# Red should hand back with d1, takes c2 instead, and loses five to four.
GREEDY = Game(BOARD, "red").play_all(
    lines_named(BOARD, "g4 f7 e2 a2 a4 b1 f5 f1 c6 a6 d7 d3 c4 b7 b5 b3 c2 d1 g6 e6 d5 e4 f3 g2")
)
HAND_BACK = lines_named(BOARD, "d1")[0]


def with_nodes_times(factor):
    """A script that makes every search so much shorter, or longer."""
    return f"""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {{
            const scaled = (_, nodes) => `"nodes": ${{Math.ceil(nodes * {factor})}}`;
            if (typeof message === 'string') message = message.replace(/"nodes": (\\d+)/, scaled);
            post.call(this, message, ...rest);
        }};"""


def wait_for_verdicts(player):
    expect(player.page.locator("#chart")).to_be_visible()
    expect(player.page.locator("#analysis-progress")).to_be_hidden()


@pytest.mark.soak
def test_offline_a_game_is_reviewed_and_tried_again_and_its_record_is_untouched(phones, host):
    player = phones.new(offline_play=True).open()
    player.choose(who="phone")
    player.page.get_by_label("First player").fill("Sita")
    player.wait_until_offline_ready()
    phones.expect_errors("sw.js|fetching the script")
    host.stop()
    player.resume(new_record([GREEDY.moves[:-1]], who="phone", board=3)).draw(GREEDY.moves[-1])
    saved = player.stored("match")
    player.open_the_chart()
    player.sees("The whole game is solved.")
    assert player.page.locator("#chart rect:is(.red, .blue)").count() == 25
    player.press("Key mistake")
    player.sees("Sita drew c2. Lets the win go")
    player.sees("win by 1. Better: d1 hands back the last two boxes. Sita can then win by 5.")
    assert player.suggested_line() == HAND_BACK

    player.press("Try again from here")
    player.sees("Snow leopard")
    player.draw(HAND_BACK)
    player.finish_game()
    player.sees("You win the game")
    player.press("Done")
    player.sees("Line 17 of 24")
    player.press("One line back")
    player.page.keyboard.press("ArrowLeft")
    assert player.drawn == sorted(GREEDY.moves[:15])
    box = player.page.locator("#scrubber").bounding_box()
    middle = box["y"] + box["height"] / 2
    player.touch("Start", (box["x"] + box["width"] * 15.5 / 25, middle))
    for share in (0.5, 0.3, 0.1):
        player.touch("Move", (box["x"] + box["width"] * share, middle))
    player.touch("End")
    player.sees("Line 2 of 24")

    player.press("Back")
    player.press("Back")
    assert player.stored("match") == saved
    player.press("Next game")
    player.draw(0)


def test_a_player_keeps_their_side_their_bot_and_their_place_through_a_reload(phones):
    record = new_record([GREEDY.moves[:-1]], pen="blue", board=3, difficulty="easy")
    player = phones.new().resume(record)
    player.draw(GREEDY.moves[-1])
    player.open_the_chart()
    player.page.locator("#scrubber").fill("15")
    player.page.wait_for_url(re.compile("at=15"))
    player.reload().sees("Frog drew b5.")
    player.press("Show chains")
    expect(player.page.locator("#board .overlay circle + text")).to_have_text(["5", "3"])
    player.press("Try again from here")
    player.sees("You are Blue.")
    player.wait_for_turn()
    drawn = player.drawn
    player.page.get_by_label("The bot’s level").select_option("medium")
    assert player.drawn == drawn
    player.reload().sees("Rhino")


def test_what_is_not_solved_is_called_so_once_and_charted_as_an_estimate(phones):
    game = play_out(Game(board_of(5)), 4)
    player = phones.new(script=with_nodes_times(1 / 500)).open(f"#review={token_for(game)}")
    player.sees("It is solved from line")
    wait_for_verdicts(player)
    expect(player.page.locator("#chart .estimated")).to_have_attribute("d", re.compile("^M3 "))
    bars = player.page.locator("#chart rect").count()
    player.page.locator("#scrubber").fill("5")
    expect(player.page.locator("#study-text")).to_have_text("Not solved this early.")
    assert player.page.locator("#study").inner_text().lower().count("not solved") == 1
    expect(player.page.locator("#scrubber")).to_have_attribute(
        "aria-valuetext", re.compile("Estimate: Red ≈")
    )
    player.press("Look further back")
    wait_for_verdicts(player)
    assert player.page.locator("#chart rect").count() > bars


def test_a_game_and_a_position_are_shared_as_a_link_and_in_notation(phones):
    player = phones.new(permissions=["clipboard-read", "clipboard-write"])
    player.open(f"#review={token_for(GREEDY)}").page.locator("#scrubber").fill("14")
    player.press("Share")
    player.press("Copy the notation")
    player.sees("Copied.")
    notation = player.page.evaluate("navigator.clipboard.readText()")
    player.page.get_by_label("Only up to this position").check()
    link = player.page.locator("#game-link input").input_value()

    friend = phones.new().open(link + ".")
    friend.sees("Line 14 of 14")
    assert friend.drawn == sorted(GREEDY.moves[:14])
    friend.open("#history").press("Open a game")
    friend.page.get_by_label("Its lines, or its link").fill(notation)
    friend.press("Review")
    friend.sees("Blue wins the game")


@pytest.mark.parametrize(
    ("token", "words"), [("1gAAYFATsA", "cut short"), ("9gAAAA", "newer Kotha")]
)
def test_a_bad_link_names_its_cause(phones, token, words):
    player = phones.new().open(f"#review={token}")
    player.sees(words)
    player.press("Close")
    player.start()


def test_a_typed_game_is_asked_its_size_and_a_fault_is_named(player):
    player.follow("My games")
    player.press("Open a game")
    field = player.page.get_by_label("Its lines, or its link")
    for text, words in (("b1 <b>", "“<b>”, on row 1"), ("b1 c2 B1", "repeats move 1")):
        field.fill(text)
        player.press("Review")
        player.sees(words)
        expect(field).to_have_value(text)
    for data, words in (
        (b"b1 " * 30_000, "too large"),
        ("1.B1\r\n2.a1-a2".encode("utf-16"), "Which"),
    ):
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": data}
        player.page.locator("#open-file").set_input_files(file)
        player.sees(words)
    player.press("4 by 4")
    player.sees("4 by 4 boxes. Red draws first. Lines: 2 of 40.")
    player.press("Review")
    player.sees("Line 2 of 2")
    assert player.drawn == [16, 35]
    player.press("Back")
    player.press("Open a game")
    expect(field).to_have_value("")


def test_help_is_off_until_asked_for_and_marks_only_its_game(phones):
    before = GREEDY.rewound(16)
    player = phones.new().resume(new_record([before.moves], board=3))
    expect(player.page.locator("#board :is(.overlay *, .suggested[d])")).to_have_count(0)
    assert "helped" not in json.loads(player.stored("match"))
    player.press("Show chains")
    player.sees("Safe lines left (green): 0. Long chains: 5.")
    expect(player.page.locator("#board .overlay circle + text")).to_have_text(["5", "2"])
    player.press("Hint")
    expect(player.scene).to_have_text("This line hands back 2 boxes.")
    expect(player.page.locator("#advice-details")).to_contain_text("d1 hands back two boxes")
    player.press("See why")
    expect(player.page.locator("#study [data-scene]")).to_be_visible()
    assert "You will take" in player.scenes()[-1]
    player.press("Done")
    player.draw(player.suggested_line())
    expect(player.page.locator("#board .suggested[d]")).to_have_count(0)
    player.finish_game()
    player.sees("You had help.")
    player.press("Next game")
    expect(player.button("Show chains")).to_have_attribute("aria-pressed", "false")
    assert player.saved_record().helped == (0,)


def test_an_early_hint_claims_nothing_and_two_people_get_none(player):
    player.start(board=5).press("Hint")
    expect(player.scene).to_contain_text("safe")
    expect(player.button("See why")).to_be_hidden()
    assert player.page.workers == []
    player.press("Back")
    player.start(who="phone")
    expect(player.button("Hint")).to_be_hidden()
