"""A press on a picture makes that person the one who is playing."""

import js

from base.words import say
from formats.person import Person
from formats.routes import Route
from saves.people import People
from saves.people_changes import FullError
from saves.preferences import ME, Preferences
from saves.slot import Stored
from ui.browser.dom import Element, by_id, make, on, on_press, spawn
from ui.navigation import Navigation, Screen
from ui.screens.people.dialogs import PersonDialog, RollDialog
from ui.screens.people.everyone import EveryoneTable
from ui.services.directory import Directory
from ui.services.notices import Notices
from ui.widgets.faces import face, name_of
from ui.widgets.link_rows import link_row


class PeopleScreen(Screen):
    element_id = "people"

    def __init__(
        self,
        navigation: Navigation,
        directory: Directory,
        preferences: Stored[Preferences],
        notices: Notices,
    ) -> None:
        super().__init__(navigation)
        self._directory, self._profiles = directory, directory.profiles
        self._preferences = preferences
        self._notices = notices
        self._listed: People | None = None
        self._faces: dict[str, Element] = {}
        self._is_showing = False
        dialog, roll = PersonDialog(navigation, directory), RollDialog(navigation, directory)
        self._table = EveryoneTable(directory, dialog.open)
        on_press("people-add", lambda: dialog.open(Person()))
        on_press("people-change", lambda: dialog.open(self._profiles.person))
        by_id("people-links").append(
            link_row(Route("tournament"), "", say("Tournament"), "", False),
            link_row(Route("print"), "", say("Print boards and worksheets"), "", False),
            link_row(roll.open, "", say("Add a list of names"), "", False),
        )
        self._profiles.people.changed.connect(self._show)
        self._profiles.switched.connect(self._ring)
        on(js.window, "storage", lambda _: self._show())

    def enter(self, route: Route) -> None:
        self._is_showing = True
        spawn(self._directory.clear_out())
        self._show()
        self._table.show()

    def leave(self) -> None:
        self._is_showing = False
        self._table.stop()

    def _show(self) -> None:
        people = self._directory.people
        if self._is_showing and people is not self._listed:
            if self._listed and people.are_several and not self._listed.are_several:
                # A name that was typed in the first seat had stood for the one person.
                self._preferences.change(seated=[ME])
            self._listed = people
            self._faces = {one.folder: self._face(one) for one in people.present}
            by_id("people-faces").replaceChildren(*[self._faces[o.folder] for o in people.present])
            removed = [one for one in people.listed if one.folder in people.removed]
            by_id("people-removed").replaceChildren(*map(self._undo_row, removed))
            self._table.show()
        self._ring()

    def _ring(self) -> None:
        if ringed := by_id("people-faces").querySelector("[aria-pressed=true]"):
            ringed.setAttribute("aria-pressed", "false")
        if button := self._faces.get(self._profiles.current.folder):
            button.setAttribute("aria-pressed", "true")

    def _face(self, person: Person) -> Element:
        return face(person, lambda: self._choose(person.folder), False)

    def _choose(self, folder: str) -> None:
        """If they had a seat, whoever was playing takes it."""
        seated, before = self._preferences.value.seated, self._profiles.current.folder
        if ME in seated and folder in seated:
            self._preferences.change(seated=[before if one == folder else one for one in seated])
        elif ME not in seated and folder not in seated and folder != before:
            self._preferences.change(seated=[ME] + seated[1:])
        self._table.stop()
        self._profiles.switch_to(folder)
        self.navigation.go_home()

    def _undo_row(self, person: Person) -> Element:
        def undo(_: object) -> None:
            try:
                self._directory.restore(person)
            except FullError as error:
                self._notices.show(str(error))

        row, words = make("li"), say("Removed: {name}", name=name_of(person))
        button = make("button", say("Undo"), type="button", class_="button small")
        button.setAttribute("aria-description", words)
        on(button, "click", undo)
        row.append(make("span", words), button)
        return row
