"""Fills a seat on the first page, with a person or a guest."""

from base.words import say
from formats.person import Person
from saves.preferences import ME, Preferences
from saves.slot import Stored
from ui.browser.dom import Element, by_id
from ui.navigation import Navigation
from ui.services.profiles import Profiles
from ui.widgets.faces import face


class SeatPicker:
    def __init__(
        self, navigation: Navigation, profiles: Profiles, preferences: Stored[Preferences]
    ) -> None:
        self._navigation = navigation
        self._profiles = profiles
        self._preferences = preferences

    def open(self, seat: int) -> None:
        def choice(person: Person) -> Element:
            is_there = self._profiles.seated()[seat].folder == person.folder
            return face(person, lambda: self._fill(seat, person.folder), is_there)

        people = [Person(say("Guest"))] + self._profiles.people.value.present
        by_id("seat-faces").replaceChildren(*map(choice, people))
        self._navigation.open_dialog(by_id("seat-picker"))

    def _fill(self, seat: int, folder: str) -> None:
        """One who has another seat changes places."""
        folders = [one.folder for one in self._profiles.seated()]
        if folder and folder in folders:
            folders[folders.index(folder)] = folders[seat]
        folders[seat], mine = folder, self._profiles.current.folder
        self._preferences.change(seated=[ME if one == mine else one for one in folders])
        by_id("seat-picker").close()
