"""Who has a seat, in which browser, and what becomes of a match that is not on the screen."""

import pytest

from online.events import LIFETIME_SECONDS
from online.links import Link
from online.room import Room
from online.room_manager import AFTERMATH_SECONDS, MAX_MATCHES
from online_doubles import SOON, START, Network, Person, digest, invitation, play, seated

GAME = range(24)


def visitors(network, *names, **terms):
    return [Person(network, name, invitation(host_pen="blue", **terms)) for name in names]


def hosted(secret):
    return Room(invitation(secret=secret), digest("host"), digest(digest("host")))


def test_a_visitor_sees_an_earlier_claim_and_only_watches():
    network = Network()
    host, friend = visitors(network, "host", "friend")
    network.clock.run(SOON)
    host.kill()
    friend.join()
    friend.draw(7)
    network.clock.run(SOON)
    friend.kill()
    (third,) = visitors(network, "third")
    third.skew = -3600
    network.clock.run(SOON)
    third.join()
    assert (third.sync.is_caught_up, third.room.pen, third.room.log) == (True, None, [7])
    assert third.store.keys("room:") == []
    host.open()
    network.clock.run(SOON)
    assert (host.room.guest, host.room.log) == (friend.room.me, [7])


@pytest.mark.parametrize("slow", [0, 1])
@pytest.mark.parametrize("gap", [0, 1])
def test_of_two_claims_that_cross_the_order_of_delivery_decides_nothing(slow, gap):
    network = Network(relays=2)
    guests = visitors(Network(relays=0), "one", "two")
    for index, guest in enumerate(guests):
        guest.skew = index * gap
        guest.join()
        guest.draw(index)
        network.relays[index].store(guest.link().event)
    network.relays[slow].delay = 3000
    (host,) = visitors(network, "host")
    network.clock.run(1000)
    assert host.match.table.pen_in_hand is None
    network.clock.run(20_000)
    first = guests[0] if gap else min(guests, key=lambda guest: guest.room.me)
    assert (host.room.guest, host.room.is_seated) == (first.room.me, True)
    assert host.room.log == first.room.log


def test_a_guest_who_gave_way_and_is_seated_after_all_has_their_line_back():
    host, early, late = visitors(Network(relays=0), "host", "early", "late")
    late.skew = 1
    for line, guest in enumerate((early, late)):
        guest.join()
        guest.draw(line)
    host.sync.take(late.link().event)
    late.sync.take(early.link().event)
    assert (late.room.pen, late.room.log) == (None, [0])
    late.sync.take(host.link().event)
    assert (late.room.pen, late.room.log) == ("red", [1])


def test_a_guest_who_leaves_before_being_seated_frees_the_seat():
    network = Network()
    (wrong,) = visitors(network, "wrong")
    wrong.join()
    wrong.draw(3)
    network.clock.run(SOON)
    wrong.sync.act(Room.leave)
    network.clock.run(SOON)
    host, friend = visitors(network, "host", "friend")
    network.clock.run(SOON)
    friend.join()
    network.clock.run(10_000)
    assert (host.room.guest, host.room.log, host.room.gone) == (friend.room.me, [], set())


def test_a_link_to_watch_offers_no_seat_and_is_too_new_for_a_reader_that_would():
    token = Link(invitation(), START, to_watch=True).route.value
    assert token.startswith("2w")
    assert not Link.read(token).offers_seat
    assert Link.read(Link(invitation(), START).route.value).offers_seat


@pytest.mark.parametrize("is_hasty", [False, True])
def test_a_seat_offered_again_goes_on_from_the_same_board(is_hasty):
    network = Network()
    host = Person(network, "host", invitation(host_pen="blue"))
    host.sync.act(lambda room: room.inherit([0, 1, 2, 3]))
    (friend,) = visitors(network, "friend")
    network.clock.run(0 if is_hasty else SOON)
    friend.join()
    if is_hasty:
        friend.draw(9)
    network.clock.run(10_000)
    play(network, (host, friend), [4, 5])
    assert host.room.log == friend.room.log == [0, 1, 2, 3, 4, 5]
    assert (host.sync.complaint, friend.sync.complaint) == (None, None)


def left_behind():
    """The guest's old browser was closed on their turn, and the match went on elsewhere."""
    network, host, old = seated()
    (watcher,) = [Person(network, "watcher", invitation())]
    play(network, (host,), [0])
    new = old.move_seat()
    old.kill()
    network.clock.run(SOON)
    play(network, (host, new), [1, 2])
    return network, host, old, new, watcher


def test_the_old_browser_waits_for_the_relays_and_then_stands_back():
    network, host, old, new, _ = left_behind()
    old.open()
    assert old.match.table.pen_in_hand is None
    network.clock.run(2000)
    assert (old.room.has_moved, old.room.log, old.sync.complaint) == (True, [0, 1, 2], None)
    assert old.match.table.pen_in_hand is None
    old.take_seat()
    network.clock.run(SOON)
    assert new.room.has_moved
    play(network, (old,), [3])
    assert host.room.log == new.room.log == [0, 1, 2, 3]


@pytest.mark.parametrize("reaches_the_friend", [False, True])
def test_a_line_from_the_old_browser_gives_way(reaches_the_friend):
    network, host, old, new, watcher = left_behind()
    for relay in network.relays:
        relay.is_dead = True
    old.open()
    network.clock.run(SOON)
    old.draw(9)
    for person in (host, new, watcher) * reaches_the_friend:
        person.sync.take(old.link().event)
    for relay in network.relays:
        relay.is_dead = False
    network.clock.run(60_000)
    play(network, (new, host), [3, 4])
    for person in (host, old, new, watcher):
        assert (person.room.log, person.room.is_forked) == ([0, 1, 2, 3, 4], False)
        assert person.sync.complaint is None


def test_a_line_that_was_sent_but_not_saved_comes_back_and_accuses_nobody():
    network, host, guest = seated()
    saved = dict(host.store.items)
    play(network, (host, guest), [0, 1])
    host.kill()
    host.store.items = saved
    host.open()
    host.draw(9)
    network.clock.run(5000)
    assert (host.room.log, guest.room.log) == ([0, 1], [0, 1])
    assert (host.sync.complaint, guest.sync.complaint, guest.room.is_forked) == (None, None, False)


def test_a_line_drawn_while_connecting_is_sent_after_back():
    network, host, guest = seated()
    host.kill()
    host.open()
    host.draw(5)
    host.back()
    network.clock.run(SOON)
    assert guest.room.log == [5]


def test_a_last_line_is_published_until_the_friend_has_it_and_then_the_key_goes():
    network, host, guest = seated()
    play(network, (host, guest), GAME[:-1])
    last, away = (host, guest) if host.match.table.pen_in_hand else (guest, host)
    away.kill()
    last.draw(GAME[-1])
    last.back()
    network.clock.run(SOON)
    last.kill()
    for relay in network.relays:
        relay.events = {}
    last.start_app()
    network.clock.run(SOON)
    assert (last.manager.matches, len(last.store.keys("room:"))) == ([], 1)
    away.start_app()
    network.clock.run(5000)
    assert [room.match.is_over for room in away.manager.matches] == [True]
    assert len(last.store.keys("room:")) == 1
    last.kill()
    away.kill()
    network.clock.run(1000 * AFTERMATH_SECONDS + SOON)
    last.start_app()
    network.clock.run(20_000)
    assert last.store.keys("room:") == []
    assert not any(wire.filters for wire in last.wires)


def test_a_rematch_asked_soon_after_the_match_was_put_away_brings_it_back():
    network, host, guest = seated()
    play(network, (host, guest), GAME)
    network.clock.run(5000)
    guest.back()
    guest.kill()
    guest.start_app()
    assert guest.manager.matches == []
    host.sync.act(Room.ask_rematch)
    network.clock.run(SOON)
    assert [room.want_rematch for room in guest.manager.matches] == [{"red"}]
    assert len(guest.store.keys("room:")) == 1


def test_an_unused_invitation_expires_and_a_live_match_does_not():
    network, host, _ = seated()
    host.back()
    host.enter(hosted(1))
    host.back()
    network.clock.run(SOON)
    for days, listed, kept in ((6, 2, 2), (8, 1, 2), (31, 1, 1), (400, 1, 1)):
        come_back(host, days)
        assert (len(host.manager.matches), len(host.store.keys("room:"))) == (listed, kept)


def come_back(person, days):
    person.kill()
    person.skew = days * LIFETIME_SECONDS // 7
    person.start_app()
    person.network.clock.run(10_000)


@pytest.mark.parametrize("days", [8, 40])
def test_an_old_invitation_still_finds_the_friend_who_took_it(days):
    network = Network()
    host, friend = visitors(network, "host", "friend")
    host.kill()
    network.clock.run(SOON)
    friend.join()
    friend.draw(7)
    friend.kill()
    for relay in network.relays:
        relay.minds_the_time, relay.events = False, {}
    if days < 30:
        come_back(host, days)
        assert host.manager.matches == []
    friend.skew = days * LIFETIME_SECONDS // 7
    friend.open()
    network.clock.run(SOON)
    come_back(host, days)
    assert [(room.is_seated, room.log) for room in host.manager.matches] == [(True, [7])]


def test_claims_that_no_host_answers_lapse():
    network = Network()
    guests = visitors(network, "one", "two")
    for guest in guests:
        guest.join()
    network.clock.run(5000)
    for days, listed, kept in ((1, 2, 2), (9, 1, 2), (40, 0, 0)):
        for guest in guests:
            come_back(guest, days)
        assert sum(len(guest.manager.matches) for guest in guests) == listed
        assert sum(len(guest.store.keys("room:")) for guest in guests) == kept


def test_a_claim_made_with_no_relay_in_sight_does_not_oust_an_earlier_one():
    network = Network()
    (friend,) = visitors(network, "friend")
    network.clock.run(SOON)
    friend.join()
    network.clock.run(600_000)
    (third,) = visitors(network, "third")
    third.skew = -3600
    third.join()
    (host,) = visitors(network, "host")
    network.clock.run(20_000)
    assert host.room.guest == third.room.guest == friend.room.me


def test_a_line_that_a_fast_clock_took_for_expired_comes_once_the_clock_is_right():
    network, host, guest = seated()
    guest.skew = 2 * LIFETIME_SECONDS
    play(network, (host,), [0])
    assert guest.room.log == []
    guest.skew = 0
    guest.manager.wake()
    network.clock.run(2000)
    assert guest.room.log == [0]


def test_a_browser_that_has_shared_its_seat_waits_for_the_relays_on_waking():
    network, host, old = seated()
    old.sync.act(Room.share_seat)
    play(network, (host,), [0])
    assert old.match.table.pen_in_hand
    old.manager.wake()
    assert old.match.table.pen_in_hand is None


def test_a_stale_word_of_inherited_lines_does_not_reach_the_rematch():
    network = Network()
    host = Person(network, "host", invitation())
    host.sync.act(lambda room: room.inherit([0, 1, 2, 3]))
    guest = Person(network, "guest", invitation())
    network.clock.run(SOON)
    guest.join()
    network.clock.run(10_000)
    stale = host.link().event
    play(network, (host, guest), GAME[4:])
    for person in (host, guest):
        person.sync.act(Room.ask_rematch)
    network.clock.run(5000)
    new = guest.move_seat()
    new.sync.take(stale)
    assert (new.room.number, new.room.log) == (2, [])


def test_an_invitation_to_a_match_under_way_is_too_new_for_a_reader_that_would_start_it_afresh():
    token = Link(invitation(), START, has_lines=True).route.value
    assert token.startswith("2i")
    assert Link.read(token).offers_seat


def test_at_the_limit_the_office_is_full_and_every_match_is_kept_over_one_connection():
    network = Network(relays=1)
    host = Person(network, "host", invitation())
    for secret in range(1, MAX_MATCHES):
        assert not host.manager.is_full
        host.back()
        host.enter(hosted(secret))
    network.clock.run(30_000)
    assert (host.manager.is_full, len(host.manager.matches)) == (True, MAX_MATCHES)
    assert (len(network.relays[0].events), len(host.wires)) == (MAX_MATCHES, 1)


def test_a_match_that_ended_while_away_is_given_for_the_history_once():
    network, host, guest = seated()
    play(network, (host, guest), GAME[:-1])
    last, away = (host, guest) if host.match.table.pen_in_hand else (guest, host)
    away.kill()
    last.draw(GAME[-1])
    for count in (1, 0):
        network.clock.run(SOON)
        away.start_app()
        network.clock.run(5000)
        assert len(away.manager.take_finished()) == count
        away.kill()
