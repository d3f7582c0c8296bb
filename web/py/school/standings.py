"""Each entrant's points, and their order."""

from base.words import say
from school.tournament import DRAW, FIRST_WON, PENDING, SECOND_WON, SWISS, VOID, Tournament

WIN = 2
POINTS = {FIRST_WON: (WIN, 0), SECOND_WON: (0, WIN), DRAW: (1, 1)}


class Scorecard:
    def __init__(self, place: int) -> None:
        self.place = place
        self.points = self.tie_break = self.byes = self.rank = 0
        # All whom they have been paired with, and their points from each game that was played.
        self.met: set[int] = set()
        self.earned: dict[int, int] = {}
        # For each pairing, 1 if they drew first and -1 if second.
        self.turns: list[int] = []


def scorecards(tournament: Tournament) -> list[Scorecard]:
    """In the order of the entrants. A bye is a win in a Swiss, where not everyone gets one."""
    cards = [Scorecard(place) for place in range(len(tournament.entrants))]
    for one in tournament.rounds:
        for place in one.byes:
            cards[place].byes += 1
        for first, second, result in one.pairings:
            for side, (place, rival) in enumerate(((first, second), (second, first))):
                card = cards[place]
                card.met.add(rival)
                if result != VOID:
                    card.turns.append(1 - 2 * side)
                if result not in (PENDING, VOID):
                    card.earned[rival] = POINTS[result][side]
    for card in cards:
        card.points = sum(card.earned.values()) + WIN * card.byes * (tournament.system == SWISS)
    return cards


def standings(tournament: Tournament) -> list[Scorecard]:
    """By points, then Buchholz in a Swiss or else Sonneborn–Berger, then the games among those who
    are still level, if they have all met. Any who are level after that share a rank.
    """
    cards = scorecards(tournament)
    level: dict[tuple[int, int], list[int]] = {}
    for card in cards:
        card.tie_break = sum(
            cards[rival].points * (1 if tournament.system == SWISS else earned)
            for rival, earned in card.earned.items()
        )
        level.setdefault((card.points, card.tie_break), []).append(card.place)
    keys = []
    for (points, tie_break), places in level.items():
        among = [[cards[one].earned[r] for r in places if r in cards[one].earned] for one in places]
        have_met = all(len(earned) == len(places) - 1 for earned in among)
        keys += [
            ((-points, -tie_break, -sum(earned) * have_met), place)
            for place, earned in zip(places, among)
        ]
    keys.sort()
    merits = [merit for merit, _ in keys]
    for merit, place in keys:
        cards[place].rank = merits.index(merit) + 1
    return [cards[place] for _, place in keys]


def scoring_words(tournament: Tournament) -> str:
    if tournament.system == SWISS:
        return say(
            "A win or a bye is 2 points, and a draw 1. The tie-break is the points of all a "
            "player’s opponents. After that, the game between them decides."
        )
    return say(
        "A win is 2 points, and a draw 1. The tie-break is the points of each opponent: twice "
        "for a win, and once for a draw. After that, the game between them decides."
    )


def as_csv(tournament: Tournament) -> str:
    """A spreadsheet needs the byte order mark to read it as UTF-8, and ASCII digits for numbers."""
    headings = [say("Rank"), say("Name"), say("Points"), say("Tie-break")]
    headings += [say("Won"), say("Drawn"), say("Lost"), say("Byes")]
    rows = [",".join(map(_as_text, headings))]
    for card in standings(tournament):
        earned, name = list(card.earned.values()), tournament.entrants[card.place].name
        counts = [earned.count(points) for points in (WIN, 1, 0)]
        numbers = [str(one) for one in [card.points, card.tie_break] + counts + [card.byes]]
        rows.append(",".join([str(card.rank), _as_text(name)] + numbers))
    return "\ufeff" + "\r\n".join(rows) + "\r\n"


def _as_text(name: str) -> str:
    """With an apostrophe, a spreadsheet does not take it for a formula, a number or a date."""
    is_risky = name[:1] in "=+-@.($#0123456789०१२३४५६७८९" or name.lower() in (
        "true",
        "false",
    )
    return '"' + "'" * is_risky + name.replace('"', '""') + '"'
