import itertools
import random
from collections import Counter

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formats.person import Person
from rules.board import board_of
from school.matching import NOBODY, Matching
from school.pairing import rounds_for_all_to_meet, suggested_length, with_next_round
from school.standings import scorecards
from school.tournament import (
    ALL_PLAY_ALL,
    DRAW,
    FIRST_WON,
    MAX_ROUNDS,
    SECOND_WON,
    SWISS,
    Tournament,
)


def most_pairs(graph):
    return len(networkx.max_weight_matching(graph, maxcardinality=True))


def rounds_of(count, system, length, seed, change=lambda tournament: tournament):
    """Yields the tournament as each round is paired, with how it stood before."""
    chance, entrants = random.Random(seed), [Person(str(place)) for place in range(count)]
    before = Tournament(0, system, board_of(4), length, entrants, [], [])
    while not (before.rounds and before.is_over):
        yield before, (after := with_next_round(before))
        for game in after.rounds[-1].pairings:
            result = chance.choice((FIRST_WON, FIRST_WON, SECOND_WON, SECOND_WON, DRAW))
            after = after.with_result(game, result)
        before = change(Tournament.decode(after.encode()))


def meetings(tournament):
    return Counter(frozenset(game[:2]) for one in tournament.rounds for game in one.pairings)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(2, 24), st.floats(0.05, 0.5), st.integers(0, 10**6))
def test_the_matching_stays_as_large_as_networkx_finds(count, density, seed):
    graph = networkx.gnp_random_graph(count, density, seed)
    matching = Matching([list(graph[vertex]) for vertex in graph])
    most, rest = most_pairs(graph), graph.copy()
    for one, other in random.Random(seed).sample(list(graph.edges), len(graph.edges)):
        if one in rest and other in rest:
            left = rest.subgraph(set(rest) - {one, other})
            is_free = most_pairs(left) + 1 == most_pairs(rest)
            assert matching.choose(one, other) == is_free
            rest = left if is_free else rest
    pairs = [(one, mate) for one, mate in enumerate(matching.mates) if mate != NOBODY]
    assert all(graph.has_edge(*pair) and pair[::-1] in pairs for pair in pairs)
    assert len(pairs) == 2 * most


@pytest.mark.parametrize("count", range(3, 61))
def test_a_swiss_of_the_suggested_length_is_fair(count):
    for seed in range(5):
        *_, (_, last) = rounds_of(count, SWISS, suggested_length(count), seed)
        assert len(last.rounds) == suggested_length(count)
        assert max(meetings(last).values()) == 1
        assert all(len(one.byes) == count % 2 for one in last.rounds)
        assert all(card.byes <= 1 and abs(sum(card.turns)) <= 2 for card in scorecards(last))


def test_a_swiss_pairs_like_with_like():
    gaps = []
    for before, after in rounds_of(60, SWISS, 7, 1):
        cards = scorecards(before)
        gaps += [abs(cards[a].points - cards[b].points) for a, b, _ in after.rounds[-1].pairings]
    assert max(gaps) <= 4
    assert gaps.count(0) > 0.8 * len(gaps)


@pytest.mark.parametrize("count", [3, 4, 5, 8, 13, 30])
def test_in_all_play_all_each_two_meet_once_and_firsts_and_byes_are_shared(count):
    *_, (_, last) = rounds_of(count, ALL_PLAY_ALL, MAX_ROUNDS, 1)
    assert len(last.rounds) == rounds_for_all_to_meet(count)
    assert list(meetings(last).values()) == [1] * (count * (count - 1) // 2)
    assert {(card.byes, abs(sum(card.turns))) for card in scorecards(last)} == {
        (count % 2, 1 - count % 2)
    }


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(3, 16),
    st.sampled_from((SWISS, ALL_PLAY_ALL)),
    st.lists(st.sampled_from(("stays", "comes", "goes", "returns")), max_size=8),
    st.integers(0, 1000),
)
def test_whoever_comes_and_goes_no_two_meet_twice_and_all_who_can_play_do(
    count, system, events, seed
):
    chance = random.Random(seed)

    def change(tournament):
        event = events.pop() if events else "stays"
        if event == "comes":
            return tournament.with_latecomer(Person("late"))
        among = {"goes": tournament.present, "returns": tournament.gone}.get(event)
        return (
            tournament.with_presence(chance.choice(among), event != "goes") if among else tournament
        )

    for before, after in rounds_of(count, system, MAX_ROUNDS, seed, change):
        new, met = after.rounds[-1], meetings(before)
        pairs = itertools.combinations(before.present, 2)
        unmet = networkx.Graph([pair for pair in pairs if frozenset(pair) not in met])
        assert len(new.pairings) == most_pairs(unmet) > 0
        assert all(unmet.has_edge(*game[:2]) for game in new.pairings)
        assert (
            sorted(new.byes + [one for game in new.pairings for one in game[:2]]) == before.present
        )
