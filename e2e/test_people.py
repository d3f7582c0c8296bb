"""Several people on one phone: nothing of one is ever another's."""

import json

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.player import fixture
from e2e.test_history import matches, open_backup, save_backup

GAME = list(range(24))


def add_people(player, *names):
    player.open("#people").press("Add a list of names")
    player.page.get_by_label("Paste or type names").fill("\n".join(names))
    player.press("Add")
    expect(player.button(names[-1])).to_be_visible()


def switch_to(player, name):
    player.follow("Who is playing?")
    player.press(name)
    expect(player.button("Play")).to_be_visible()


def people_on(player):
    return [one["name"] for one in json.loads(player.stored("people"))["people"]]


def store_as_released(player):
    for key, name in (("history", "history-1"), ("progress", "progress-1"), ("match", "match-1")):
        player.store(key, json.dumps(fixture(name)))
    player.store("preferences", json.dumps({"version": 1, "name": "Sita", "second_name": "Hari"}))
    return player.reload()


def test_all_that_a_release_stored_is_the_first_persons_and_the_next_starts_afresh(player):
    add_people(store_as_released(player), "Ram")
    expect(player.page.locator("#everyone-rows tr").first.locator(".learned")).to_have_count(2)
    player.press("Ram")
    expect(player.button("Resume")).to_be_hidden()
    player.follow("My games")
    player.sees("Each match that you finish is kept here")
    expect(player.open("#learn").page.locator("#trail [aria-current]")).to_have_text("Start here")
    expect(player.page.locator("#trail .stamp")).to_have_count(0)
    player.open().start(board=5).draw(7)
    player.press("Back")

    switch_to(player, "Sita")
    player.press("Resume")
    assert player.drawn == sorted(fixture("match-1")["moves"][-1])
    player.open("#history")
    expect(matches(player)).to_have_count(len(fixture("history-1")["matches"]))
    expect(player.open("#learn").page.locator("#trail [href*=lesson] .stamp")).to_have_count(2)


def test_a_match_keeps_the_names_that_it_began_with(player):
    player.store("match", json.dumps(new_record([GAME[:-1]], who="phone", board=3).encode()))
    player.store("preferences", json.dumps({"version": 1, "name": "Sita", "second_name": "Hari"}))
    player.reload().choose(who="phone")
    for label, name in (("First player", "Maya"), ("Second player", "Bina")):
        player.page.get_by_label(label).fill(name)
    player.press("Play")
    player.press("Keep the old one")
    player.reload().press("Resume")
    expect(player.page.locator(".player .name")).to_have_text(["Hari", "Sita"])
    assert player.stored("people") is None


def test_two_tabs_never_mix_two_people(phones, player):
    add_people(player, "Ram")
    player.open().start(who="phone").draw(0)
    other = phones.new_tab(player.page.context).open()
    switch_to(other, "Ram")
    other.start(who="phone").draw(5, 6)
    player.reload().draw(1)
    assert (player.drawn, other.reload().drawn) == ([0, 1], [5, 6])


def test_seats_are_filled_by_picture_and_a_match_is_each_ones_with_a_tally(player):
    add_people(player, "Ram", "Gita")
    player.press("Ram")
    player.choose(who="phone", board=3, games=1)
    player.press("Seat 2")
    player.press("Gita")
    player.start().draw(*GAME)
    expect(player.page.locator("#result .tally")).to_have_text("Ram 0 Gita 1")
    player.press("Back")
    switch_to(player, "Gita")
    expect(player.page.get_by_label("Second player")).to_have_value("Ram")
    player.follow("My games")
    expect(player.page.locator("#tally-list li")).to_have_text(["Gita 1 Ram 0"])
    expect(matches(player)).to_contain_text(["Gita beat Ram"])
    player.press("Back")
    switch_to(player, "Player 1")
    player.follow("My games")
    player.sees("Each match that you finish is kept here")


def test_a_person_is_renamed_removed_brought_back_and_at_last_cleared_out(player):
    add_people(store_as_released(player), "Ram")
    player.press("Change me")
    player.page.get_by_label("Name", exact=True).fill("Sita Rai")
    player.page.get_by_role("radio", name="Kite").check()
    player.press("Done")
    for is_undone in (True, False):
        player.press("Change: Sita Rai")
        player.press("Remove")
        player.sees("All their games, lessons and analyses go too.")
        player.page.locator("#question-yes").click()
        expect(player.button("Ram")).to_have_attribute("aria-pressed", "true")
        if is_undone:
            player.reload().press("Undo")
            assert json.loads(player.stored("progress")) == fixture("progress-1")
    player.page.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 7e8; }")
    player.reload().until("!localStorage['kotha:people'].includes('Sita')")
    assert (people_on(player), player.stored("progress")) == (["Ram"], None)
    player.until("!(await indexedDB.databases()).some(({ name }) => name === 'kotha')")


def test_a_pupils_backup_says_whose_it_is_and_is_joined_to_nobody_unasked(phones, player):
    text = save_backup(store_as_released(player).open("#history")).encode()
    teacher = phones.new().open()
    add_people(teacher, "Ram")
    open_backup(teacher.open("#history"), text)
    teacher.sees("This backup is Sita’s")
    teacher.page.go_back()
    teacher.sees("Nothing was changed.")
    open_backup(teacher, text)
    teacher.press("Ram")
    teacher.sees("Join Sita to Ram?")
    teacher.press("Cancel")
    expect(teacher.button("Open a backup")).to_be_enabled()
    open_backup(teacher, text)
    teacher.press("New person")
    teacher.sees("It is Sita’s. New matches: 2.")
    open_backup(teacher, text)
    teacher.sees("New matches: 0.")
    assert (people_on(teacher), matches(teacher).count()) == (["", "Ram", "Sita"], 0)

    open_backup(teacher, json.dumps(fixture("backup-1")).encode())
    teacher.sees("This backup has no name")
    teacher.press("Ram")
    teacher.sees("It is Ram’s. New matches: 2.")


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_backup_of_everyone_fills_a_new_phone_and_adds_nothing_twice(phones, is_stored):
    data = json.dumps(fixture("backup-everyone-5"), indent=2, sort_keys=True)
    if not is_stored:
        first = phones.new().open("#history")
        open_backup(first, data.encode())
        first.sees("Backup merged.")
        data = save_backup(first, "Back up everyone")
    player = phones.new().open("#history")
    open_backup(player, data.replace("Gita", "Rita").encode())
    player.sees("That backup is damaged")
    for added in (4, 0):
        open_backup(player, data.encode())
        player.sees(f"People in it: 3. Tournaments: 1. New matches: {added}.")
    assert people_on(player) == ["Sita", "Ram", "Gita"]
    expect(player.page.locator("#tally-list li")).to_have_text(["Sita 0 Ram 1"])
    expect(player.open("#tournament").page.locator("#tournament-list li")).to_have_count(1)
