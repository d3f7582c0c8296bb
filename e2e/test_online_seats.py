"""A link in a group chat, a host who closes the app, two browsers, and a slow network."""

import pytest
from playwright.sync_api import expect

from e2e.checks import overflow
from e2e.friends import DEAD_RELAY, finish_game, invite, join, link_from, pair, says
from tools.local_relays import unused_address

A_DAY_FAST = "window.skew = 0; { const now = Date.now; Date.now = () => now() + skew; }"


@pytest.fixture
def gate(phones, relays):
    gate = relays.start_gate(relays.start())
    phones.use_relays([gate.url])
    return gate


def from_menu(player, choice):
    player.press("More")
    return link_from(player, choice)


def test_the_first_to_join_plays_and_the_host_can_offer_the_seat_again(phones, gate):
    host = phones.new().open()
    link = invite(host, "Sita", pen="blue")
    host.sees("Waiting for your friend")
    host.page.goto("about:blank")
    first = join(phones.new(), link, "Ram")
    first.draw(0)
    says(first, "Sent.")
    third = phones.new().open(link)
    says(third, "You are watching")
    expect(third.button("Join")).to_be_hidden()
    expect(host.open().page.locator("#rooms a")).to_have_text(
        "Ram 3×3 · 0 to 0 · just now Your turn"
    )
    host.page.locator("#rooms a").click()
    host.draw(9)
    first.wait_for_turn()

    for button in ("More", "Offer the seat again", "Go on from this board"):
        host.press(button)
    says(first, "The host has made a new invitation")
    expect(host.page.locator("#invite")).to_be_visible()
    join(third, host.page.locator("#invite").input_value()).draw(5)
    host.wait_for_turn()
    assert host.drawn == third.drawn == [0, 5, 9]


@pytest.mark.soak
def test_of_two_who_join_at_once_the_earlier_is_seated(phones, gate):
    host = phones.new().open()
    link = invite(host, pen="blue")
    guests = [phones.new(script=A_DAY_FAST).open(link) for _ in range(2)]
    guests[0].page.evaluate("skew = 60000")
    for guest in guests:
        expect(guest.button("Join")).to_be_visible()
    gate.is_hanging = True
    for line, guest in enumerate(guests):
        guest.press("Join")
        guest.draw(line)
    gate.is_hanging = False
    says(guests[0], "Someone else joined first")
    expect(host.line(1)).to_have_attribute("data-pen", "red")
    host.draw(9)
    for guest in guests:
        expect(guest.line(9)).to_have_attribute("data-pen", "blue")
        assert guest.drawn == [1, 9]


@pytest.mark.soak
def test_neither_a_link_to_watch_nor_a_turn_offers_the_seat(phones, relays):
    phones.expect_errors(DEAD_RELAY)
    phones.use_relays([unused_address()])
    guest = join(phones.new(), invite(phones.new().open(), pen="blue"))
    guest.draw(0)
    visitor = phones.new().open(from_menu(guest, "Invite someone to watch"))
    visitor.sees("no relay can be reached")
    expect(visitor.button("Join")).to_be_hidden()
    visitor.open(link_from(guest, "Send as a link")).sees("This match is in another browser")
    visitor.press("Done")
    expect(visitor.line(0)).to_have_attribute("data-pen", "red")
    expect(visitor.button("Join")).to_be_hidden()


@pytest.mark.soak
def test_a_seat_moves_and_a_line_from_the_old_browser_gives_way(phones, gate):
    host, old, _ = pair(phones)
    host.draw(0)
    old.wait_for_turn()
    seat = from_menu(old, "Play from another browser")
    address = old.page.url
    old.page.goto("about:blank")
    new = phones.new().open(seat)
    new.draw(1)
    host.draw(2)
    new.wait_for_turn()
    assert "join=" not in new.page.url
    gate.is_hanging = True
    says(old.open(address), "Connecting…")
    old.tap(8)
    assert old.drawn == [0]
    old.draw(9)
    gate.is_hanging = False
    says(old, "Your seat has moved to another browser.")
    expect(old.line(2)).to_have_attribute("data-pen", "red")
    old.press("Play here")
    says(new, "Your seat has moved")
    old.draw(3)
    host.wait_for_turn()
    assert host.drawn == old.drawn == [0, 1, 2, 3]


@pytest.mark.soak
@pytest.mark.installs
def test_a_line_goes_from_any_screen_and_after_a_clock_is_set_right(phones, gate):
    host = phones.new(script=A_DAY_FAST).open()
    host.sees("Ready to play offline")
    assert gate.connections == 0
    guest = join(phones.new(), invite(host))
    says(guest, "Connected.")
    gate.is_hanging = True
    host.reload().draw(0)
    host.press("Back")
    host.sees("Not yet sent")
    host.start(who="phone")
    gate.is_hanging = False
    guest.draw(1)
    host.press("Back")
    host.page.get_by_role("link", name="Your turn").click()
    host.page.evaluate("skew = 86400000")
    host.draw(2)
    says(host, "clock is wrong")
    host.page.evaluate("skew = 0; document.dispatchEvent(new Event('visibilitychange'))")
    guest.draw(3)


@pytest.mark.soak
def test_a_last_line_reaches_a_friend_who_was_away_and_both_keep_their_seats(phones, gate):
    players = pair(phones, games=1)[:2]
    finish_game(players, lines=23)
    last, away = sorted(players, key=lambda p: not p.page.locator("#board[data-live]").count())
    away.page.goto("about:blank")
    gate.is_hanging = True
    last.draw(last.sensible_line())
    last.page.goto("about:blank")
    gate.is_hanging = False
    last.open()
    away.open().page.get_by_role("link", name="Finished").wait_for()
    for player in players:
        player.follow("My games")
        expect(player.page.locator("#match-list li")).to_have_count(1)
        player.press("Back")
    away.page.get_by_role("link", name="Finished").click()
    away.open_the_chart()
    away.sees("Line 24 of 24")
    away.reload().sees("Line 24 of 24")
    away.press("Back")
    away.press("Back")
    away.press("Rematch")
    last.page.get_by_role("link", name="Rematch asked").click()
    last.press("Rematch")
    for player in players:
        expect(player.page.locator("#board [data-line][data-pen]")).to_have_count(0)


@pytest.mark.soak
def test_by_links_the_last_turn_and_a_rematch_can_be_sent(phones, relays):
    phones.use_relays([relays.start_stale("pow: 28 bits needed")])
    small = {"viewport": {"width": 320, "height": 568}}
    host = phones.new(**small).open()
    guest = join(phones.new(**small), invite(host, pen="blue", games=1))
    says(guest, "the relays are closed to Kotha")
    mover, other = guest, host
    while mover.wait_for_turn():
        while mover.page.locator("#board[data-live]").count():
            mover.draw(mover.sensible_line())
        other.open(link_from(mover, "Send as a link"))
        mover, other = other, mover
        expect(mover.page.locator("#board [data-line][data-pen]")).to_have_count(len(other.drawn))
    for asker, asked in ((host, guest), (guest, host)):
        asker.press("Rematch")
        assert overflow(asker)["down"] <= 0
        if asker is host:
            asked.open(link_from(asker, "Send as a link"))
    guest.draw(4)
    host.open(link_from(guest, "Send as a link")).wait_for_turn()
    assert (host.drawn, len(relays.unkept)) == ([4], 2)


def test_back_leads_home_past_every_link_that_was_opened(phones, gate):
    links = [invite(phones.new().open()) for _ in range(2)]
    guest = phones.new().open()
    for link in links:
        guest.page.goto(link)
        expect(guest.button("Join")).to_be_visible()
    guest.press("Back")
    expect(guest.button("Play")).to_be_visible()
    assert guest.page.url == guest.url


@pytest.mark.soak
def test_a_seat_that_has_moved_keeps_its_name_and_a_match_that_is_left_has_no_next_game(
    phones, gate
):
    host, guest, _ = pair(phones)
    guest.press("More")
    moved = phones.new().open(link_from(guest, "Play from another browser"))
    moved.press("Options")
    moved.page.get_by_label("Sound and vibration").uncheck()
    moved.press("Done")
    finish_game((host, moved))
    for player in (host, moved):
        expect(player.page.locator(".player .name", has_text="Ram")).to_be_visible()
    moved.press("More")
    moved.press("Leave for good")
    moved.press("Leave")
    says(host, "Your friend has left")
    expect(host.button("Next game")).to_be_hidden()
