import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.lessons import LESSONS
from coach.puzzles import puzzle_of_the_day, read_puzzles
from doubles import new_record
from e2e.player import MAY_DRAW, fixture
from e2e.test_review import GREEDY, HAND_BACK
from formats.notation import lines_named
from kotha import WEB
from rules.board import board_of

PUZZLES = read_puzzles((WEB / "py/coach/puzzles.txt").read_text())
IS_PRAISED = "document.querySelector('[data-tone=good] ~ * > .solid')"
OFFER = "New to the game? Try the lessons"


def win_as_shown(player):
    while player.until(f"({MAY_DRAW} && 'draw') || ({IS_PRAISED} && 'won')") == "draw":
        player.press("Show me")
        player.draw(player.suggested_line())


def lines_by_margin(puzzle):
    position = puzzle.start().position
    values = finish(Thinker().line_values(position))
    return sorted((position.lead + value.low, line) for line, value in values.items())


def test_lessons_are_offered_once_on_the_first_screen(player):
    expect(player.page.get_by_role("link", name=OFFER)).to_be_in_viewport(ratio=1)
    player.reload()
    expect(player.page.get_by_role("link", name="Learn", exact=True)).to_be_visible()
    expect(player.page.get_by_text(OFFER)).to_have_count(0)


@pytest.mark.soak
def test_every_lesson_is_won_without_the_large_download_and_remembered(player, host):
    player.follow(OFFER)
    player.page.get_by_role("link", name="Closing boxes").click()
    for lesson in LESSONS:
        for step in lesson.steps:
            player.sees(step.text)
            win_as_shown(player)
            player.page.locator("#study-buttons > .solid").click()
    player.sees("Puzzle of the day")
    player.open("#lessons").reload()
    expect(player.page.get_by_role("img", name="Finished")).to_have_count(len(LESSONS))
    assert not host.asked_for("pyodide.asm")


def test_a_wrong_line_in_a_lesson_is_played_out_and_taken_back(player):
    player.open("#lesson=hand-back").draw(*lines_named(board_of(3), "b5 b3"))
    before = player.drawn
    player.draw(*lines_named(board_of(3), "c2"))
    player.sees("d1 hands back the last two boxes")
    expect(player.board).to_have_attribute("data-turn", "")
    assert (player.boxes("red"), player.boxes("blue")) == (4, 5)
    player.press("Try again")
    assert player.drawn == before
    player.draw(*lines_named(board_of(3), "d1"))
    player.sees("Now play on")


def test_a_puzzle_takes_any_winning_line_and_progress_is_kept(player):
    def lesser_wins(puzzle):
        pairs = lines_by_margin(puzzle)
        return [line for margin, line in pairs if 0 < margin < pairs[-1][0]]

    puzzle = next(puzzle for puzzle in PUZZLES if lesser_wins(puzzle))
    player.open(f"#puzzle={puzzle.name}").sees("opened this game.")
    player.draw(lines_by_margin(puzzle)[0][1])
    player.sees("Not that one")
    expect(player.board).to_have_attribute("data-turn", "")
    player.press("Try again")
    player.draw(lesser_wins(puzzle)[0])
    player.sees("is better still.")
    player.press("Next puzzle")
    assert puzzle.name not in player.page.url
    player.press("Show me")
    player.sees(re.compile(r"Draw [a-k]\d+, the dashed line. .* will not count"))
    player.draw(player.suggested_line())
    player.sees("That is the line")
    player.open("#puzzles").reload().sees(f"1 of {len(PUZZLES)}")
    player.page.get_by_label("Tough").check()
    player.page.get_by_role("link", name="An early sacrifice").click()
    expect(player.page.locator("#study-note")).to_have_text("Tough")


def test_the_puzzle_of_the_day_follows_the_local_date(phones):
    late = datetime.datetime(2027, 3, 1, 20, tzinfo=datetime.UTC).timestamp()
    for zone, day in (("Europe/London", 1), ("Asia/Kathmandu", 2)):
        player = phones.new(timezone_id=zone, script=f"Date.now = () => {late} * 1000;")
        player.open("#puzzle=today").sees("Red to draw and win")
        days = (datetime.date(2027, 3, day) - datetime.date(1970, 1, 1)).days
        assert player.drawn == sorted(puzzle_of_the_day(PUZZLES, days).start().moves)


def test_a_reload_keeps_a_lessons_place_and_a_wrong_lines_two_endings_are_shown(player):
    player.open("#lesson=why-count").draw(*lines_named(board_of(4), "b1"))
    player.sees("after b1 leaves 2 long chains (4, 11). You must open first. Blue keeps control.")
    player.press("See why")
    lengths = player.page.locator("#board .overlay circle + text")
    expect(lengths).to_have_text(["4", "11"])
    player.press("Now see c2")
    expect(lengths).to_have_count(3)
    player.sees("So you want an odd number of long chains.")
    player.page.keyboard.press("End")
    player.sees("You win the game")
    player.press("Back")
    player.press("Try again")
    win_as_shown(player)
    player.press("Next")
    player.reload().sees("2 of 2")


def test_a_class_is_passed_and_the_next_is_suggested(player):
    won = new_record([GREEDY.moves[:-1]], board=3, games=1, pen="blue", difficulty="class-2")
    player.resume(won).draw(GREEDY.moves[-1])
    player.sees("Class 2 passed!")
    player.press("Back")
    player.follow("Learn")
    expect(player.page.locator("#next-step")).to_contain_text("Chains")
    expect(player.page.locator("#ladder li:has(.tick)")).to_contain_text(["Class 2"])
    player.page.locator("#ladder [aria-current]").click()
    player.sees("Class 3 bot")
    player.open("#history").sees("You are in Class 3")


def test_a_mistake_is_asked_about_kept_and_comes_back_until_it_is_solved(player):
    def mistakes():
        return json.loads(player.stored("progress"))["mistakes"]

    player.resume(new_record([GREEDY.moves], board=3)).press("Review")
    player.sees("The whole game is solved.")
    player.press("Find a better line")
    player.draw(HAND_BACK)
    player.sees("That is better")
    player.press("Done")
    player.press("Key mistake")
    player.press("Not handing back: the lesson")
    player.sees("Handing back two")
    assert [one.split()[1:3] for one in mistakes()] == [["open", "hand-back"]]

    player.store("progress", json.dumps(fixture("progress-2")).replace("20813", "00001"))
    player.open("#learn").page.locator("#next-step a[href*=mistake]").click()
    player.press("Show me")
    player.draw(player.suggested_line())
    player.sees("It will come back in a few days.")
    player.press("Done")
    # Its answer is forgotten after some days.
    player.store("progress", json.dumps(json.loads(player.stored("progress")) | {"shown": []}))
    player.page.locator("#own-list a", has_text="In 3 days").click()
    player.draw(HAND_BACK)
    player.press("Done")
    expect(player.page.locator("#own-list")).to_be_hidden()
    player.open("#history").sees("Not handing back")
