import json
import re
import struct

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.checks import violations
from e2e.test_learning import carry_out, go_wrong
from e2e.test_review import BOARD, GREEDY, HAND_BACK, with_nodes_times
from formats.game_tokens import token_for, token_for_tree
from formats.notation import lines_named
from rules.board import board_of
from rules.game import Game
from rules.tree import Tree

BEFORE = GREEDY.rewound(16)


def rows(player):
    return player.page.locator("#tree > div")


def expect_rows(player, *texts):
    expect(rows(player)).to_have_text([text.replace(" ", "") for text in texts])


def share(player, switch=None):
    player.press("Share")
    if switch:
        player.page.get_by_label(switch).check()
    return player.page.locator("#game-link input").input_value()


def test_a_tree_is_drawn_walked_changed_and_outlasts_a_reload_and_a_slip(player):
    player.choose(board=3)
    player.follow("My games")
    player.follow("Analysis board")
    player.draw(*lines_named(BOARD, "b1 d1 f1"))
    for _ in range(2):
        player.page.keyboard.press("ArrowLeft")
    player.draw(*lines_named(BOARD, "a2 a4"))
    player.reload()
    expect_rows(player, "Start b1 d1 f1", "a2 a4")
    player.page.keyboard.press("ArrowUp")
    player.sees("Red drew f1.")
    player.press("Line 2: a2, by Blue")
    player.press("Promote")
    expect_rows(player, "Start b1 a2 a4", "d1 f1")
    player.double_tap(player.button("Delete"))
    expect_rows(player, "Start b1 d1 f1")
    player.press("Undo")
    player.press("Back")
    player.follow("Analysis board")
    expect(player.button("Show best play")).to_be_visible()
    player.press("Your last analysis")
    expect_rows(player, "Start b1 a2 a4", "d1 f1")


def test_a_touch_in_review_branches_with_values_and_leaves_the_game_alone(phones):
    player = phones.new().resume(new_record([GREEDY.moves[:-1]], who="phone", board=3))
    player.draw(GREEDY.moves[-1])
    saved = player.stored("match")
    player.open_the_chart()
    player.page.locator("#scrubber").fill("16")
    player.press("Show values")
    player.sees("Best: d1 (+5).")
    expect(player.page.locator("#board [data-value]")).to_have_count(8)
    expect(player.line(HAND_BACK)).to_have_accessible_name("d1, across, row 4, gap 2, wins by 5")
    player.press("Show chains")
    expect(player.page.locator("#board .overlay > :last-child")).to_have_class(re.compile("value"))
    player.page.wait_for_url(re.compile("chains=1"))
    player.draw(HAND_BACK)
    player.sees("Red drew d1. Best play")
    expect(player.line(HAND_BACK)).to_have_accessible_name("d1, across, row 4, gap 2, drawn by Red")
    player.press("Promote")
    player.press("Show best play")
    player.sees("Line 1 of 7")
    player.press("Done")

    friend = phones.new().open(share(player))
    expect(rows(friend)).to_have_count(2)
    friend.press("Back to the game")
    friend.sees("Line 16 of 24")
    expect(friend.button("Delete")).to_be_hidden()
    assert "17.c2 (17.d1) 18.d1" in player.page.locator("#game-notation textarea").input_value()
    assert player.stored("match") == saved


def test_an_early_position_has_estimates_whose_search_stops_and_whose_play_is_followed(phones):
    player = phones.new(script=with_nodes_times(500))
    player.open(f"#analysis={token_for(Game(board_of(5)).play(0))}&values=1")
    player.press("Stop")
    player.sees("Look longer")
    player.sees("≈ is an estimate of Blue’s chance to win.")
    expect(player.page.locator("#analysis-progress")).to_be_hidden()
    listed = player.page.get_by_role("group", name="Estimates").get_by_role("button")
    assert 3 <= listed.count() == player.page.locator("#board .estimate").count() <= 5
    expect(player.page.locator("#board [data-value]")).to_have_count(0)
    assert violations(player) == []
    play = listed.first.locator(".play").text_content().split()
    spoken = re.compile(rf"{play[0]}, .*estimate: about \d+% to win")
    expect(player.line(*lines_named(board_of(5), play[0]))).to_have_accessible_name(spoken)
    expect(listed.first).to_have_accessible_name(spoken)
    listed.first.click()
    player.sees(f"Blue drew {play[0]}.")
    expect(rows(player)).to_contain_text(["".join(play)])


def test_a_comment_is_refused_when_too_long_and_else_is_kept_shared_and_stays_text(phones):
    words = "राम्रो 👍 {d1}\n<img src=x> Blue opens"
    player = phones.new().open(f"#review={token_for(GREEDY)}&at=17")
    player.press("Comment")
    field = player.page.get_by_label("Up to 300 characters")
    field.fill("👍" * 301)
    player.sees("A comment holds at most 300 characters.")
    expect(player.button("Save")).to_be_disabled()
    player.press("Cancel")
    player.press("Comment")
    expect(field).to_have_value("")
    field.fill(words)
    player.page.go_back()
    expect(field).to_be_hidden()
    player.press("Comment")
    expect(field).to_have_value(words)
    player.press("Save")
    player.page.wait_for_url(re.compile("tree=4a"))
    (kept,) = json.loads(player.stored("analyses"))["analyses"]
    assert kept.split()[1] in player.page.url
    share(player)
    notation = player.page.locator("#game-notation textarea").input_value()

    player.reload().press("Set up a position")
    player.sees("Touch a gap")
    assert player.drawn == sorted(GREEDY.moves[:17])
    player.open("#history").press("Open a game")
    player.page.get_by_label("Its lines, or its link").fill(notation)
    player.sees("Comments: 1.")
    player.press("Review")
    player.page.locator("#scrubber").fill("17")
    expect(player.page.locator("#analysis-comment q")).to_have_js_property("textContent", words)


def test_a_deletion_can_be_undone_in_the_review_of_three_pens(player):
    game = new_record([[0, 1, 2]], who="phone", board=3, players=3).match.game
    player.open(f"#review={token_for(game)}&at=2").draw(5)
    player.sees("Green drew f5.")
    player.press("Delete")
    player.sees("Blue drew d7.")
    player.press("Undo")
    player.sees("Green drew f5.")


def test_a_position_is_set_up_proved_shared_as_a_puzzle_and_played(phones):
    player = phones.new().open(f"#analysis={token_for(BEFORE)}")
    player.press("Set up a position")
    player.sees("Touch a gap")
    spare = lines_named(BOARD, "g2")[0]
    player.draw(spare)
    player.tap(spare)
    expect(player.line(spare)).not_to_have_attribute("data-pen", "pencil")
    player.press("Box b6, taken by Red")
    player.page.locator("#setup-columns").press("ArrowUp")
    expect(player.page.locator("#setup-columns")).to_be_focused()
    assert len(player.pens) == 17
    player.page.go_back()
    player.reload().press("Analyse")
    player.sees("With best play Red wins by 3.")
    assert (player.drawn, player.boxes("blue")) == (sorted(BEFORE.moves), 1)

    pupil = phones.new().open(share(player, "As a puzzle"))
    pupil.sees("Find the way to win.")
    pupil.draw(HAND_BACK)
    carry_out(pupil)
    pupil.sees("Well done!")
    pupil.press("Analyse")
    pupil.press("Play from here")
    level = pupil.page.get_by_label("The bot’s level")
    expect(level).to_be_visible()
    pupil.draw(HAND_BACK)
    level.select_option("class-5")
    pupil.wait_for_turn()
    drawn = pupil.drawn
    pupil.press("Analyse")
    pupil.press("Back")
    pupil.reload().wait_for_turn()
    assert pupil.drawn == drawn
    pupil.finish_game()
    pupil.sees("You win the game")
    assert (pupil.boxes("red"), pupil.boxes("blue")) == (6, 3)


def test_a_position_is_shared_as_a_code_and_as_a_picture(player):
    player.open(f"#analysis={token_for(BEFORE)}")
    share(player, "Show a QR code")
    expect(player.page.locator("#share-code svg")).to_be_visible()
    with player.page.expect_download() as download:
        player.press("Save a picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1056, 1248))
    assert len(picture) > 30_000


def test_a_puzzle_whose_answer_was_shown_does_not_count_after_a_reload(player):
    go_wrong(player.open("#puzzle=today"))
    player.press("Show me")
    carry_out(player.reload())
    player.sees("That is the way.")
    assert json.loads(player.stored("progress"))["puzzles"] == []


@pytest.mark.soak
def test_a_tree_at_its_limit_opens_and_refuses_one_line_more(player):
    start = Game(board_of(10))
    tree = Tree(start, [tuple(range(first, first + 20)) for first in range(100)])
    player.open(f"#analysis={token_for_tree(tree)}")
    expect(rows(player)).to_have_count(100)
    player.tap(200)
    player.sees("at most 2000 lines")
    share(player, "Show a QR code")
    player.sees("too long for a QR code")


def test_a_link_too_long_for_a_code_is_advised_to_be_cut_only_while_it_can_be(player):
    tree = Tree(Game(BOARD), [(0, 1), (0, 2)]).with_comment((0,), "क" * 300)
    player.open(f"#analysis={token_for_tree(tree)}&at=1")
    share(player, "Show a QR code")
    trouble = player.page.locator("#share-trouble")
    expect(trouble).to_contain_text("Try only up to this position.")
    player.page.get_by_label("Only up to this position").check()
    expect(trouble).to_have_text("This link is too long for a QR code.")


def test_a_paste_is_shown_before_it_opens_with_its_variations(player):
    player.open("#history").press("Open a game")
    text = "[04/01, 09:10] A: 3x3, Blue starts\n1.b1 2.a2 3.c2 (3.d1) 4.b3"
    player.page.get_by_label("Its lines, or its link").fill(text)
    player.sees(
        "3 by 3 boxes. Blue draws first. Lines: 4 of 24. Score: Red 1, Blue 0. Variations: 1."
    )
    player.press("Review")
    expect_rows(player, "Start b1 a2 c2 b3", "d1")
    player.press("Line 3: d1, by Blue")
    player.draw(0)
    (kept,) = json.loads(player.stored("analyses"))["analyses"]
    assert kept.split()[1] in player.page.url
