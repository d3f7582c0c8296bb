"""Changes the list of people, and reaches the saves of those who are not playing."""

import js

from coach.path import classes_passed
from formats.person import Person
from saves.analyses import Analyses, analyses_of
from saves.history import Reader
from saves.people import OWN_KEYS, People
from saves.people_changes import past_undoing, removing, with_avatar, with_person, without
from saves.progress import Progress, progress_of
from saves.slot import Stored
from school.roll import told_apart
from ui.browser.dates import today
from ui.browser.indexed_db import delete_database
from ui.drawings import avatars
from ui.services.history import HistoryService, database_name
from ui.services.profiles import Profiles


class Directory:
    def __init__(self, profiles: Profiles, histories: HistoryService) -> None:
        self.profiles = profiles
        self.histories = histories

    @property
    def people(self) -> People:
        return self.profiles.people.value

    def identified(self) -> People:
        """Someone who has played alone gets their id only now."""
        for person in [one for one in self.people.present if not one.ids]:
            self.profiles.people.save(with_person(self.people, person.but(ids=[_new_id()])))
        return self.people

    def keep(self, *persons: Person) -> list[Person]:
        """Adds or changes them all, or raises `FullError`. Gives them as they are kept."""
        people, kept, pictures = self.identified(), [], avatars()
        for person in persons:
            # The list's own copy may have had its id since.
            listed = next((one for one in people.listed if one.folder == person.folder), person)
            ids, folder = person.ids or listed.ids or [_new_id()], person.folder or _new_id()
            whole = person if person.avatar else with_avatar(person, pictures, people.listed)
            kept.append(whole.but(ids=ids, folder=folder))
            people = with_person(people, kept[-1])
        self.profiles.people.save(people)
        return kept

    def restore(self, person: Person) -> None:
        """Someone may have taken their name meanwhile."""
        taken = [one.name for one in self.people.present]
        self.keep(person.but(name=told_apart([person.name], taken)[0]))

    def entrants_named(self, names: list[str], others: list[Person]) -> list[Person]:
        """For a tournament that has those others: each is the person of that name, or a guest."""
        known, pictures = {one.name: one for one in self.people.present}, avatars()
        everyone = others[:]
        for name in names:
            entrant = known.get(name) or with_avatar(Person(name), pictures, everyone)
            everyone.append(entrant.but(folder=""))
        return everyone[len(others) :]

    def remove(self, person: Person) -> None:
        self.profiles.people.save(removing(self.people, person.folder, today()))
        self.profiles.leave_if_removed()

    async def clear_out(self) -> None:
        """Their place on the list goes last, so that this is finished if it is cut off."""
        for folder in past_undoing(self.people, today()):
            store = self.profiles.of(folder).store
            for key in [key for start in OWN_KEYS for key in store.keys(start)]:
                store.remove(key)
            if await delete_database(database_name(folder)):
                self.profiles.people.save(without(self.people, folder))

    def progress_of(self, person: Person) -> Stored[Progress]:
        return progress_of(self.profiles.of(person.folder).saves)

    def analyses_of(self, person: Person) -> Stored[Analyses]:
        return analyses_of(self.profiles.of(person.folder).saves)

    async def class_reached(self, person: Person) -> int:
        """The highest that they have passed, or 0."""
        await self.histories.settle(person.folder)
        history, progress = self.histories.of(person.folder), self.progress_of(person).value
        return max([0] + list(await classes_passed(history, progress)))

    async def is_unused(self) -> bool:
        """Whether nobody has given a name or kept anything on this phone."""
        person = self.people.listed[0]
        reader, store = Reader(self.histories.of(person.folder), True), self.profiles.current.store
        made = [store.keys(start) for start in OWN_KEYS] + [await reader.next_rows(1)]
        return not (self.people.listed[1:] or person.name or any(made) or reader.has_failed)


def _new_id() -> str:
    return bytes(js.crypto.getRandomValues(js.Uint8Array.new(5))).hex()
