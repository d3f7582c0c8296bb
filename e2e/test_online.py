"""Two or three separate browsers, and real relays on loopback."""

import json

import pytest
from playwright.sync_api import expect

from e2e.checks import overflow, violations
from e2e.friends import DEAD_RELAY, finish_game, invite, join, link_from, says, stored_events
from e2e.player import fixture
from online.invitation import Invitation
from online.links import Link
from tools.local_relays import unused_address

FIVE_MINUTES_SLOW = "{ const now = Date.now; Date.now = () => now() - 300000; }"


@pytest.mark.marathon
def test_a_match_over_poor_relays_with_a_slow_clock_reloads_and_a_freeze(phones, relays):
    phones.expect_errors(DEAD_RELAY)
    urls = [relays.start(writes_a_minute=6) for _ in range(4)]
    phones.use_relays([urls[0], relays.start_stale(), *urls[1:]])
    host = phones.new().open()
    link = invite(host, pen="blue")
    guest = join(phones.new(script=FIVE_MINUTES_SLOW), link)
    expect(host.board).to_be_visible()
    mishaps = [(host, "reload"), (guest, "reload"), (host, "freeze"), (guest, "freeze")]

    def in_a_chain(mover):
        if mishaps and mishaps[0][0] is mover and mover.page.locator("#board[data-live]").count():
            before = mover.pens
            if mishaps.pop(0)[1] == "reload":
                mover.reload()
            else:
                mover.freeze(3000)
            mover.wait_for_turn()
            assert mover.pens == before

    for game in range(3):
        finish_game((host, guest), in_a_chain)
        if game == 0:
            relays.stop(urls[0])
            relays.stop(urls[1])
        if game != 1:
            guest.open_the_chart()
            guest.press("One line back")
            # The analysis board waits until the match is over.
            expect(guest.button("Show values")).to_have_count(int(game == 2))
            expect(guest.page.locator("#board[data-live]")).to_have_count(int(game == 2))
            guest.press("Back")
            guest.press("Back")
        for player in (host, guest) * (game < 2):
            player.press("Next game")
    assert mishaps == []
    results = {player.page.locator("#result-title").inner_text() for player in (host, guest)}
    assert results == {"You win the match", "Your friend wins the match"}


@pytest.mark.soak
def test_the_whole_way_from_invitation_to_rematch_and_leaving(phones, relays, host):
    url = relays.start()
    phones.use_relays([url])
    sita = phones.new(
        permissions=["clipboard-read", "clipboard-write"], service_workers="block"
    ).open()
    sita.start(who="phone").draw(3)
    sita.press("Back")
    assert not host.asked_for("nostr")
    link = invite(sita, "Sita", games=1, pen="blue")
    sita.press("Copy")
    sita.sees("Copied.")
    assert sita.page.evaluate("navigator.clipboard.readText()") == link
    expect(sita.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    sita.sees("Waiting for your friend to join")
    sita.page.goto("about:blank")

    ram = phones.new().open(link.replace("#", "?fbclid=1#") + ".")
    for words in ("Sita invites you", "3 by 3 boxes", "Red"):
        ram.sees(words)
    ram.page.locator("#online-name").fill("<img onerror=…>")
    ram.press("Join")
    ram.draw(0)
    says(ram, "The host has not seen you join yet")
    sita.open().page.locator("#rooms a").click()
    sita.wait_for_turn()
    says(ram, "Your friend has your line")
    expect(sita.page.locator("#far .name")).to_have_text("<img onerror=…>")

    watcher = phones.new().open(link)
    says(watcher, "You are watching")
    watcher.tap(5)
    finish_game((sita, ram, watcher))
    assert watcher.pens == ram.pens
    sita.double_tap(sita.button("Rematch"))
    says(sita, "You have asked for a rematch")
    expect(sita.page.locator("#near")).to_contain_text("Rematch asked")
    assert "review" not in sita.page.url
    says(ram, "wants a rematch")
    ram.press("Rematch")
    ram.draw(7)
    sita.wait_for_turn()
    assert sita.drawn == [7]

    ram.press("More")
    ram.press("Leave for good")
    ram.press("Leave")
    says(sita, "Your friend has left")
    sita.press("Back")
    sita.press("Resume")
    assert sita.drawn == [3]

    secret = link.partition("#join=")[2]
    events = stored_events(url)
    assert len(events) == 2
    assert not any(
        word in json.dumps(events) for word in ("Sita", "onerror", "moves", secret[8:28])
    )
    assert not host.asked_for(secret[:20])


def test_with_no_relay_the_turns_go_by_link_and_a_queued_line_goes_when_one_returns(phones, relays):
    phones.expect_errors(DEAD_RELAY)
    url = unused_address()
    phones.use_relays([url])
    host = phones.new().open()
    link = invite(host, pen="blue", games=1)
    host.sees("no relay can be reached")
    guest = join(phones.new(), link)
    guest.draw(0)
    says(guest, "Your turn is queued")
    host.open(link_from(guest, "Send as a link")).draw(1)
    guest.press("Paste a link")
    guest.page.get_by_role("dialog").get_by_label("Your friend’s link").fill("hello")
    guest.press("Open")
    guest.sees("not a Kotha link")
    reply = link_from(host, "Send as a link")
    guest.page.get_by_role("dialog").get_by_label("Your friend’s link").fill(
        f"Here: {reply[:90]} {reply[90:]}."
    )
    guest.press("Open")
    guest.sees("Draw your line, then send it as a link")
    guest.draw(2)
    for old, words in (
        (reply, "nothing new"),
        (link_from(guest, "Send as a link"), "your own link"),
    ):
        guest.press("Paste a link")
        guest.page.get_by_role("dialog").get_by_label("Your friend’s link").fill(old)
        guest.press("Open")
        guest.sees(words)
    relays.start(url)
    for player in (host, guest):
        player.page.evaluate("dispatchEvent(new Event('online'))")
    host.wait_for_turn()
    assert host.drawn == [0, 1, 2]


def test_forged_garbled_and_oversized_events_from_a_relay_change_nothing(phones, relays):
    url = relays.start()
    phones.use_relays([url])
    sockets = """window.sockets = [];
        window.WebSocket = class extends WebSocket {
            send(text) {
                if (text.startsWith('["REQ"')) sockets.push([this, JSON.parse(text)[1]]);
                super.send(text);
            }
        };"""
    host = phones.new(script=sockets).open()
    guest = join(phones.new(), invite(host, pen="blue"))
    guest.draw(0)
    host.wait_for_turn()
    old = stored_events(url)
    host.draw(1)
    guest.wait_for_turn()
    changes = [
        {},
        {"sig": "0" * 128},
        {"content": "AAAA"},
        {"content": 5},
        {"content": "A" * 10**6},
    ]
    frames = [
        event | change | {"id": f"{n:064}"} for event in old for n, change in enumerate(changes)
    ]
    host.page.evaluate(
        """(events) => {
            const [socket, name] = sockets.at(-1);
            for (const event of events) {
                const data = JSON.stringify(['EVENT', name, event]);
                socket.dispatchEvent(new MessageEvent('message', { data }));
            }
        }""",
        old + frames,
    )
    assert host.drawn == [0, 1]
    guest.draw(2)
    host.wait_for_turn()
    says(host, "Connected.")


def spoilt_links():
    invitation = Invitation(bytes(48) + bytes((3, 1, 0, 0)))
    fresh = str(Link(invitation, 2**32).route)
    return {
        "cut short": fresh[:-9],
        "expired": str(Link(invitation, 1).route),
        "newer Kotha": fresh.replace("=1", "=7"),
        "altered": fresh.replace("AAAAAAAA", "AAAABAAA", 1),
        "not on this device": "online=0123456789ab",
    }


def test_a_bad_link_names_its_cause(player):
    for cause, fragment in spoilt_links().items():
        player.open(f"#{fragment}").sees(cause)


@pytest.mark.soak
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_online_screens_fit_and_pass_axe(phones, relays, theme):
    phones.expect_errors(DEAD_RELAY)
    url = relays.start()
    phones.use_relays([url])
    options = {
        "color_scheme": theme,
        "reduced_motion": "reduce",
        "viewport": {"width": 320, "height": 568},
    }
    host, guest = phones.new(**options).open(), phones.new(**options)

    def check(player):
        spill = overflow(player)
        assert (violations(player), spill["outside"]) == ([], [])
        assert spill["down"] <= 0 or not player.board.is_visible()

    link = invite(host, games=1)
    check(host)
    guest.open("#online").sees("Open a friend’s link")
    check(guest)
    guest.page.locator("#pasted").fill(link)
    guest.press("Open")
    guest.sees("You are invited")
    check(guest)
    guest.press("Join")
    expect(host.board).to_be_visible()
    finish_game((host, guest))
    check(host)
    host.press("More")
    host.press("Offer the seat again")
    check(host)
    host.press("Cancel")
    for player in (host, guest):
        player.press("Rematch")
    host.wait_for_turn()
    expect(host.page.locator("#result")).to_be_hidden()
    relays.stop(url)
    host.draw(0)
    host.sees("Send as a link")
    check(host)
    for button in ("More", "Send my turn as a link"):
        host.press(button)
        check(host)
    host.open().sees("Not yet sent")
    check(host)


@pytest.mark.parametrize("kind", ["invitation", "turn", "seat"])
def test_links_of_version_1_still_open(phones, relays, kind):
    phones.use_relays([relays.start()])
    links = fixture("links-1")
    player = phones.new(script=f"Date.now = () => {links['made']}000;").open("#" + links[kind])
    if kind == "invitation":
        player.sees("3 by 3 boxes")
    else:
        player.sees("watching" if kind == "turn" else "Ram")
        expect(player.page.locator("#board [data-line][data-pen]")).to_have_count(
            1 + (kind == "turn")
        )
