import gzip
import json

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.host import SUB_PATH
from e2e.player import hard_to_search
from formats.game_tokens import token_for
from rules.board import board_of
from rules.game import Game
from tools.opponent import play_out

pytestmark = pytest.mark.installs

NOTE_WORKERS = """window.workers = [];
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); workers.push(this); }
    };"""
# Swallows the page's questions, so that a fault can strike while one is waiting.
DELAY_QUESTIONS = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (String(message).includes('"choose"') && workers.length === 1) window.asked = true;
        else post.call(this, message, ...rest);
    };
}"""
NOTE_PANEL = """window.panelWasShown = false;
    new MutationObserver(() => {
        panelWasShown ||= !!document.querySelector('#search:not([hidden])');
    }).observe(document, { subtree: true, attributeFilter: ['hidden'] });"""
FORBID_STORAGE = """Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('denied', 'SecurityError'); } });"""
FILL_STORAGE = """for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(`other${count++}`, 'x'.repeat(size)); } catch { size /= 2; } }"""


def expect_the_bot_to_go_on(player, record):
    player.wait_for_turn()
    before = record.match.game.moves
    after = player.saved_record().match.game.moves
    assert after[: len(before)] == before != after
    assert sorted(after) == player.drawn


@pytest.mark.parametrize(
    "fault", ["throws", *(pytest.param(f, marks=pytest.mark.soak) for f in ("hangs", "is killed"))]
)
def test_a_worker_that_fails_is_reported_and_can_be_retried(phones, fault):
    record = hard_to_search()
    player = phones.new(script=DELAY_QUESTIONS + NOTE_WORKERS).resume(record)
    player.page.wait_for_function("window.asked")
    if fault == "throws":
        player.page.evaluate("workers[0].postMessage(JSON.stringify({ do: 'ponder' }))")
    elif fault == "hangs":
        player.page.workers[0].evaluate("void setTimeout(() => { for (;;); })")
    else:
        player.page.evaluate("workers[0].terminate()")
    player.sees("Hard’s search has stopped.")
    assert player.drawn == sorted(record.match.game.moves)
    player.press("Retry")
    expect_the_bot_to_go_on(player, record)
    expect(player.page.locator("#search")).to_be_hidden()


def test_hard_and_its_hints_need_no_large_download(phones, host):
    record = hard_to_search()
    player = phones.new(service_workers="block", script=NOTE_PANEL).resume(record)
    expect_the_bot_to_go_on(player, record)
    code = {path.removeprefix(SUB_PATH) for path in host.asked_for("code/")}
    extra = [path for path in code if not path.endswith(".json")]
    assert 10_000 < sum(len(gzip.compress(host.site[path], 6)) for path in extra) < 60_000
    player.press("Hint")
    player.sees("Best play then leaves")
    player.finish_game()
    assert (host.asked_for("pyodide"), player.page.evaluate("panelWasShown")) == ([], False)
    assert not player.saved_record().is_unsearched


@pytest.mark.parametrize("part", ["code/worker", "code/core"])
def test_a_worker_that_cannot_start_says_so_and_a_hint_is_counted(phones, host, part):
    phones.expect_errors(".")
    host.faults[part] = "dropped"
    player = phones.new(service_workers="block").resume(hard_to_search("easy"))
    player.wait_for_turn()
    player.press("Hint")
    player.sees("The coach’s search could not start.")
    assert player.suggested_line() not in player.drawn
    host.faults.clear()
    player.press("Retry")
    player.sees("Best play then leaves")


def test_the_coach_proves_without_the_network_if_that_never_comes(phones, host):
    host.hold_back("code/weights")
    player = phones.new(service_workers="block").resume(hard_to_search())
    player.wait_for_turn()
    player.press("Hint")
    player.sees("Best play then leaves")


@pytest.mark.marathon
def test_a_review_goes_back_to_the_first_line_once_a_late_book_has_come(phones, host):
    let_through = host.hold_back("code/openings")
    player = phones.new(service_workers="block")
    player.open(f"#review={token_for(play_out(Game(board_of(4)), 0))}&at=0")
    expect(player.button("Look further back")).to_be_visible()
    let_through()
    expect(player.page.locator("#analysis-progress")).to_be_visible()
    expect(player.page.locator("#analysis-progress")).to_be_hidden()
    expect(player.button("Look further back")).to_be_hidden()


def test_hard_may_stand_in_for_master_and_the_match_is_marked(player):
    player.resume(hard_to_search("master")).sees("Master’s search is a 6 MB download.")
    player.press("Let Hard stand in")
    player.sees("Hard is standing in")
    player.finish_game()
    expect(player.button("Rematch")).to_be_visible()
    player.sees("Hard stood in for the bot.")
    player.open("#history").sees("Snow leopard, with a stand-in")
    expect(player.page.locator("#record tbody th")).to_have_text(["Snow leopard, with a stand-in"])


@pytest.mark.soak
def test_a_late_or_failed_download_is_shown_with_progress(phones, host):
    phones.expect_errors()
    record = hard_to_search("master")
    let_through = host.hold_back("python_stdlib.zip")
    player = phones.new(offline_play=True).resume(record)
    player.sees("Master’s search is downloading.")
    expect(player.button("Retry")).to_be_hidden()
    player.page.wait_for_function("document.querySelector('#search progress').position > 0.5")
    host.faults["pyodide-lock.json"] = "missing"
    let_through()
    player.sees("could not be downloaded")
    host.faults.clear()
    player.press("Retry")
    expect_the_bot_to_go_on(player, record)


@pytest.mark.soak
def test_master_asks_first_and_then_works_where_there_is_no_service_worker(phones, host):
    record = hard_to_search("master")
    player = phones.new(offline_play=True, script="delete Navigator.prototype.serviceWorker;")
    player.resume(record).sees("Master’s search is a 6 MB download.")
    assert not host.asked_for("pyodide")
    player.press("Download")
    expect_the_bot_to_go_on(player, record)
    player.press("Back")
    player.sees("not keeping Kotha for offline play")


@pytest.mark.parametrize("fault", ["full", "forbidden"])
def test_without_storage_the_player_is_warned_and_plays_on(phones, fault):
    player = phones.new(script=FORBID_STORAGE if fault == "forbidden" else "").open()
    if fault == "full":
        player.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    player.start(who="phone").draw(0, 1)
    player.sees("Storage is full or blocked")
    player.press("Dismiss")
    player.press("Back")
    player.press("Resume")
    player.draw(2)
    assert player.drawn == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(new_record([[0, 1]]).encode()).replace("0, 1", "0 1"), "was damaged"),
        ("[" * 5000 + "]" * 5000, "was damaged"),
        (json.dumps(new_record([[0, 1]]).encode() | {"version": 99}), "newer Kotha"),
        ("क" * 1_200_000, "was damaged"),
    ],
    ids=["broken", "deep", "newer", "huge"],
)
def test_an_unreadable_save_is_kept_aside(player, text, message):
    player.store("match", text)
    player.reload().sees(message)
    expect(player.button("Resume")).to_be_hidden()
    player.start(who="phone").draw(5)
    assert player.stored("match:aside:1") == text


def test_persistent_storage_is_asked_for(phones):
    player = phones.new(
        script="navigator.storage.persist = async () => (window.asked = true);"
    ).open()
    player.sees("6 MB download")
    player.start(who="phone").draw(0)
    assert player.page.wait_for_function("window.asked")


def test_two_tabs_never_fork_a_match(phones, player):
    player.start(who="phone").draw(0)
    second = phones.new_tab(player.page.context).open("#play")
    second.draw(1)
    player.sees("being played in another tab")
    player.tap(2)
    assert player.drawn == [0, 1]
    player.press("Play here")
    player.draw(3)
    second.sees("being played in another tab")
    assert second.drawn == [0, 1, 3]
    assert second.saved_record().match.moves == [[0, 1, 3]]


@pytest.mark.soak
def test_a_page_frozen_in_the_bots_turn_goes_on(phones):
    record = hard_to_search("master")
    player = phones.new(offline_play=True, brisk=False).resume(record)
    player.sees("Master’s search is starting")
    # Longer than the silence after which a worker is given up.
    player.freeze(7000)
    expect_the_bot_to_go_on(player, record)
    expect(player.page.locator("#search")).to_be_hidden()


@pytest.mark.parametrize(
    "options",
    [
        {"script": "delete window.WebAssembly;"},
        {"script": "delete window.structuredClone;"},
        {"java_script_enabled": False},
    ],
    ids=["no WebAssembly", "too old", "no JavaScript"],
)
def test_a_browser_that_cannot_run_it_gets_a_plain_message(phones, options):
    player = phones.new(**options)
    player.page.goto(player.url)
    player.sees("Kotha cannot run here")
    player.sees("update Chrome")
    player.sees("Chrome अपडेट")
    expect(player.button("Play")).to_be_hidden()


def test_the_policy_refuses_code_from_another_origin_and_from_markup(phones, player, host):
    phones.expect_errors("Content Security Policy|a request left the site")
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "runtime/other.js"
    refused = player.page.evaluate(
        """(src) => new Promise((resolve) => {
            const seen = [];
            addEventListener('securitypolicyviolation', (event) => {
                if (seen.push(event.blockedURI) === 2) resolve(seen.sort());
            });
            const script = (fields) => Object.assign(document.createElement('script'), fields);
            document.body.append(script({ src }), script({ text: 'window.ran = true' }));
        })""",
        elsewhere,
    )
    assert refused == [elsewhere, "inline"]
    assert not host.asked_for("other.js")


@pytest.mark.parametrize(
    "breakage",
    [
        "Element.prototype.toggleAttribute = undefined",
        "setTimeout(() => Promise.reject(Error('x')))",
    ],
    ids=["in Python", "in a promise"],
)
def test_an_uncaught_error_is_told_and_the_match_is_kept(phones, player, breakage):
    phones.expect_errors("Traceback|^(Error: )?x")
    player.start(who="phone").draw(0)
    player.page.evaluate(f"void ({breakage})")
    player.tap(1)
    player.sees("Something went wrong")
    with player.page.expect_navigation():
        player.press("Try again")
    player.ready().draw(2)
    assert player.drawn == [0, 1, 2]


def test_an_error_in_a_script_that_the_host_added_is_not_called_kothas(phones, host, player):
    phones.expect_errors("theirs")
    host.site = host.site | {"added.js": b"Promise.reject(Error('theirs')); throw Error('theirs');"}
    player.page.add_script_tag(url="added.js")
    player.start(who="phone").draw(0)
    expect(player.page.locator("#failure")).to_be_hidden()


def test_text_of_megabytes_is_refused_with_its_limit_wherever_it_is_given(player):
    huge = "(field) => { field.value = '#join=' + 'x'.repeat(1.2e6); }"
    player.open("#history").press("Open a game")
    player.page.locator("#open-text").evaluate(huge)
    player.press("Review")
    player.sees("the most is 20000 characters")
    player.page.go_back()
    player.open("#online").sees("Open a friend’s link")
    player.page.locator("#pasted").evaluate(huge)
    player.press("Open")
    player.sees("the most is 15000 characters")
    player.page.evaluate("location.hash = 'review=' + 'x'.repeat(1.2e6)")
    player.sees("This game cannot be opened")
