import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from doubles import new_record
from e2e.conftest import NETWORK_ERRORS, PATIENCE_MS
from e2e.host import SUB_PATH
from e2e.player import Player, hard_to_search
from kotha.site import build
from tools.chromium import ARGUMENTS, find
from tools.local_relays import NO_RELAY

pytestmark = pytest.mark.installs

BUDGET = 350_000
# The work in the background, which begins after more than a second, never does.
NO_BACKGROUND = """const soon = setTimeout;
    window.setTimeout = (action, ms, ...rest) => (ms > 1000 ? 0 : soon(action, ms, ...rest));"""
EVICT = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


@pytest.fixture
def installed(phones):
    player = phones.new(offline_play=True).open()
    player.wait_until_offline_ready()
    return player


@pytest.fixture
def new_site(monkeypatch):
    """The next version: two of its bundles differ, and each would show it."""
    bundles = build.page_bundles({})
    bundles["page"] = bundles["page"].replace(b"Ready to play offline", b"Version two is ready")
    bundles["help"] = bundles["help"].replace(b"Four good habits", b"Habits of version two")
    monkeypatch.setattr(build, "page_bundles", lambda words: bundles)
    return build.build_site(NO_RELAY)


RETURN = "document.dispatchEvent(new Event('visibilitychange'))"


def return_to_app(player):
    player.page.evaluate(RETURN)


@pytest.mark.parametrize("network", ["silent", pytest.param("stopped", marks=pytest.mark.soak)])
def test_a_full_match_against_hard_by_strokes_with_no_network(phones, host, installed, network):
    installed.sees("Ready to play offline")
    phones.expect_errors("sw.js|fetching the script")
    host.stop() if network == "stopped" else host.hold_back("")
    # The first opening leaves a check for updates hanging, which the second must not wait for.
    installed.reload().wait_until_offline_ready()
    return_to_app(installed)
    installed.reload().start(difficulty="hard")
    for following in ("Next game", "Next game", "Rematch"):
        installed.finish_game(by_stroke=True)
        assert not installed.saved_record().is_unsearched
        if following == "Rematch":
            installed.sees("Goat wins the match")
        installed.press(following)
    assert len(installed.page.workers) == 1
    installed.follow("How to play")
    installed.sees("In Nepali")


def test_chromium_finds_nothing_against_installing(playwright, host, tmp_path):
    # The browser's usual test windows are private ones, which cannot install anything.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=find(playwright), args=ARGUMENTS, timeout=PATIENCE_MS
    ) as context:
        player = Player(context.new_page(), host.url).open()
        player.wait_until_offline_ready()
        assert player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = player.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert all(icon["src"] in host.site for icon in icons)
    assert any(icon.get("purpose") == "maskable" for icon in icons)


@pytest.mark.parametrize("locale", ["en", "ne"])
def test_the_first_line_costs_no_more_than_the_budget(phones, host, locale):
    player = phones.new(service_workers="block", locale=locale, script=NO_BACKGROUND).open()
    player.press(player.say("Play"))
    player.draw(0)
    names = {path.removeprefix(SUB_PATH) or "index.html" for path in host.requests}
    assert 250_000 < sum(len(gzip.compress(host.site[name], 6)) for name in names) <= BUDGET


def test_under_save_data_the_search_waits_to_be_asked(player, host):
    player.sees("6 MB download")
    assert not host.asked_for("pyodide")
    let_through = host.hold_back("python_stdlib.zip")
    player.press("Download")
    player.page.wait_for_function("document.querySelector('#offline-progress').position > 0.5")
    assert player.page.locator("html").get_attribute("data-offline") is None
    let_through()
    player.wait_until_offline_ready()


def test_two_people_never_start_the_search(phones, host):
    player = phones.new(offline_play=True)
    let_through = host.hold_back("sw.js")
    player.open().choose(difficulty="hard")
    player.start(who="phone", board=3)
    let_through()
    player.page.wait_for_selector("html:not([data-offline])")
    player.page.evaluate("navigator.serviceWorker.ready")
    player.finish_game()
    assert (host.asked_for("pyodide"), player.page.workers) == ([], [])
    player.press("Back")
    player.wait_until_offline_ready()


@pytest.mark.soak
def test_a_new_version_waits_for_the_match_and_fetches_only_what_changed(host, installed, new_site):
    player = installed.start(who="phone", board=3, games=1)
    player.draw(0)
    host.site, host.requests[:] = new_site, []
    return_to_app(player)
    player.sees("A new version is ready. It will start after this match.")
    player.reload().follow("How to play")
    player.sees("Four good habits")
    player.press("Back")
    player.finish_game()
    player.press("Back")
    player.sees("Version two is ready")
    player.follow("How to play")
    player.sees("Habits of version two")
    assert not host.asked_for("runtime/")
    cached = player.page.evaluate(
        "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).length)"
    )
    assert (
        cached == len([path for path in new_site if not re.search(r"runtime/.*\.bin$", path)]) - 2
    )


@pytest.mark.soak
def test_an_update_waits_while_another_tab_plays(phones, host, installed, new_site):
    installed.start(who="phone").draw(0)
    host.site = new_site
    second = phones.new_tab(installed.page.context).open()
    return_to_app(installed)
    installed.sees("A new version is ready")
    second.sees("Ready to play offline")
    installed.follow("How to play")
    installed.sees("Four good habits")
    installed.page.close()
    # The browser goes on counting a closed tab for a moment.
    second.page.evaluate(f"setInterval(() => {RETURN}, 500)")
    second.sees("Version two is ready")
    second.press("Resume")
    assert second.drawn == [0]


def test_an_update_that_is_cut_off_leaves_the_old_version_whole(phones, host, installed, new_site):
    phones.expect_errors()
    installed.start(who="phone").draw(0)
    host.site, host.faults["code/help"] = new_site, "cut"
    return_to_app(installed)
    installed.sees("An update was cut off")
    installed.reload().press("Back")
    installed.sees("Ready to play offline")
    host.faults.clear()
    installed.page.wait_for_function(
        "navigator.serviceWorker.getRegistration().then((r) => !r.installing)"
    )
    return_to_app(installed)
    installed.sees("Version two is ready")
    installed.press("Resume")
    assert installed.drawn == [0]


@pytest.mark.parametrize(
    ("part", "fault"), [("micropython.wasm", "cut"), ("code/page", "missing"), ("core-", "missing")]
)
def test_a_first_load_that_fails_says_so_and_can_be_tried_again(phones, host, part, fault):
    phones.expect_errors(".")
    player = phones.new(service_workers="block").resume(new_record([[0, 1]], who="phone"))
    host.faults[part] = fault
    player.page.reload()
    player.sees("Kotha could not be loaded")
    host.faults.clear()
    player.press("Try again")
    expect(player.board).to_be_visible()
    assert player.drawn == [0, 1]


@pytest.mark.soak
def test_a_download_that_is_cut_off_says_so_and_goes_on_from_there(phones, host):
    phones.expect_errors()
    host.faults["python_stdlib.zip"] = "cut"
    player = phones.new(offline_play=True).open()
    player.sees("was cut off")
    assert player.page.locator("html").get_attribute("data-offline") is None
    host.faults.clear()
    player.press("Try again")
    player.wait_until_offline_ready()
    assert len(host.asked_for("pyodide.asm.wasm")) == len(host.pieces_of("pyodide.asm.wasm"))


@pytest.mark.soak
def test_an_evicted_cache_is_filled_again(host, installed):
    record = hard_to_search("master")
    installed.store("match", json.dumps(record.encode()))
    installed.page.evaluate(EVICT)
    installed.reload().press("Resume")
    installed.wait_for_turn()
    installed.wait_until_offline_ready()
    assert len(host.asked_for("pyodide.asm.wasm")) == 2 * len(host.pieces_of("pyodide.asm.wasm"))
    assert set(installed.drawn) > set(record.match.game.moves)


def test_an_evicted_cache_with_no_network_gets_a_plain_page(phones, host, installed):
    phones.expect_errors()
    installed.start(who="phone").draw(0)
    installed.page.evaluate(EVICT)
    host.faults[""] = "dropped"
    installed.page.reload()
    installed.sees("Kotha needs the network once")
    host.faults.clear()
    installed.follow("Try again")
    installed.ready().press("Resume")
    assert installed.drawn == [0]


@pytest.mark.parametrize(("away", "back"), [("#how", "Back"), ("#home-options", "Done")])
@pytest.mark.soak
def test_an_update_is_taken_up_on_any_return_to_the_first_page(
    host, installed, new_site, away, back
):
    installed.page.click(away)
    expect(installed.button(back)).to_be_visible()
    host.site = new_site
    return_to_app(installed)
    installed.sees("A new version is ready. It will start on the first page.")
    installed.press(back)
    installed.sees("Version two is ready")


@pytest.mark.soak
def test_a_stalled_update_and_a_reload_hold_nothing_up(host, installed, new_site):
    host.site, host.requests[:] = new_site, []
    host.hold_back("code/help")
    return_to_app(installed)
    while not host.asked_for("code/help"):
        installed.page.wait_for_timeout(50)
    installed.resume(hard_to_search()).wait_for_turn()
    assert installed.page.evaluate(
        "navigator.serviceWorker.getRegistration().then((r) => !!r.installing)"
    )


@pytest.mark.soak
def test_a_host_that_edits_the_page_works_offline_and_never_mixes_versions(phones, host, new_site):
    phones.expect_errors(f"{NETWORK_ERRORS}|Content Security Policy|MIME")
    added = b'<!-- served --><script src="beacon.js"></script><script>window.count = 1</script>'
    edited = host.site["index.html"].replace(b"</body>", added + b"</body>")
    host.site = host.site | {"index.html": edited}
    arrive = host.hold_back("micropython.wasm")
    player = phones.new(offline_play=True)
    player.page.goto(player.url, wait_until="domcontentloaded")
    expect(player.page.locator("#failure")).to_be_hidden()
    arrive()
    player.sees("Ready to play offline")
    # A cache in front of the host still has the old page.
    host.site = new_site | {"index.html": edited}
    return_to_app(player)
    player.sees("Version two is ready")
    host.stop()
    player.reload().follow("How to play")
    player.sees("Habits of version two")
