"""Nothing that a player has made is lost, and nothing is claimed that did not happen."""

import json

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.player import fixture
from e2e.test_analysis import share
from e2e.test_history import GAME, finish_a_match, matches, open_backup, save_backup
from e2e.test_review import GREEDY
from formats.game_tokens import token_for
from formats.rows import row_for
from saves.progress import Progress

NOTE_CONNECTIONS = """window.connections = [];
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
    connections.push(this);
    return transaction.apply(this, given);
};"""
ADD_JUNK = """() => new Promise((done) => {
    const work = connections.at(-1).transaction('matches', 'readwrite');
    for (const row of [7, ['a'], '0'.repeat(3000), '1'.repeat(2e6)]) {
        work.objectStore('matches').add({ row });
    }
    work.oncomplete = () => done();
})"""
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async (data) => {
    shared.push(data.files?.[0].name ?? data.url);
    if (window.refusal) throw new DOMException('No', refusal);
};"""


def analyses(player):
    return player.page.locator("#analysis-list li")


def store_matches(player, count):
    rows = [row_for(new_record([GAME], seed, board=3, games=1), {}, seed) for seed in range(count)]
    player.store("history", json.dumps({"version": 1, "matches": rows}))


@pytest.mark.soak
def test_analyses_set_ups_and_variations_are_all_kept_named_deleted_and_backed_up(phones, player):
    player.store("analysis", json.dumps(fixture("analysis-1")))
    finish_a_match(player)
    player.open_the_chart()
    player.button("One line back").click(click_count=4)
    player.draw(23, 22)
    player.open("#analysis").press("Set up a position")
    expect(player.page.locator("#setup-columns")).to_be_visible()
    player.draw(0, 1)
    player.open(f"#review={token_for(GREEDY.rewound(3))}").draw(*GREEDY.moves[-2:])
    player.open("#history").press("Show all analyses")
    expect(analyses(player)).to_have_count(4)
    analyses(player).get_by_placeholder("Set-up position").fill("Sita’s trap")
    for name, counts in (("Delete: Variations on a game", (1, 2)), ("Undo", (1, 0))):
        for count in counts:
            player.button(name).first.click()
            expect(player.button("Undo")).to_have_count(count)
    other = phones.new().open("#history")
    open_backup(other, save_backup(player).encode())
    other.press("Show all analyses")
    other.press("Open: Sita’s trap")
    other.wait_for_turn()
    assert other.drawn == [0, 1]
    other.press("Back")
    matches(other).get_by_role("button", name="Review game 1").click()
    other.press("Chart")
    expect(other.page.locator("#tree > div")).to_have_count(2)


@pytest.mark.soak
def test_a_link_opens_on_what_its_sender_saw_in_any_box_and_is_not_the_readers_own(phones, player):
    player.open("#history").press("Open a game")
    player.page.get_by_label("Its lines, or its link").fill("Last night 3x3, Red won\nb1 c2 d5 f7")
    player.sees("Passed over: “last night”, “red won”")
    player.page.get_by_label("First line").select_option("blue")
    player.page.get_by_role("dialog").get_by_label("Across").select_option("4")
    player.sees("4 by 3 boxes. Blue draws first.")
    player.press("Review")
    player.draw(0, 1, 3)
    player.press("Show values")
    friend = phones.new().open("#online")
    friend.page.locator("#pasted").fill(f"Look: {share(player)}.")
    friend.press("Open")
    friend.sees("Line 7 of 7")
    expect(friend.button("Show values")).to_have_attribute("aria-pressed", "true")

    player.open().resume(new_record([GREEDY.moves], board=3)).open_the_chart()
    player.sees("Line 24 of 24")
    player.reload().sees("You")
    friend.open(player.page.url).sees("The whole game is solved.")
    expect(friend.page.locator("#study-score")).to_contain_text(["Red"])
    assert friend.stored("progress") is None
    player.until("localStorage.getItem('kotha:progress')")

    friend.open("#history").press("Open a game")
    field = friend.page.get_by_label("Its lines, or its link")
    field.fill("trmph.com/dnb/board#5,f3h9k8i8\ntrmph.com/dnb/board#5,b1d1a2")
    friend.press("Review")
    friend.press("Game 2")
    friend.sees("Lines: 3 of 60")
    field.fill("3x3 😀" * 3000 + " " * 5001)
    friend.press("Review")
    friend.sees("the most is 20000 characters")
    field.fill(f"{friend.url}#solve={token_for(GREEDY.rewound(16))}")
    friend.press("Open")
    friend.sees("Find the way to win.")


def test_a_match_is_deleted_and_brought_back_and_its_class_stays_passed(player):
    record = new_record([GAME[:-1]], board=3, games=1, pen="blue", difficulty="easy")
    player.resume(record).draw(GAME[-1])
    player.open("#history").press("Delete: Beat Frog")
    player.press("Undo")
    expect(player.button("Undo")).to_be_hidden()
    player.reload().press("Delete: Beat Frog")
    player.sees("Deleted: Beat Frog")
    player.reload().sees("Each match that you finish is kept here")
    player.open("#learn")
    expect(player.page.locator("#trail .stamp")).to_have_count(1)


@pytest.mark.soak
def test_a_backup_outlasts_a_lost_connection_and_rows_that_are_none(phones):
    player = phones.new(script=NOTE_CONNECTIONS).open()
    store_matches(player, 3)
    player.open("#history")
    expect(matches(player)).to_have_count(3)
    player.page.evaluate(ADD_JUNK)
    player.page.evaluate("connections.forEach((one) => one.close())")
    backup = save_backup(player)
    player.sees("Matches in it: 3. Left out, as they are not matches: 2.")
    player.page.evaluate("connections.forEach((one) => one.close())")
    open_backup(player, backup.encode())
    player.sees("Backup merged. New matches: 0.")
    expect(matches(player)).to_have_count(5)


@pytest.mark.soak
def test_a_messengers_browser_is_offered_a_backup_and_told_only_what_is_known(phones):
    refusing = "navigator.storage.persist = async () => (window.asked = true, false);"
    agent = "Mozilla/5.0 (Linux; Android 9; wv) Chrome/138.0 [FB_IAB/FB4A;FBAV/450]"
    player = phones.new(script=SHARE_SHEET + refusing, user_agent=agent).open()
    store_matches(player, 10)
    assert not player.page.evaluate("window.asked")
    player.open("#analysis").draw(0)
    assert player.page.evaluate("window.asked")
    player.press("Share")
    for refusal, words in (("NotAllowedError", "could not share it"), ("AbortError", "")):
        player.page.evaluate("(name) => { window.refusal = name }", refusal)
        player.page.locator("#game-link [data-share]").click()
        status = player.page.locator("#game-link [role=status]")
        expect(status).to_contain_text(words) if words else expect(status).to_be_empty()
    player.press("Done")
    player.open("#history").page.evaluate("location.hash = ''")
    player.follow("Save a backup")
    player.press("Save a backup")
    player.sees("Open in browser")
    player.press("Share the file")
    assert player.until("shared[2]").endswith(".txt")


@pytest.mark.soak
def test_learn_is_one_press_from_the_first_page_however_many_classes_were_passed(player):
    player.store("progress", json.dumps(Progress(["third-side", "chains"]).encode()))
    player.follow("Learn")
    player.follow("1 · Frog")
    for seed, level, following in ((1, "easy", "Rabbit"), (2, "class-2", "Crocodile")):
        player.press("Play")
        player.wait_for_turn()
        record = new_record([GAME[:-1]], seed, board=3, games=1, pen="blue", difficulty=level)
        player.store("match", json.dumps(record.encode()))
        player.reload().draw(GAME[-1])
        player.press(following)
        expect(player.page.locator("#opponent-name")).to_have_text(following)
    player.press("Back")
    expect(player.page.locator("#trail .animal ~ .stamp")).to_have_count(2)
    player.press("Back")
    expect(player.button("Play")).to_be_visible()
