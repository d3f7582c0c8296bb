import datetime

import pytest
from playwright.sync_api import expect

from coach.lessons import LESSONS
from coach.puzzles import puzzle_of_the_day, read_puzzles
from formats.notation import lines_named
from kotha import WEB
from rules.board import board_of

PUZZLES = read_puzzles((WEB / "py/coach/puzzles.txt").read_text())
OFFER = "New to the game? Try the lessons"


def win_as_shown(player):
    while player.wait_for_turn():
        player.press("Show me")
        player.draw(player.suggested_line())


def test_lessons_are_offered_once_on_the_first_screen(player):
    expect(player.page.get_by_role("link", name=OFFER)).to_be_in_viewport(ratio=1)
    player.reload()
    expect(player.page.get_by_role("link", name="Lessons", exact=True)).to_be_visible()
    expect(player.page.get_by_text(OFFER)).to_have_count(0)


@pytest.mark.soak
def test_every_lesson_is_won_without_the_search_and_remembered(player, host):
    player.follow(OFFER)
    player.page.get_by_role("link", name="Closing boxes").click()
    for lesson in LESSONS:
        for step in lesson.steps:
            player.sees(step.text)
            win_as_shown(player)
            player.page.locator("#study-second").click()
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
    def margins(puzzle):
        return sorted(puzzle.margins(puzzle.start()).items(), key=lambda pair: pair[1])

    def lesser_wins(puzzle):
        return [line for line, margin in margins(puzzle) if 0 < margin < margins(puzzle)[-1][1]]

    puzzle = next(puzzle for puzzle in PUZZLES if lesser_wins(puzzle))
    player.open(f"#puzzle={puzzle.name}").draw(margins(puzzle)[0][0])
    player.sees("Not that one")
    player.press("Try again")
    player.draw(lesser_wins(puzzle)[0])
    player.sees("Solved")
    player.press("Next puzzle")
    assert puzzle.name not in player.page.url
    player.press("Show me")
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
