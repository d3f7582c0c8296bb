"""A school's own server, with no HTTPS: the page lacks all that needs a secure context."""

import pytest
from playwright.sync_api import expect

from e2e.friends import finish_game, pair
from e2e.player import hard_to_search
from e2e.test_review import GREEDY
from e2e.tour import tour
from formats.game_tokens import token_for
from tools.chromium import INSECURE_HOST


@pytest.fixture(autouse=True)
def school(host):
    host.url = host.url.replace("127.0.0.1", INSECURE_HOST)


def test_the_first_page_says_why_it_is_not_kept_and_a_link_is_copied(phones):
    player = phones.new(script="navigator.standalone = false;").open()
    assert not player.page.evaluate("isSecureContext || 'clipboard' in navigator")
    player.sees("Offline play needs an address that begins with https.")
    expect(player.button("Install")).to_have_count(0)
    player.open(f"#review={token_for(GREEDY)}").press("Share")
    link = player.page.locator("#game-link input").input_value()
    player.page.locator("#game-link [data-copy]").click()
    player.sees("Copied.")
    player.open("#history").press("Open a game")
    player.page.locator("#open-text").press("Control+V")
    expect(player.page.locator("#open-text")).to_have_value(link)


@pytest.mark.soak
def test_master_plays_once_its_download_is_agreed_to(phones):
    player = phones.new().resume(hard_to_search("master"))
    player.press("Download")
    assert player.wait_for_turn()
    assert not player.saved_record().is_unsearched


@pytest.mark.soak
def test_friends_play_through_the_schools_own_relay(phones, relays):
    phones.use_relays([relays.start()])
    host, guest, link = pair(phones, games=1)
    assert INSECURE_HOST in link
    finish_game((host, guest))


@pytest.mark.marathon
def test_every_screen_opens(phones):
    assert "paper" in list(tour(phones.new()))
