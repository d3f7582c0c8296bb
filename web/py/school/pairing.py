"""Who plays whom in the next round. No two meet twice."""

from collections.abc import Sequence

from school.matching import NOBODY, Matching
from school.standings import Scorecard, scorecards
from school.tournament import ALL_PLAY_ALL, PENDING, SWISS, Pairing, Round, Tournament

# A Swiss keeps a player's firsts and seconds within this of each other, if any pairing can.
MOST_IMBALANCE = 2
MOST_FOR_ALL_PLAY_ALL = 6


def suggested_system(entrants: int) -> str:
    return ALL_PLAY_ALL if entrants <= MOST_FOR_ALL_PLAY_ALL else SWISS


def suggested_length(entrants: int) -> int:
    """A round more than it takes to find a winner. Up to half as many rounds as there are entrants,
    everyone can always be paired.
    """
    halvings = next(count for count in range(entrants + 1) if 1 << count >= entrants)
    return min(halvings + 1, (entrants + 1) // 2)


def rounds_for_all_to_meet(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def with_next_round(tournament: Tournament) -> Tournament:
    everyone, rounds = scorecards(tournament), tournament.rounds
    cards = [everyone[place] for place in tournament.present]
    if tournament.system == SWISS:
        pairs = _swiss(cards, len(rounds))
    elif keeps_to_the_table(tournament):
        pairs = berger(len(cards), len(rounds))
    else:
        pairs = _catching_up(cards)
    paired = {place for pair in pairs for place in pair}
    pairings = [Pairing(first, second, PENDING) for first, second in pairs]
    byes = [place for place in tournament.present if place not in paired]
    return tournament.but(rounds=rounds + [Round(pairings, byes)])


def berger(entrants: int, number: int) -> list[tuple[int, int]]:
    """That round of the Berger table. All count from 0."""
    circle = rounds_for_all_to_meet(entrants)
    top = number * (circle + 1) // 2 % circle
    pairs = [((top + away) % circle, (top - away) % circle) for away in range(1, (circle + 1) // 2)]
    with_the_last = (circle, top) if number % 2 else (top, circle)
    return [with_the_last] * (circle < entrants) + pairs


def keeps_to_the_table(tournament: Tournament) -> bool:
    count = len(tournament.entrants)
    return not tournament.gone and all(
        {pairing[:2] for pairing in one.pairings} == set(berger(count, number))
        for number, one in enumerate(tournament.rounds)
    )


def _catching_up(cards: list[Scorecard]) -> list[tuple[int, int]]:
    """Once someone has come or gone: as many games as can be, for those with most to play first."""
    here = {card.place for card in cards}
    ranked = _by(cards, [len(card.met & here) for card in cards])
    unmet = _unmet(ranked)
    matching = Matching(unmet)
    pairs: list[tuple[int, int]] = []
    for one, card in enumerate(ranked):
        others = [other for other in unmet[one] if other not in matching.chosen]
        wishes = [(len(ranked[o].met & here), _clash(card, ranked[o]), o) for o in others]
        if (other := _choose(matching, one, wishes)) is not None:
            pairs.append(_in_turn(card, ranked[other], len(pairs)))
    return pairs


def _swiss(cards: list[Scorecard], played: int) -> list[tuple[int, int]]:
    """From the top, each meets the nearest in points who still leaves a pairing for all the rest.
    Among equals the upper half meets the lower.
    """
    ranked = _by(cards, [-card.points for card in cards])
    count, rests = len(ranked), [played - len(card.met) for card in ranked]
    for strictness in (2, 1, 0):
        graph = _unmet(ranked, strictness == 2)
        if count % 2:
            # The bye is one more opponent.
            due = [one for one in range(count) if rests[one] == min(rests) or not strictness]
            graph = [rivals + [count] * (one in due) for one, rivals in enumerate(graph)] + [due]
        if NOBODY not in (matching := Matching(graph)).mates:
            break
    if count % 2:
        _choose(matching, count, [(rests[one], -one, one) for one in graph[count]])
    pairs: list[tuple[int, int]] = []
    for one, card in enumerate(ranked):
        others = [other for other in graph[one] if other < count and other not in matching.chosen]
        fold = (sum(1 for other in others if ranked[other].points == card.points) - 1) // 2
        wishes = [
            (abs(card.points - ranked[o].points), _clash(card, ranked[o]), abs(at - fold), o)
            for at, o in enumerate(others * (one not in matching.chosen))
        ]
        if (other := _choose(matching, one, wishes)) is not None:
            pairs.append(_in_turn(card, ranked[other], len(pairs)))
    return pairs


def _choose(matching: Matching, one: int, wishes: Sequence[tuple[int, ...]]) -> int | None:
    """Each wish ends in a rival, and the least is wanted most."""
    rivals = [] if one in matching.chosen else [wish[-1] for wish in sorted(wishes)]
    return next((rival for rival in rivals if matching.choose(one, rival)), None)


def _by(cards: list[Scorecard], keys: list[int]) -> list[Scorecard]:
    return [cards[index] for _, index in sorted(zip(keys, range(len(cards))))]


def _unmet(cards: list[Scorecard], keeps_balance: bool = False) -> list[list[int]]:
    leans = [int(sum(card.turns) / MOST_IMBALANCE) * keeps_balance for card in cards]
    return [
        [
            other
            for other, rival in enumerate(cards)
            if other != one and rival.place not in card.met and leans[one] * leans[other] <= 0
        ]
        for one, card in enumerate(cards)
    ]


def _lean(card: Scorecard) -> int:
    """Above 0 for one who is due to draw second."""
    return 2 * sum(card.turns) + sum(card.turns[-1:])


def _clash(one: Scorecard, other: Scorecard) -> bool:
    return _lean(one) * _lean(other) > 0


def _in_turn(one: Scorecard, other: Scorecard, table: int) -> tuple[int, int]:
    is_first = (_lean(one), table % 2) <= (_lean(other), 0)
    return (one.place, other.place) if is_first else (other.place, one.place)
