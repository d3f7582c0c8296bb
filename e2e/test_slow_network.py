"""On a network that hangs, breaks or costs money, every wait shows itself and has an end."""

import dataclasses
import json

import pytest
from playwright.sync_api import expect

from e2e.conftest import IMPATIENT
from e2e.player import hard_to_search
from e2e.test_failures import expect_the_bot_to_go_on
from kotha.site import build
from tools.local_relays import NO_RELAY

pytestmark = pytest.mark.installs

CELLULAR = "Object.defineProperty(navigator.connection, 'type', { value: 'cellular' });"


@pytest.fixture
def first_visit(phones):
    phones.expect_errors()
    return phones.new(script=IMPATIENT, service_workers="block").open()


@pytest.mark.parametrize(
    ("part", "way_in", "arrival"),
    [
        ("code/history", "#history", "Save a backup"),
        ("code/options", "#home-options", "Sound and vibration"),
        ("nostr.bundle", "#online", "Open a friend’s link"),
    ],
)
def test_code_that_hangs_is_shown_given_up_and_tried_again(
    first_visit, host, part, way_in, arrival
):
    host.hold_back(part)
    if way_in == "#home-options":
        first_visit.press("Options")
    else:
        first_visit.open(way_in)
    first_visit.sees("Loading…")
    first_visit.sees("That could not be loaded")
    hung = host.faults.pop(part)
    first_visit.press("Try again")
    first_visit.sees(arrival)
    hung.set()


@pytest.mark.parametrize("way_out", ["Back", "Cancel"])
def test_a_wait_that_is_left_opens_nothing_later(first_visit, host, way_out):
    arrive = host.hold_back("code/history")
    first_visit.follow("My games")
    first_visit.sees("Loading…")
    first_visit.page.go_back() if way_out == "Back" else first_visit.press("Cancel")
    expect(first_visit.page.locator("#waiting")).to_be_hidden()
    arrive()
    first_visit.start().draw(0)


def test_how_to_play_can_be_read_before_python_arrives(phones, host):
    arrive = host.hold_back("micropython.wasm")
    player = phones.new(script=IMPATIENT)
    player.page.goto(player.url, wait_until="domcontentloaded")
    player.sees("Kotha is slow to load")
    player.press("Dismiss")
    player.follow("How to play")
    expect(player.page.locator("#help figure .board")).to_have_count(8)
    player.press("Back")
    player.follow("How to play")
    player.page.get_by_text("Four good habits").scroll_into_view_if_needed()
    arrive()
    expect(player.ready().page.get_by_text("Four good habits")).to_be_in_viewport()
    player.press("Back")
    player.start().draw(0)


@pytest.mark.soak
def test_a_connection_cut_every_two_megabytes_finishes_and_wastes_little(phones, host):
    phones.expect_errors()
    player = phones.new().open()
    player.sees("6 MB download")
    before, host.cut_every = host.sent, 2_000_000
    player.press("Download")
    player.wait_until_offline_ready()
    assert 6_000_000 < host.sent - before < 7_800_000


@pytest.mark.soak
def test_a_download_that_stalls_ends_and_says_what_is_left_after_a_reload(phones, host):
    phones.expect_errors()
    player = phones.new(script=IMPATIENT + CELLULAR, offline_play=True).open()
    player.sees("6 MB download")
    assert not host.asked_for("pyodide")
    let_through = host.hold_back("python_stdlib.zip")
    player.press("Download")
    player.sees("was cut off")
    let_through()
    player.reload().sees("3 MB download")
    player.press("Download")
    player.wait_until_offline_ready()


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.soak
def test_a_download_that_a_release_has_replaced_is_had_by_retry(phones, host, monkeypatch, workers):
    phones.expect_errors()
    record = hard_to_search("master")
    player = phones.new(service_workers=workers).resume(record)
    player.sees("6 MB download")
    monkeypatch.setattr(build, "PYODIDE", dataclasses.replace(build.PYODIDE, name="pyodide-next"))
    host.site = build.build_site(NO_RELAY)
    player.press("Download")
    player.sees("could not be downloaded")
    player.press("Retry")
    expect_the_bot_to_go_on(player, record)


@pytest.mark.soak
def test_so_is_a_worker_that_a_release_has_replaced(phones, host, monkeypatch):
    phones.expect_errors(".")
    record = hard_to_search()
    player = phones.new(service_workers="block").open()
    player.store("match", json.dumps(record.encode()))
    player.reload()
    entry = build.worker_entry()
    monkeypatch.setattr(build, "worker_entry", lambda: entry + b"#")
    host.site = build.build_site(NO_RELAY)
    player.press("Resume")
    player.sees("Hard’s search could not start.")
    player.press("Retry")
    expect_the_bot_to_go_on(player, record)


def test_without_masters_download_the_chains_and_a_hint_are_shown(player):
    player.resume(hard_to_search("master")).press("Let Hard stand in")
    player.wait_for_turn()
    player.press("Show chains")
    player.sees("Safe lines left")
    player.press("Hint")
    player.sees("Best play then leaves")
    player.draw(player.suggested_line())


def test_with_no_search_watched_bots_can_still_be_paused(player):
    player.choose(difficulty="master", board=5)
    player.follow("Watch the bots")
    player.sees("Master’s search is a 6 MB download.")
    for name in ("Pause", "Step", "Speed 1×"):
        player.press(name)
    expect(player.button("Go on")).to_be_visible()
