"""A tournament from its list of names to its podium, and what is printed."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.test_history import matches
from e2e.test_people import GAME, add_people, switch_to


def start(player, names):
    player.page.locator("#entry-roll textarea").fill(names)
    player.page.get_by_role("combobox", name="Board").select_option("3")
    player.press("Start")
    player.sees("Round 1 of")


def enter(player, table, result):
    player.page.locator(".pairing").nth(table).click()
    player.page.locator("#result-entry").get_by_role("button", name=result, exact=True).click()
    expect(player.page.locator("#result-entry")).to_be_hidden()


def show(player, tab):
    player.page.locator("#tournament-tabs").get_by_label(tab).check()


@pytest.mark.soak
def test_offline_a_tournament_is_played_corrected_and_shared(phones, host):
    player = phones.new(offline_play=True).open()
    player.wait_until_offline_ready()
    player.resume(new_record([[0, 1]], who="phone"))
    phones.expect_errors("sw.js|fetching the script")
    host.stop()
    add_people(player, "गीता")
    own_match = player.stored("match")
    player.follow("Tournament")
    player.sees("New tournament")
    player.press("गीता")
    player.page.locator("#entry-roll textarea").fill("1. =Ram")
    player.reload().press("Start")
    player.sees("3 to 60 players, not 2.")
    start(player, "1. =Ram\n\n2. <b>Hari")

    enter(player, 0, "=Ram")
    player.press("Pair the next round")
    player.follow("Play game 1 here")
    player.draw(*GAME[:9])
    player.reload().draw(*GAME[9:])
    player.press("Done")
    player.press("Previous round")
    enter(player, 0, "A draw")
    player.press("Pair the next round")
    enter(player.reload(), 0, "<b>Hari")
    expect(player.page.locator("#standings-rows th")).to_have_text(["=Ram", "<b>Hari", "गीता"])
    expect(player.page.locator("#podium text")).to_have_text(["<b>Hari", "=Ram", "1", "Points: 3"])
    with player.page.expect_download() as download:
        player.press("Save the picture")
    assert download.value.path().read_bytes()[1:4] == b"PNG"
    with player.page.expect_download() as download:
        player.press("Save for a spreadsheet")
    rows = list(csv.reader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig"))))
    assert sorted(row[1:3] for row in rows[1:]) == [["'=Ram", "3"], ["<b>Hari", "3"], ["गीता", "0"]]

    assert player.stored("match") == own_match
    switch_to(player.open(), "गीता")
    player.follow("My games")
    expect(matches(player)).to_contain_text(["=Ram beat गीता"])


@pytest.mark.soak
def test_latecomers_and_leavers_and_an_early_end(player):
    start(player.open("#tournament"), "A1, B2, C3, D4, E5, F6, G7")
    show(player, "Players")
    player.page.get_by_label("A latecomer’s name").fill("A1")
    player.press("Add")
    player.sees("A1 (2) has a game in this round.")
    player.page.get_by_role("switch", name="B2").uncheck()
    show(player, "Pairings")
    for table in range(4):
        enter(player, table, "A draw")
    player.press("Pair the next round")
    player.sees("Round 2 of 4")
    expect(player.page.locator("#tab-round")).not_to_contain_text("B2")
    show(player, "Players")
    player.press("End it now")
    player.page.locator("#question-yes").click()
    expect(player.page.locator("#standings-rows tr")).to_have_count(8)
    player.press("Back")
    player.sees("Finished")


@pytest.mark.parametrize(("locale", "route", "pages"), [("en", "boards", 1), ("ne", "joining", 2)])
def test_a_sheet_fills_just_its_pages_of_a4(phones, locale, route, pages):
    player = phones.new(locale=locale).open(f"#print={route}")
    expect(player.page.locator(".a4")).to_have_count(pages)
    assert (player.page.locator(".answer").count() > 0) == (pages == 2)
    assert sheets_in(player) == pages


@pytest.mark.soak
def test_the_pairings_of_sixty_fit_on_one_page(player):
    start(player.open("#tournament"), "\n".join(f"Pupil {number}" for number in range(60)))
    player.press("Print")
    expect(player.page.locator(".a4 tr")).to_have_count(31)
    assert sheets_in(player) == 1


def sheets_in(player):
    pdf = player.page.pdf(prefer_css_page_size=True)
    return len(re.findall(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf))
