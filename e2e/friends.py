"""What friends do to play online."""

import json
import time

from playwright.sync_api import expect
from websockets.sync.client import connect

DEAD_RELAY = "WebSocket connection to .* failed"


def invite(player, name="", **settings):
    player.choose(**{"who": "online", "board": 3} | settings)
    player.press("Play")
    expect(player.page.locator("#invite")).not_to_have_value("")
    if name:
        player.page.get_by_label("Your name").fill(name)
        player.page.keyboard.press("Tab")
    return player.page.locator("#invite").input_value()


def join(player, link, name=""):
    player.open(link).page.locator("#online-name").fill(name)
    player.press("Join")
    expect(player.board).to_be_visible()
    return player


def pair(phones, **settings):
    host = phones.new().open()
    link = invite(host, "Sita", **settings)
    guest = join(phones.new(), link, "Ram")
    expect(host.board).to_be_visible()
    return host, guest, link


def says(player, text):
    expect(player.page.locator("#connection-text")).to_contain_text(text)


def next_mover(players):
    """Whoever may draw, or None once all of them show the game as over."""
    deadline = time.monotonic() + 120
    state = "(({ dataset }) => dataset.live === undefined && dataset.turn)(window.board)"
    while any(states := [player.page.evaluate(state) for player in players]) or False in states:
        if False in states:
            return players[states.index(False)]
        assert time.monotonic() < deadline, [player.page.inner_text("#match") for player in players]
        time.sleep(0.03)
    return None


def finish_game(players, after_line=lambda mover: None, lines=None):
    while (mover := next_mover(players)) and len(mover.drawn) != lines:
        mover.draw(mover.sensible_line())
        after_line(mover)
    most = max(len(player.drawn) for player in players)
    for player in players:
        expect(player.page.locator("#board [data-line][data-pen]")).to_have_count(most)
    assert players[0].pens == players[1].pens


def link_from(player, button):
    player.press(button)
    expect(player.page.locator("#link")).to_be_visible()
    link = player.page.locator("#link").input_value()
    player.press("Done")
    player.page.wait_for_function("!history.state.dialog")
    return link


def stored_events(url):
    with connect(url, proxy=None) as relay:
        relay.send(json.dumps(["REQ", "all", {}]))
        replies = iter(lambda: json.loads(relay.recv(10)), ["EOSE", "all"])
        return [reply[2] for reply in replies]
