import hashlib
import json

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.player import fixture
from e2e.test_failures import FILL_STORAGE
from formats.rows import row_for
from saves.backup import MAX_BYTES
from saves.progress import Progress

GAME = list(range(24))
FILL_DATABASE = """IDBObjectStore.prototype.add = function () {
    try { this.transaction.abort(); } catch {} };"""


def finish_a_match(player, seed=1):
    """Blue, the player, takes the last box and wins."""
    record = new_record([GAME[:-1]], seed, board=3, games=1, pen="blue", difficulty="easy")
    player.resume(record.with_help()).draw(GAME[-1])


def matches(player):
    return player.page.locator("#match-list li")


def save_backup(player, button="Save a backup"):
    with player.page.expect_download() as download:
        player.press(button)
    return download.value.path().read_text(encoding="utf-8")


def open_backup(player, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    player.page.locator("#backup-file").set_input_files(file)


def test_a_finished_match_is_kept_once_counted_and_open_to_review(player):
    finish_a_match(player)
    player.reload().sees("You win the match")
    player.press("Back")
    player.follow("My games")
    expect(matches(player)).to_contain_text(["Beat Frog"])
    expect(player.page.locator("#record tbody tr > *")).to_have_text(["Frog", "1", "0", "0", "1"])
    player.press("Review game 1: 6–3, with help")
    player.press("Chart")
    player.sees("You win the game")
    player.press("Back")
    player.press("Back")
    expect(matches(player)).to_have_count(1)


@pytest.mark.soak
def test_a_backup_merges_even_when_saved_again_and_a_damaged_one_changes_nothing(phones, player):
    player.store("history", json.dumps(fixture("history-1")))
    player.store("progress", json.dumps(fixture("progress-1")))
    finish_a_match(player)
    player.open("#history")
    text = save_backup(player)

    other = phones.new()
    finish_a_match(other, seed=2)
    other.open("#history")
    before, progress = save_backup(other), other.stored("progress")
    other.sees("Matches in it: 1.")
    spoilt = {
        "damaged or cut short": text[:-40],
        "not a Kotha backup": "b1 c2",
        "is damaged": text.replace("0123", "0132"),
        "newer Kotha": json.dumps(json.loads(text) | {"version": 99}),
        "too large": " " * 12_000_001,
    }
    for words, data in spoilt.items():
        open_backup(other, data.encode())
        other.sees(words)
    assert (save_backup(other), other.stored("progress")) == (before, progress)

    resaved = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    for added, encoding in ((3, "utf-8-sig"), (0, "utf-16")):
        open_backup(other, resaved.encode(encoding))
        if added:
            other.press("Player 1")
        other.sees(f"New matches: {added}.")
    expect(matches(other)).to_have_count(4)
    merged = json.loads(other.stored("progress"))
    assert all(merged[kind] == fixture("progress-1")[kind] for kind in ("lessons", "puzzles"))


def many_rows(count, games=1):
    whole = new_record([list(range(60))] * games, board=5, games=games)
    row = row_for(whole, {"red": "<b>Sita</b>", "blue": "<i>"}, 1798000000)
    return [row.replace("\t1\t", f"\t{seed}\t") for seed in range(count)]


def rows_in(backup):
    return json.loads(backup)["history"]["matches"]


# More than MicroPython can take in at once, and about the most that version 1 could hold.
@pytest.mark.parametrize("count", [9000, pytest.param(31_000, marks=pytest.mark.marathon)])
def test_a_long_history_of_version_1_is_all_kept_and_shown_a_page_at_a_time(player, count):
    two = new_record([list(range(24))], who="phone", board=3, games=1)
    rows = [
        *many_rows(count),
        row_for(two, {"red": "<b>", "blue": "<i>"}, 1798000001),
        "torn",
    ]
    player.store("history", json.dumps({"version": 1, "matches": rows}))
    finish_a_match(player)
    player.open("#history")
    expect(matches(player)).to_have_count(20)
    player.sees(str(count))
    player.sees("cannot be read")
    player.sees("<i>")
    player.press("Show older")
    expect(matches(player)).to_have_count(40)
    saved = rows_in(save_backup(player))
    assert (len(saved), player.stored("history")) == (count + 3, None)
    assert set(saved) > set(rows)


@pytest.mark.marathon
def test_a_backup_at_the_limit_merges_and_a_longer_history_is_saved_in_two_files(player):
    rows = many_rows(31_800, games=5)
    check = hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16]
    parts = {"history": {"version": 1, "matches": rows}, "progress": Progress().encode()}
    data = json.dumps(parts | {"format": "kotha-backup", "version": 1, "check": check}).encode()
    assert MAX_BYTES - 200_000 < len(data) < MAX_BYTES
    older = many_rows(3000)
    player.store("history", json.dumps({"version": 1, "matches": older}))
    player.open("#history")
    open_backup(player, data.ljust(MAX_BYTES + 1))
    player.sees("too large")
    open_backup(player, data.ljust(MAX_BYTES))
    player.press("Player 1")
    player.sees("New matches: 31800.")
    first = save_backup(player)
    player.sees("The rest need another file")
    assert len(first.encode()) <= MAX_BYTES
    assert sorted(rows_in(first) + rows_in(save_backup(player))) == sorted(rows + older)


def test_a_match_that_cannot_be_stored_is_told_of_outlasts_another_tab_and_is_backed_up(phones):
    player = phones.new(script=FILL_DATABASE)
    player.resume(new_record([GAME[:-1]], board=3, games=1, who="phone"))
    player.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    player.draw(GAME[-1])
    player.sees("This match could not be stored.")
    while player.button("Dismiss").count():
        player.button("Dismiss").first.click()
    other = phones.new_tab(player.page.context).open()
    other.page.evaluate("localStorage.clear()")
    finish_a_match(other, seed=2)
    player.open("#history")
    assert len(rows_in(save_backup(player))) == 2


def test_with_no_database_the_history_is_still_shown_and_kept(phones):
    # PyScript asks for it too.
    phones.expect_errors("indexedDB is not defined")
    player = phones.new(script="delete window.indexedDB;").open()
    player.store("history", json.dumps(fixture("history-1")))
    finish_a_match(player)
    player.open("#history").reload().sees("storage cannot be read")
    expect(matches(player)).to_have_count(3)
