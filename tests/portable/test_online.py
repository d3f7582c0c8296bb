import pytest

from base.formats import DamagedError, NewerError
from base.tokens import CutShortError, TooLongError
from online.events import LIFETIME_SECONDS, MAX_CONTENT, template
from online.invitation import Invitation
from online.links import Link, NotALinkError
from online.relay import MAX_EVENTS
from online.room import Room
from online_doubles import START, Network, Person, digest, invitation
from play.distant import RUN_MS
from play.pace import WITHIN_A_TURN
from rules.packing import pack

SOON = 200


def seated(network=None, **terms):
    network = network or Network()
    host, guest = (Person(network, name, invitation(**terms)) for name in ("host", "guest"))
    guest.join()
    network.clock.run(5000)
    return network, host, guest


def play(network, people, lines):
    for line in lines:
        next(person for person in people if person.match.table.pen_in_hand).draw(line)
        network.clock.run(RUN_MS + SOON)


def writes(network):
    return [relay.writes for relay in network.relays]


def event_from(person, key=None, **changes):
    """An event that is properly encrypted and signed, whatever it says."""
    room = person.room
    fields = dict(room.snapshot().encode(), seq=room.seq + 1, **changes)
    content = person.crypto.encrypt(fields, room.invitation.key)
    return person.crypto.sign(template(room.invitation.tag, content, START), key or room.secret_key)


def test_a_relay_that_counts_refused_writes_is_left_long_enough():
    network, host, guest = seated(Network(relays=1))
    network.relays[0].gap = 10_000
    for line in range(8):
        (guest if line % 2 else host).draw(line)
        network.clock.run(25_000)
        assert host.room.log == guest.room.log == list(range(line + 1))


def test_a_line_is_queued_then_sent_then_with_the_friend():
    network, host, guest = seated()
    host.draw(5)
    assert (host.match.is_sent, host.room.is_delivered) == (False, False)
    network.clock.run(SOON)
    assert (host.match.is_sent, host.room.is_delivered) == (True, False)
    assert guest.match.table.pen_in_hand == "blue"
    network.clock.run(2000)
    assert host.room.is_delivered
    assert host.room.names == guest.room.names == {"red": "host", "blue": "guest"}


def test_a_guest_may_join_and_draw_while_the_host_is_away():
    network = Network()
    host = Person(network, "host", invitation(host_pen="blue"))
    network.clock.run(SOON)
    host.kill()
    guest = Person(network, "guest", invitation(host_pen="blue"))
    guest.join()
    guest.draw(7)
    network.clock.run(SOON)
    guest.kill()
    network.clock.run(3_600_000)
    host.open()
    network.clock.run(SOON)
    assert (host.match.table.match.moves, host.match.table.pen_in_hand) == ([[7]], "blue")


def test_of_two_guests_one_is_seated_and_the_other_watches():
    network = Network()
    people = [Person(network, name, invitation(host_pen="blue")) for name in ("host", "one", "two")]
    for line, guest in enumerate(people[1:]):
        guest.join()
        guest.draw(line)
    network.clock.run(5000)
    assert sorted(str(person.room.pen) for person in people) == ["None", "blue", "red"]
    assert len({(person.room.guest, tuple(person.room.log)) for person in people}) == 1
    watcher = next(person for person in people if person.room.pen is None)
    assert watcher.room.was_displaced
    assert watcher.match.table.match.moves == [people[0].room.log]
    assert not any(seat.by_hand for seat in watcher.match.table.seats.values())


def test_a_run_of_boxes_is_one_write_and_is_shown_a_line_at_a_time():
    network, host, guest = seated()
    play(network, (host, guest), [0, 3, 1, 4, 2, 5, 12])
    network.clock.run(5000)
    before = sum(writes(network))
    guest.draw(13, 14, 15, 23)
    network.clock.run(SOON)
    assert (sum(writes(network)) - before, host.match.table.match.lines_drawn) == (1, 8)
    network.clock.run(3 * WITHIN_A_TURN)
    assert host.match.table.pen_in_hand == "red"


def test_writes_rotate_and_stop_when_there_is_nothing_to_say():
    network, host, guest = seated()
    play(network, (host, guest), range(12))
    network.clock.run(5000)
    counts = writes(network)
    assert max(counts) - min(counts) <= 2
    network.clock.run(3_600_000)
    assert writes(network) == counts


def test_dead_and_stale_relays_are_passed_over():
    network = Network(relays=5)
    network.relays[0].is_dead = network.relays[1].is_dead = network.relays[2].is_stale = True
    _, host, guest = seated(network)
    for line in range(6):
        (host, guest)[line % 2].draw(line)
        network.clock.run(3000)
    assert host.room.log == guest.room.log == list(range(6))


def test_a_relay_that_loses_the_line_is_given_it_again():
    network, host, guest = seated(Network(relays=1))
    guest.kill()
    host.draw(5)
    network.clock.run(SOON)
    network.relays[0].events = {}
    guest.open()
    network.clock.run(31_000)
    assert guest.room.log == [5]


@pytest.mark.parametrize(
    ("fault", "trouble"),
    [
        (None, "offline"),
        ("invalid: created_at too late", "clock"),
        ("blocked: not for you", "refused"),
    ],
)
def test_trouble_is_named_within_ten_seconds_and_the_line_stays_queued(fault, trouble):
    network, host, guest = seated()
    for relay in network.relays:
        relay.is_dead, relay.refusal = fault is None, fault
    host.draw(5)
    network.clock.run(10_000)
    assert (host.match.courier.trouble, host.match.is_sent) == (trouble, False)
    for relay in network.relays:
        relay.is_dead, relay.refusal = False, None
    network.clock.run(61_000)
    assert (guest.room.log, host.match.courier.trouble) == ([5], None)


def test_a_whole_match_and_a_rematch_go_by_link_alone():
    network, host, guest = seated(Network(relays=0))

    def send(sender, receiver):
        text = Link(sender.room.invitation, START, sender.match.sealed()).fragment
        assert receiver.match.take(Link.read(text).event)
        network.clock.run(5000)

    send(guest, host)
    for line in range(24):
        mover = host if host.match.table.pen_in_hand else guest
        mover.draw(line)
        send(mover, guest if mover is host else host)
    assert host.match.table.match.is_over
    for asker, other in ((host, guest), (guest, host)):
        asker.match.act(Room.ask_rematch)
        send(asker, other)
    assert (host.room.number, guest.room.number, host.match.table.pen_in_hand) == (2, 2, "red")


def test_the_next_game_waits_until_this_player_has_seen_the_result():
    network, host, guest = seated(games=3)
    play(network, (host, guest), range(24))
    guest.match.table.next_game()
    play(network, (guest,), [9])
    assert len(host.match.table.match.games) == 1
    host.match.table.next_game()
    assert host.match.table.match.moves[1] == [9]


def test_leaving_is_told_and_ends_the_match():
    network, host, guest = seated()
    guest.match.act(Room.leave)
    network.clock.run(SOON)
    assert (host.room.gone, host.match.table.pen_in_hand) == ({"blue"}, None)


@pytest.mark.parametrize(
    "changes",
    [
        {"moves": pack([0, 1, 2, 3, 4])},
        {"moves": pack([0, 1, 2, 2])},
        {"moves": pack([0, 1, 2, 59])},
        {"moves": "", "match": 2},
    ],
    ids=["out of turn", "drawn already", "off the board", "rematch unasked"],
)
def test_a_friends_snapshot_against_the_rules_is_refused_whole(changes):
    network, host, guest = seated()
    play(network, (host, guest), [0, 1, 2])
    before = host.room.encode()
    assert not host.match.take(event_from(guest, **changes))
    assert (host.room.encode(), host.match.complaint) == (before, "illegal")
    play(network, (guest,), [3])
    assert (host.room.log, host.match.complaint) == ([0, 1, 2, 3], None)


def test_a_rewritten_history_stops_the_match_as_it_stood():
    network, host, guest = seated()
    play(network, (host, guest), [0, 1, 2])
    host.match.take(event_from(guest, moves=pack([0, 9, 2, 3])))
    host.kill()
    host.open()
    assert (host.room.is_forked, host.room.log) == (True, [0, 1, 2])


def test_replayed_forged_garbled_and_oversized_events_change_nothing():
    network, host, guest = seated()
    old = guest.match.sealed()
    play(network, (host, guest), [0, 1, 2])
    network.clock.run(5000)
    before, moves = host.room.encode(), pack([0, 1, 2, 3])
    forged = dict(event_from(guest, digest("stranger"), moves=moves), pubkey=guest.room.me)
    for event in (
        old,
        forged,
        event_from(guest, digest("stranger"), moves=moves, guest=digest(digest("stranger"))),
        dict(old, content="AAAA"),
        dict(old, content=None),
        event_from(guest, moves=moves, padding="x" * MAX_CONTENT),
        event_from(guest, moves=[3]),
    ):
        host.match.take(event)
        assert host.room.encode() == before


def test_a_forgery_cannot_shut_out_the_event_whose_id_it_took():
    _, host, guest = seated(host_pen="blue")
    genuine = event_from(guest, moves=pack([4]))
    host.match.courier.deliver(dict(genuine, sig="0" * 128))
    host.match.courier.deliver(genuine)
    assert host.room.log == [4]


def test_the_terms_cannot_be_changed():
    _, host, guest = seated()
    host.match.take(event_from(guest, settings={"games": 5}))
    assert host.room.match.length == 1
    other_terms = invitation(games=5)
    assert other_terms.tag != invitation().tag
    assert other_terms.key != invitation().key


def test_a_later_protocol_is_named():
    _, host, guest = seated()
    host.match.take(event_from(guest, version=2))
    assert host.match.complaint == "newer"


def test_a_flood_from_one_relay_is_cut_off():
    network, host, _ = seated()
    network.clock.run(11_000)
    looked_at = []
    host.match.courier.deliver = looked_at.append
    for number in range(10 * MAX_EVENTS):
        network.relays[0].wires[0].listener.heard({"id": number})
    assert len(looked_at) == MAX_EVENTS


def test_each_event_is_stamped_later_than_the_last():
    _, host, _ = seated()
    first = host.match.sealed()["created_at"]
    host.kill()
    host.skew = -300
    host.open()
    assert host.match.sealed()["created_at"] > first


def test_a_name_from_afar_is_bounded():
    _, host, guest = seated()
    host.match.take(event_from(guest, name="\n" + "x" * 500))
    assert host.room.names["blue"] == "x" * 32


LINK = "https://kotha.example/play/#" + Link(invitation(), START).fragment


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "  Play me at " + LINK + ". See you there",
        LINK + " thanks",
        LINK[:50] + " \r\n" + LINK[50:70] + "%20" + LINK[70:],
        LINK + "?utm_source=chat&x=1",
        LINK.replace("/#", "/?fbclid=abc#"),
        "<" + LINK + ">",
    ],
)
def test_a_link_is_found_as_people_paste_it(text):
    assert Link.read(text).invitation.data == invitation().data


def test_a_link_cut_anywhere_is_called_cut_short():
    for length in range(LINK.index("join=") + 4, len(LINK) - 1):
        with pytest.raises(CutShortError):
            Link.read(LINK[:length])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (LINK.replace("=1", "=2"), NewerError),
        (LINK[:60] + ("a" if LINK[60] != "a" else "b") + LINK[61:], DamagedError),
        (LINK.replace("=1i", "=1s"), DamagedError),
        ("https://kotha.example/", NotALinkError),
        (LINK + "x" * 10_000, TooLongError),
    ],
    ids=["newer", "altered", "other kind", "no link", "huge"],
)
def test_a_bad_link_names_its_fault(text, error):
    with pytest.raises(error):
        Link.read(text)


def test_a_link_lasts_seven_days():
    link = Link.read(LINK)
    assert [link.has_expired(START + LIFETIME_SECONDS + late) for late in (0, 1)] == [False, True]


def test_an_invitation_holds_only_terms_that_the_app_offers():
    with pytest.raises(DamagedError, match="board"):
        Invitation(bytes(48) + bytes((200, 3, 0, 0)))
