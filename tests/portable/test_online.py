import pytest

from base.checks import DamagedError, NewerError
from formats.packing import pack
from formats.pasted_links import links_in
from formats.tokens import CutShortError, TooLongError
from online.events import LIFETIME_SECONDS, MAX_CONTENT
from online.invitation import Invitation
from online.links import Link
from online.relay import MAX_EVENTS, WINDOW_MS
from online.room import Room
from online_doubles import (
    SOON,
    START,
    Network,
    Person,
    digest,
    event_from,
    invitation,
    play,
    seated,
    writes,
)
from play.pace import WITHIN_A_TURN
from rules.board import board_of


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
    assert (host.room.is_sent, host.room.is_delivered) == (False, False)
    network.clock.run(SOON)
    assert (host.room.is_sent, host.room.is_delivered) == (True, False)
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
    network.clock.run(8000)
    assert sorted(str(person.room.pen) for person in people) == ["None", "blue", "red"]
    assert len({(person.room.guest, tuple(person.room.log)) for person in people}) == 1
    watcher = next(person for person in people if person.room.pen is None)
    assert watcher.room.claimed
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
        ("error: try again", "refused"),
    ],
)
def test_trouble_is_named_within_ten_seconds_and_the_line_stays_queued(fault, trouble):
    network, host, guest = seated()
    for relay in network.relays:
        relay.is_dead, relay.refusal = fault is None, fault
    host.draw(5)
    network.clock.run(10_000)
    assert (host.sync.trouble, host.room.is_sent) == (trouble, False)
    for relay in network.relays:
        relay.is_dead, relay.refusal = False, None
    network.clock.run(61_000)
    assert (guest.room.log, host.sync.trouble) == ([5], None)


def test_a_whole_match_and_a_rematch_go_by_link_alone():
    network, host, guest = seated(Network(relays=0))

    def send(sender, receiver):
        assert receiver.sync.take(sender.link().event)
        network.clock.run(5000)

    send(guest, host)
    for line in range(24):
        mover = host if host.match.table.pen_in_hand else guest
        mover.draw(line)
        send(mover, guest if mover is host else host)
    assert host.match.table.match.is_over
    for asker, other in ((host, guest), (guest, host)):
        asker.sync.act(Room.ask_rematch)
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
    guest.sync.act(Room.leave)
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
    assert not host.sync.take(event_from(guest, **changes))
    assert (host.room.encode(), host.sync.complaint) == (before, "illegal")
    play(network, (guest,), [3])
    assert (host.room.log, host.sync.complaint) == ([0, 1, 2, 3], None)


def test_a_rewritten_history_stops_the_match_as_it_stood():
    network, host, guest = seated()
    play(network, (host, guest), [0, 1, 2])
    host.sync.take(event_from(guest, moves=pack([0, 9, 2, 3])))
    host.kill()
    host.open()
    assert (host.room.is_forked, host.room.log) == (True, [0, 1, 2])


def test_replayed_forged_garbled_and_oversized_events_change_nothing():
    network, host, guest = seated()
    old = guest.link().event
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
        host.sync.take(event)
        assert host.room.encode() == before


def test_a_forgery_cannot_shut_out_the_event_whose_id_it_took():
    _, host, guest = seated(host_pen="blue")
    genuine = event_from(guest, moves=pack([4]))
    host.sync.take_from_relay(dict(genuine, sig="0" * 128))
    host.sync.take_from_relay(genuine)
    assert host.room.log == [4]


def test_the_terms_cannot_be_changed():
    _, host, guest = seated()
    host.sync.take(event_from(guest, settings={"games": 5}))
    assert host.room.match.length == 1
    other_terms = invitation(games=5)
    assert other_terms.tag != invitation().tag
    assert other_terms.key != invitation().key


def test_a_later_protocol_is_named():
    _, host, guest = seated()
    host.sync.take(event_from(guest, version=2))
    assert host.sync.complaint == "newer"


def test_a_flood_from_one_relay_is_cut_off_and_what_it_hid_is_asked_for_again():
    network, host, guest = seated(Network(relays=1), host_pen="blue")
    looked_at, take = [], host.sync.take
    host.sync.take = lambda event: (looked_at.append(event), take(event))
    for number in range(10 * MAX_EVENTS):
        host.wires[0].listener.heard(dict(guest.link().event, id=number))
    assert len(looked_at) == MAX_EVENTS
    guest.draw(4)
    network.clock.run(WINDOW_MS + SOON)
    assert host.room.log == [4]


def test_duplicates_delay_no_line():
    network, host, guest = seated(Network(relays=1), host_pen="blue")
    for event in [guest.link().event, dict(guest.link().event, content="AAAA")] * 5 * MAX_EVENTS:
        host.wires[0].listener.heard(event)
    guest.draw(4)
    network.clock.run(SOON)
    assert host.room.log == [4]


def test_opening_a_match_again_writes_nothing_that_the_relays_have():
    network, host, _ = seated()
    host.draw(0)
    network.clock.run(5000)
    before = writes(network)
    for _ in range(5):
        host.kill()
        host.open()
        network.clock.run(5000)
    assert writes(network) == before


def test_each_event_replaces_the_last_though_the_clock_is_put_back():
    network, host, guest = seated(Network(relays=1))
    host.kill()
    host.skew = -300
    host.open()
    host.draw(0)
    network.clock.run(SOON)
    assert guest.room.log == [0]


@pytest.mark.parametrize("lax", [0, 1])
def test_a_clock_a_day_fast_holds_nothing_up_once_it_is_set_right(lax):
    network, host, guest = seated(Network(relays=2))
    network.relays[0].minds_the_time = not lax
    host.skew = 86_400
    host.draw(0)
    network.clock.run(20_000)
    assert (host.sync.trouble, guest.room.log) == ((None, [0]) if lax else ("clock", []))
    host.skew = 0
    network.clock.run(11_000)
    for dead in (0, 1):
        guest.draw(1 + 2 * dead)
        network.clock.run(40_000)
        network.relays[dead].refusal, network.relays[1 - dead].refusal = "error: full", None
        host.draw(2 + 2 * dead)
        network.clock.run(40_000)
        assert len(guest.room.log) == 3 + 2 * dead


@pytest.mark.parametrize(
    "refusal",
    [
        "pow: difficulty 0<20",
        "auth-required: you must auth",
        "blocked: pubkey not admitted",
        "Policy violated and pubkey is not in our web of trust.",
        "blocked: you are banned from posting here",
        "blocked: event kind 34646 not allowed",
    ],
)
def test_a_relay_that_will_always_refuse_is_written_to_once(refusal):
    network, host, _ = seated(Network(relays=1))
    network.relays[0].refusal, before = refusal, network.relays[0].writes
    host.draw(0)
    network.clock.run(600_000)
    assert (network.relays[0].writes - before, host.sync.trouble) == (1, "closed")


def test_a_forgery_is_never_decrypted_and_an_expired_event_is_ignored():
    _, host, guest = seated(host_pen="blue")
    event = event_from(guest, moves=pack([4]))
    host.crypto.decrypt = None
    assert not host.sync.take(dict(event, sig="0" * 128))
    host.skew = LIFETIME_SECONDS
    assert host.sync.take_from_relay(event) is None
    assert host.room.log == []


def test_a_name_from_afar_is_bounded():
    _, host, guest = seated()
    host.sync.take(event_from(guest, name="\n" + "x" * 500))
    assert host.room.names["blue"] == "x" * 32


LINK = "https://kotha.example/play/" + Link(invitation(), START).route.href


def pasted(text):
    return Link.read(links_in(text)[0][0].value or "")


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "  Play me at " + LINK + ". See you there",
        LINK + " thanks",
        LINK[:50] + " \r\n" + LINK[50:70] + "%20" + LINK[70:],
        LINK + "?utm_source=chat&x=1",
        LINK.replace("/#", "/?fbclid=abc#"),
        LINK.replace("=1", "=\n1\n"),
        "<" + LINK + ">",
    ],
)
def test_a_link_is_found_as_people_paste_it(text):
    assert pasted(text).invitation.data == invitation().data


def test_a_link_cut_anywhere_is_called_cut_short():
    for length in range(LINK.index("join=") + 4, len(LINK) - 1):
        with pytest.raises(CutShortError):
            pasted(LINK[:length])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (LINK.replace("=1", "=9"), NewerError),
        (LINK[:60] + ("a" if LINK[60] != "a" else "b") + LINK[61:], DamagedError),
        (LINK.replace("=1i", "=1s"), DamagedError),
        (LINK + "x" * 15_000, TooLongError),
    ],
    ids=["newer", "altered", "other kind", "huge"],
)
def test_a_bad_link_names_its_fault(text, error):
    with pytest.raises(error):
        pasted(text)


def test_a_link_lasts_seven_days():
    link = pasted(LINK)
    assert [link.has_expired(START + LIFETIME_SECONDS + late) for late in (0, 1)] == [False, True]


def test_an_invitation_holds_only_terms_that_the_app_offers():
    with pytest.raises(DamagedError, match="board"):
        Invitation(bytes(48) + bytes((200, 3, 0, 0)))


def test_the_largest_board_goes_by_relay_and_in_a_link_that_the_first_release_refuses():
    network, host, guest = seated(board=board_of(10))
    play(network, (host, guest), [219, 60, 130])
    assert guest.match.table.match.moves == host.match.table.match.moves == [[219, 60, 130]]
    assert host.link().route.href.startswith("#join=3t")
    assert Room.decode(guest.room.encode()).log == [219, 60, 130]


@pytest.mark.parametrize(
    ("reason", "trouble"),
    [("auth-required: sign in", "closed"), ("error: shutting down", "offline")],
)
def test_the_reason_for_closing_a_subscription_is_heeded(reason, trouble):
    network, host, _ = seated()
    for wire in host.wires:
        wire.listener.lost(reason)
    assert host.sync.trouble == trouble
    network.clock.run(31_000)
    assert host.sync.trouble is None
