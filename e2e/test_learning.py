import json

import pytest
from playwright.sync_api import expect

from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.lessons import LESSON_NAMES, lesson_named
from coach.puzzles import FIRST_IDEAS, shipped
from doubles import new_record
from e2e.player import MAY_DRAW
from e2e.test_review import GREEDY, HAND_BACK
from rules.board import board_of
from rules.chains import Layout
from rules.position import Position
from saves.progress import Progress

ONWARDS = "#study-buttons > .solid"
THINKER = Thinker()


def position_on(player):
    """As Red sees it."""
    boxes, across = (
        player.page.locator(f"#board {part}").count()
        for part in ("[data-box]", "[data-line][aria-label*=across]")
    )
    board = board_of(boxes // (across - boxes), across - boxes)
    drawn = sum(1 << line for line in player.drawn)
    return Position(board, drawn, player.boxes("red"), player.boxes("blue"))


def lines_by_margin(player):
    position = position_on(player)
    values = finish(THINKER.line_values(position, 10**7))
    return sorted((position.lead + value.low, line) for line, value in values.items())


def carry_out(player, is_shown=False):
    while player.until(f"({MAY_DRAW} && 'draw') || document.querySelector('{ONWARDS}')") == "draw":
        if is_shown and player.button("Show me").is_visible():
            player.press("Show me")
        player.draw(player.suggested_line() if is_shown else lines_by_margin(player)[-1][1])


def go_wrong(player):
    player.until(MAY_DRAW)
    player.answer(lines_by_margin(player)[0][1])
    expect(player.button("Try again")).to_be_visible()


def go_on(player):
    player.page.locator(ONWARDS).click()


def expect_ticks(player, words):
    expect(player.page.locator("#scene-ticks")).to_have_accessible_name(words)


@pytest.mark.soak
def test_every_lesson_is_shown_and_tested_without_the_large_download(player, host):
    for name in LESSON_NAMES:
        player.open(f"#lesson={name}")
        scenes = lesson_named(name).scenes()
        expect(player.scene).to_have_text(scenes[0].words)
        assert player.scenes() == [scene.words for scene in scenes]
        player.open(f"#lesson={name}&step=5")
        carry_out(player)
        expect_ticks(player, "1 of 3")
    assert not host.asked_for("pyodide.asm")


@pytest.mark.soak
def test_offline_a_lesson_shows_drills_guides_and_is_learned_by_three_running(phones, host):
    player = phones.new(offline_play=True).open()
    player.wait_until_offline_ready()
    phones.expect_errors("sw.js|fetching the script")
    host.stop()
    player.open("#lesson=third-side").press("Let me try")
    player.sees("Tap every safe line.")
    position = position_on(player)
    safe = Layout(position.board, position.drawn).safe_lines()
    player.tap(next(line for line in position.free_lines if line not in safe))
    player.sees("Try here.")
    assert player.suggested_line() in safe
    for line in safe:
        player.tap(line)
    go_on(player)
    carry_out(player, is_shown=True)
    go_on(player)
    expect(player.page.locator("#board .sides").first).to_be_visible()
    carry_out(player)
    go_on(player)
    expect(player.page.locator("#board .sides")).to_have_count(0)

    for is_shown, ticks in ((False, "1 of 3"), (True, "1 of 3"), (False, "2 of 3")):
        carry_out(player, is_shown)
        expect_ticks(player, ticks)
        go_on(player)
    expect_ticks(player.reload(), "2 of 3")
    player.press("Back")
    expect_ticks(player.open("#lesson=third-side"), "2 of 3")
    assert player.stored("progress") is None
    carry_out(player)
    player.sees("Lesson learned!")
    player.press("Rabbit")
    player.sees("Class 2")
    expect(player.open("#lessons").page.locator("#trail .stamp")).to_have_count(1)


def test_a_wrong_line_in_a_test_is_shown_on_the_board_and_ends_the_run(player):
    carry_out(player.open("#lesson=middle&step=5"))
    go_on(player)
    player.until(MAY_DRAW)
    before = player.drawn
    go_wrong(player)
    expect(player.page.locator("#board .judged.wrong")).to_be_visible()
    assert player.drawn == before
    assert any(words.startswith("Better!") for words in player.scenes())
    expect(player.page.locator("#scene-pair svg.sketch")).to_have_count(2)
    player.press("Try again")
    assert player.drawn == before
    carry_out(player)
    expect_ticks(player, "0 of 3")


def test_puzzles_are_of_ideas_met_and_giving_up_comes_after_a_try(player):
    player.open("#puzzles").sees("Find the safe line")
    expect(player.page.get_by_text("Hand back")).to_have_count(0)
    player.page.get_by_role("link", name="All themes").click()
    player.until(MAY_DRAW)
    first = next(one for one in shipped("puzzles") if one.name in player.page.url)
    assert first.theme in FIRST_IDEAS
    expect(player.button("Show me")).to_have_count(0)
    carry_out(player)
    player.press("Next puzzle")
    assert first.name not in player.page.url
    go_wrong(player)
    assert not any(words.startswith("Better!") for words in player.scenes())
    player.press("Try again")
    carry_out(player, is_shown=True)
    player.sees("That is the way.")
    progress = Progress.decode(json.loads(player.stored("progress")))
    assert (progress.puzzles, [one[2] for one in progress.tries]) == ({first.name}, [True, False])


def test_a_drill_never_runs_out_and_a_box_may_be_tapped_on_its_last_side(player):
    player.open("#drill=boxes").sees("Tap every box that can be taken.")
    position = position_on(player)
    for line in Layout(position.board, position.drawn).captures():
        player.tap(line)
    player.press("Next")
    boards = set()
    for _ in range(3):
        boards.add(tuple(player.drawn))
        for box in player.page.get_by_role("button", name="sides drawn: 3").all()[::-1]:
            box.click()
        player.sees("You found them all!")
        player.press("Next")
    assert len(boards) == 3


def test_an_unreviewed_game_gives_a_puzzle_that_comes_back_until_it_is_solved(player):
    def waiting():
        progress = Progress.decode(json.loads(player.stored("progress")))
        return [one.kind for one in progress.own_puzzles if not one.is_solved]

    player.resume(new_record([GREEDY.moves], board=3)).sees("A puzzle from this game")
    assert waiting() == ["red"]
    player.open("#puzzles").page.locator("#own-list a", has_text="Tomorrow").click()
    go_wrong(player)
    assert waiting() == ["hand-back"]
    player.press("Try again")
    carry_out(player, is_shown=True)
    player.press("Done")
    # Its answer is forgotten after some days.
    player.store("progress", json.dumps(json.loads(player.stored("progress")) | {"shown": []}))
    player.page.locator("#own-list a", has_text="In 3 days").click()
    player.draw(HAND_BACK)
    carry_out(player)
    player.press("Done")
    expect(player.page.locator("#own-list")).to_be_hidden()
    player.open("#history").sees("Not handing back")
