"""Adding, changing or removing one person, and adding a whole list."""

from base.words import say
from formats.person import Person
from saves.people_changes import DAYS_TO_UNDO, FullError, with_avatar
from school.roll import told_apart
from ui.browser.dom import Event, by_id, make, on, on_press, set_text
from ui.drawings import avatar_label, avatars
from ui.navigation import Navigation
from ui.services.directory import Directory
from ui.services.questions import ask
from ui.widgets.avatar import avatar
from ui.widgets.faces import name_of
from ui.widgets.name_fields import keep_to_a_name, name_in
from ui.widgets.roll_field import RollField


class PersonDialog:
    def __init__(self, navigation: Navigation, directory: Directory) -> None:
        self._navigation = navigation
        self._directory = directory
        self._person = Person()
        self._looks: dict[str, Person] = {}
        keep_to_a_name(by_id("person-name"))
        on(by_id("person-form"), "submit", self._save)
        on(by_id("person-avatars"), "change", lambda _: self._suggest_a_name())
        on_press("person-cancel", by_id("person").close)
        on_press("person-remove", self._ask_to_remove)

    def open(self, person: Person) -> None:
        """One with no folder is new."""
        self._person, others = person, self._others(person)
        usual = person if person.avatar else with_avatar(person, avatars(), others)
        self._looks = {one[0]: with_avatar(person, [one], others) for one in avatars()}
        self._looks[usual.avatar] = usual
        labels = [make("label") for _ in avatars()]
        for label, (name, _) in zip(labels, avatars()):
            radio = make(
                "input", type="radio", name="avatar", value=name, aria_label=avatar_label(name)
            )
            label.innerHTML, radio.checked = avatar(self._looks[name]), name == usual.avatar
            label.prepend(radio)
        by_id("person-avatars").replaceChildren(*labels)
        by_id("person-name").value = person.name
        by_id("person-remove").hidden = not (person.folder and others)
        set_text(by_id("person-trouble"), "")
        self._suggest_a_name()
        self._navigation.open_dialog(by_id("person"))

    @property
    def _chosen(self) -> Person:
        return self._looks[by_id("person-form").elements.avatar.value]

    def _others(self, person: Person) -> list[Person]:
        return [one for one in self._directory.people.present if one.folder != person.folder]

    def _suggest_a_name(self) -> None:
        """A child who cannot write goes by their picture."""
        by_id("person-name").placeholder = avatar_label(self._chosen.avatar)

    def _save(self, event: Event) -> None:
        name = name_in(by_id("person-name")) or avatar_label(self._chosen.avatar)
        taken = [one.name for one in self._others(self._person)]
        try:
            (kept,) = self._directory.keep(self._chosen.but(name=told_apart([name], taken)[0]))
        except FullError as error:
            event.preventDefault()
            set_text(by_id("person-trouble"), str(error))
        else:
            if not self._person.folder:
                # Whoever has just added themselves is about to play.
                self._directory.profiles.switch_to(kept.folder)

    def _ask_to_remove(self) -> None:
        person = self._person
        title = say("Remove {name}?", name=name_of(person))
        text = say(
            "All their games, lessons and analyses go too. You can undo it for {count} days.",
            count=DAYS_TO_UNDO,
        )

        def ask_now() -> None:
            remove = self._directory.remove
            ask(self._navigation, title, text, say("Remove"), say("Keep"), lambda: remove(person))

        self._navigation.after_dialog(ask_now)
        by_id("person").close()


class RollDialog:
    """Its text waits there until it has been added."""

    def __init__(self, navigation: Navigation, directory: Directory) -> None:
        self._navigation = navigation
        self._directory = directory
        self._field = RollField(
            by_id("roll-field"),
            say("Paste or type names"),
            lambda: [one.name for one in directory.people.present],
            lambda: set_text(by_id("roll-trouble"), ""),
        )
        on_press("roll-add", self._add)

    def open(self) -> None:
        self._field.read()
        self._navigation.open_dialog(by_id("roll"))

    def _add(self) -> None:
        if not self._field.names:
            return
        try:
            self._directory.keep(*map(Person, self._field.names))
        except FullError as error:
            set_text(by_id("roll-trouble"), str(error))
        else:
            self._field.fill("")
            by_id("roll").close()
