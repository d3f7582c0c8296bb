"""How one person's matches with the others on this phone have gone."""

from formats.person import Person
from formats.rows import COMPANY, NOBODY_WON, OWN_WIN
from saves.history import History
from saves.people import People


class Tally:
    """Of the matches that had just these people. `wins` are in their order."""

    def __init__(self, people: list[Person]) -> None:
        self.people = people
        self.wins = [0] * len(people)
        self.draws = 0

    @property
    def matches(self) -> int:
        return sum(self.wins) + self.draws


async def tallies_of(person: Person, history: History, people: People) -> list[Tally]:
    """The most played first. Each begins with that person."""
    by_id = {name: one for one in people.present for name in one.ids}
    found: dict[str, Tally] = {}
    for tag, count in (await history.tally_all(COMPANY)).items():
        ids, _, winner = tag[1:].partition(" ")
        if not all(name in by_id for name in ids.split(",")):
            continue
        folders = {by_id[name].folder for name in ids.split(",")}
        company = [person] + [one for one in people.present if one.folder in folders]
        tally = found.setdefault(" ".join(one.folder for one in company), Tally(company))
        if winner == NOBODY_WON:
            tally.draws += count
        elif winner == OWN_WIN or by_id.get(winner) in company:
            tally.wins[0 if winner == OWN_WIN else company.index(by_id[winner])] += count
    return [found[key] for _, key in sorted((-one.matches, key) for key, one in found.items())]
