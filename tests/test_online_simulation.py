"""A thousand matches over relays that lose, repeat, delay and reorder, on tabs that get killed."""

import pytest

from online.room import Room
from online_doubles import Network, Person, invitation

STEP_MS = 4000
# Nobody may be left with nothing to do for longer than this, while both pages are open.
PATIENCE_MS = 15 * 60_000


def act(person, dice, matches):
    """Does what the screen allows, and says whether there was anything."""
    match = person.match
    table, room = match.table, match.room
    if table.pen_in_hand:
        while table.pen_in_hand:
            person.draw(dice.pick(table.match.game.position.free_lines))
            if dice.chance(20):
                break
    elif table.match.game.turn is None and not table.match.is_over:
        table.next_game()
    elif table.match.is_over and room.number < matches and room.pen not in room.want_rematch:
        match.act(Room.ask_rematch)
    else:
        return False
    return True


def simulate(seed):
    network = Network(1 + seed % 3, seed, faults=5 + seed % 5 * 5, longest_delay=3000)
    dice, matches = network.dice, 2 if seed % 10 == 0 else 1
    terms = invitation(3 if seed % 7 == 0 else 1, dice.pick(("red", "blue")), dice.chance(50))
    people = [Person(network, "host", terms), Person(network, "guest", terms, skew=-300)]
    people[1].join()
    idle = 0
    while not all(p.match.table.match.is_over and p.room.number == matches for p in people):
        person = dice.pick(people)
        if dice.chance(3):
            person.kill()
            network.clock.run(dice.below(20_000))
            person.open()
        assert not all(person.match.table.pen_in_hand for person in people)
        idle = 0 if any([act(person, dice, matches) for person in people]) else idle + STEP_MS  # noqa: C419
        assert idle < PATIENCE_MS, "both are waiting"
        network.clock.run(STEP_MS)
    return people


@pytest.mark.parametrize("hundred", range(10))
def test_both_sides_always_end_on_the_same_record(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        host, guest = simulate(seed)
        assert host.match.table.match.moves == guest.match.table.match.moves, seed
        assert (host.room.is_forked, guest.room.is_forked) == (False, False), seed
