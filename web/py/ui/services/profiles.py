"""Who is playing in this tab, and each person's saves."""

from collections.abc import Callable

from base.signal import Signal
from formats.person import Person
from rules.game import Pen
from rules.terms import Terms
from saves.people import FIRST_FOLDER, People, Profile, key_prefix
from saves.preferences import ME, Preferences
from saves.slot import Saves, Stored, T, Trouble
from ui.browser.storage import BrowserStore

# It holds a folder: the tab's own in sessionStorage, and the last that was chosen in localStorage.
PLAYING = "playing"


class Profiles:
    def __init__(
        self,
        device: Saves,
        preferences: Stored[Preferences],
        written: Callable[[str], None],
        warn: Callable[[Trouble], None],
    ) -> None:
        alone = People.of_one(preferences.value.released_name)
        self.people = Stored(device.slot("people", People.decode, People.merged), alone)
        self.switched = Signal()
        self.opened: dict[str, Profile] = {}
        self._tab_store, self._device_store = BrowserStore("sessionStorage"), device.store
        self._preferences, self._written, self._warn = preferences, written, warn
        self.current = self._open_as(self._tab_store.read(PLAYING) or device.store.read(PLAYING))
        record = self.of(FIRST_FOLDER).match.load()
        if record and not record.sitters and self.current.folder == FIRST_FOLDER:
            # A release kept no names with a match, and they can now be changed for the next.
            self.current.match.save(record.but(sitters=self.sitters_for(record.terms)))

    @property
    def person(self) -> Person:
        """One who has been removed in another tab is still themselves until they are switched."""
        people, folder = self.people.value, self.current.folder
        return next((one for one in people.listed if one.folder == folder), Person(folder=folder))

    def of(self, folder: str) -> Profile:
        if folder not in self.opened:
            store = BrowserStore("localStorage", self._written, key_prefix(folder))
            self.opened[folder] = Profile(folder, Saves(store, self._warn))
        return self.opened[folder]

    def switch_to(self, folder: str) -> None:
        self.current = self._open_as(folder)
        self._device_store.write(PLAYING, self.current.folder)
        self.switched.emit()

    def leave_if_removed(self) -> None:
        if not self.people.value.in_folder(self.current.folder):
            self.switch_to("")

    def following(self, stored_in: Callable[[Profile], Stored[T]]) -> Stored[T]:
        """It is always that of whoever is playing."""
        stored = stored_in(self.current)
        self.switched.connect(lambda: setattr(stored, "slot", stored_in(self.current).slot))
        return stored

    def seated(self) -> list[Person]:
        """In the first page's four seats. Nobody has two."""
        preferences, people = self._preferences.value, self.people.value
        seated: list[Person] = []
        for choice, name in zip(preferences.seated, preferences.guests):
            person = people.in_folder(self.current.folder if choice == ME else choice)
            seated.append(person if person and person not in seated else Person(name))
        return seated

    def sitters_for(self, terms: Terms) -> dict[Pen, Person]:
        """A guest with the name of one of the people is them, unless they have another seat."""
        seated = self.seated() if terms.kind == "phone" else [self.person]
        by_name = {one.name: one for one in self.people.value.present if one.name}
        for seat, guest in enumerate(seated):
            if not guest.folder and (person := by_name.get(guest.name)):
                seated[seat] = Person() if person in seated else person
        return {pen: one for pen, one in zip(terms.own_first, seated) if pen in terms.people}

    def _open_as(self, folder: str | None) -> Profile:
        people = self.people.value
        person = people.in_folder(folder) or people.present[0]
        self._tab_store.write(PLAYING, person.folder)
        return self.of(person.folder)
