import json

from playwright.sync_api import expect

from e2e.player import fixture, record_of
from e2e.test_faults import FILL_STORAGE
from play.history import History, row_for

GAME = list(range(24))


def finish_a_match(player, seed=1):
    """Blue, the player, takes the last box and wins."""
    record = record_of([GAME[:-1]], seed, board=3, games=1, pen="blue", difficulty="easy")
    player.resume(record.with_help()).draw(GAME[-1])


def matches(player):
    return player.page.locator("#match-list li")


def save_backup(player):
    with player.page.expect_download() as download:
        player.press("Save a backup")
    return download.value.path().read_text(encoding="utf-8")


def open_backup(player, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    player.page.locator("#backup-file").set_input_files(file)


def test_a_finished_match_is_kept_once_counted_and_open_to_review(player):
    finish_a_match(player)
    player.reload().sees("You win the match")
    player.press("Back")
    player.follow("My games")
    expect(matches(player)).to_contain_text(["Beat Easy bot"])
    expect(player.page.locator("#record tbody tr > *")).to_have_text(["Easy", "1", "0", "0", "1"])
    player.press("Review game 1: 6–3, with help")
    player.sees("You win the game")
    player.press("Back")
    expect(matches(player)).to_have_count(1)


def test_a_backup_merges_even_when_saved_again_and_a_damaged_one_changes_nothing(phones, player):
    player.store("history", json.dumps(fixture("history-1")))
    player.store("progress", json.dumps(fixture("progress-1")))
    finish_a_match(player)
    player.open("#history")
    text = save_backup(player)

    other = phones.new()
    finish_a_match(other, seed=2)
    other.open("#history")
    before = other.stored("history")
    spoilt = {
        "damaged or cut short": text[:-40],
        "not a Kotha backup": "b1 c2",
        "is damaged": text.replace("0123", "0132"),
        "newer Kotha": json.dumps(json.loads(text) | {"version": 2}),
        "too large": " " * 12_000_001,
    }
    for words, data in spoilt.items():
        open_backup(other, data.encode())
        other.sees(words)
    assert (other.stored("history"), other.stored("progress")) == (before, None)

    resaved = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    for added, encoding in ((3, "utf-8-sig"), (0, "utf-16")):
        open_backup(other, resaved.encode(encoding))
        other.sees(f"New matches: {added}.")
    expect(matches(other)).to_have_count(4)
    assert json.loads(other.stored("progress")) == fixture("progress-1")


def test_five_thousand_games_are_all_kept_and_shown_a_page_at_a_time(player):
    whole = record_of([list(range(60))], board=5, games=1)
    row = row_for(whole, "red", {"red": "<b>Sita</b>", "blue": "<i>"}, 1798000000)
    rows = [row.replace("\t1\t", f"\t{seed}\t") for seed in range(5000)]
    player.store("history", json.dumps(History([*rows, "torn"]).encode()))
    finish_a_match(player)
    player.open("#history")
    expect(matches(player)).to_have_count(20)
    player.sees("5000")
    player.sees("cannot be read")
    player.sees("<i>")
    player.press("Show older")
    expect(matches(player)).to_have_count(40)
    assert len(json.loads(save_backup(player))["history"]["matches"]) == 5002


def test_a_match_that_cannot_be_stored_is_told_of_and_can_be_backed_up(player):
    player.resume(record_of([GAME[:-1]], board=3, games=1, who="phone"))
    player.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    player.draw(GAME[-1])
    player.sees("This match could not be stored.")
    while player.button("Dismiss").count():
        player.button("Dismiss").first.click()
    player.open("#history")
    assert len(json.loads(save_backup(player))["history"]["matches"]) == 1
