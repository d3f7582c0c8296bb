"""Matches over relays that lose, repeat, delay and reorder, on tabs that get killed."""

import pytest

from online.room import Room
from online_doubles import Network, Person, invitation

STEP_MS = 4000
# Nobody may be left with nothing to do for longer than this, while the pages are open.
PATIENCE_MS = 15 * 60_000


def act(person, dice, matches):
    """Does what the screen allows, and says whether there was anything."""
    table, room = person.match.table, person.room
    if table.pen_in_hand:
        while table.pen_in_hand:
            person.draw(dice.pick(table.match.game.position.free_lines))
            if dice.chance(20):
                break
    elif table.match.game.turn is None and not table.match.is_over:
        table.next_game()
    elif (
        table.match.is_over
        and room.number < matches
        and room.pen_here not in (None, *room.want_rematch)
    ):
        person.sync.act(Room.ask_rematch)
    else:
        return False
    return True


def go_away(person, network):
    person.kill()
    network.clock.run(network.dice.below(600_000 if network.dice.chance(5) else 20_000))
    person.open()


def meddle(person, people, network):
    """What people do besides drawing."""
    dice = network.dice
    if dice.chance(6):
        go_away(person, network)
    elif dice.chance(3) and not person.room.has_ended and person.room.pen:
        person.back()
        network.clock.run(dice.below(20_000))
        person.enter(person.room)
    elif dice.chance(2):
        person.skew = 86_400
        act(person, dice, 1)
        network.clock.run(dice.below(20_000))
        person.skew = dice.pick((0, -300, 300))
    elif dice.chance(3) and person.room.is_seated and person.room.pen_here and len(people) < 6:
        people.append(person.move_seat())
    elif dice.chance(3) and person.room.has_moved:
        person.take_seat()


def simulate(seed, is_crowded):
    network = Network(1 + seed % 3, seed, faults=5 + seed % 5 * 5, longest_delay=3000)
    dice, matches = network.dice, 2 if seed % 10 == 0 else 1
    terms = invitation(3 if seed % 7 == 0 else 1, dice.pick(("red", "blue")), dice.chance(50))
    people = [Person(network, "host", terms)]
    if is_crowded and seed % 5 == 0:
        # The seat has been offered again, with the lines so far.
        people[0].sync.act(lambda room: room.inherit([0, 1, 2]))
    for name in ("guest", "third", "fourth")[: 3 if is_crowded else 1]:
        people.append(Person(network, name, terms, skew=dice.pick((0, -300, 300))))
        network.clock.run(dice.below(5000))
        people[-1].join()
    idle = 0
    while not all(p.match.table.match.is_over and p.room.number == matches for p in people):
        if is_crowded:
            meddle(dice.pick(people), people, network)
        elif dice.chance(3):
            go_away(dice.pick(people), network)
        else:
            assert not all(person.match.table.pen_in_hand for person in people)
        idle = 0 if any([act(person, dice, matches) for person in people]) else idle + STEP_MS  # noqa: C419
        assert idle < PATIENCE_MS, (seed, "all are waiting")
        network.clock.run(STEP_MS)
        assert not any(person.room.is_forked or person.sync.complaint for person in people), seed
    if is_crowded:
        network.clock.run(PATIENCE_MS // 5)
    return people


def hundreds(count):
    return [0, *(pytest.param(one, marks=pytest.mark.marathon) for one in range(1, count))]


@pytest.mark.parametrize("hundred", hundreds(10))
def test_both_sides_always_end_on_the_same_record(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        host, guest = simulate(seed, is_crowded=False)
        assert host.match.table.match.moves == guest.match.table.match.moves, seed


@pytest.mark.parametrize("hundred", hundreds(3))
def test_so_do_three_visitors_with_seats_that_move_and_clocks_that_change(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        people = simulate(seed, is_crowded=True)
        assert len({(person.room.guest, tuple(person.room.log)) for person in people}) == 1, seed
