"""Who is playing, and who has each seat on this phone: one of its people, or a guest."""

from collections.abc import Callable

from base.words import say
from saves.preferences import GUESTS, Preferences
from saves.slot import Stored
from ui.browser.dom import Element, Event, by_id, on, set_text
from ui.services.profiles import Profiles
from ui.widgets.avatar import avatar
from ui.widgets.name_fields import keep_to_a_name, name_in


class Seats:
    """Someone who is alone on the phone sees only fields for names."""

    def __init__(
        self, preferences: Stored[Preferences], profiles: Profiles, pick: Callable[[int], None]
    ) -> None:
        self._preferences = preferences
        self._profiles = profiles
        self._fields = list(by_id("setting-names").querySelectorAll(".name"))
        for seat, field in enumerate(self._fields):
            self._listen_to(seat, field, pick)
        preferences.changed.connect(self.show)

    def show(self) -> None:
        person, are_several = self._profiles.person, self._profiles.people.value.are_several
        by_id("to-people").innerHTML = avatar(person)
        set_text(by_id("subtitle"), (are_several and person.name) or say("Dots and Boxes"))
        by_id("home").toggleAttribute("data-shared", are_several)
        for sitter, field in zip(self._profiles.seated(), self._fields):
            field.readOnly = bool(are_several and sitter.folder)
            if are_several:
                field.previousElementSibling.innerHTML = avatar(sitter)
                field.placeholder = say("Player 1") if sitter.folder else say("Guest")
            if name_in(field) != sitter.name:
                field.value = sitter.name

    def _listen_to(self, seat: int, field: Element, pick: Callable[[int], None]) -> None:
        def take(_: object = None) -> None:
            seated = self._preferences.value.seated[:]
            seated[seat] = ""
            self._preferences.change(seated=seated, **{GUESTS[seat]: name_in(field)})

        def key(event: Event) -> None:
            # Enter ends the name. It must not begin a match before the others are given.
            if event.key == "Enter":
                event.preventDefault()
                later = self._fields[seat + 1 :]
                next((one for one in later if one.offsetWidth), by_id("play")).focus()

        keep_to_a_name(field)
        on(field, "input", take)
        on(field, "keydown", key)
        on(field, "click", lambda _: pick(seat) if field.readOnly else None)
        on(field.previousElementSibling, "click", lambda _: pick(seat))
        if name_in(field):
            # It was typed before Python arrived.
            take()
