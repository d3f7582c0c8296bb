"""The settings and the names, as the form has them."""

from base.words import say
from formats.settings import DEFAULTS, EXTRAS, Settings
from saves.preferences import NAMES, Preferences
from saves.slot import Stored
from ui.browser.dom import Element, Event, by_id, on
from ui.widgets.name_fields import keep_to_a_name, name_in


class SettingsForm:
    def __init__(self, saved: Stored[Settings], preferences: Stored[Preferences]) -> None:
        self._form = by_id("settings")
        self._saved = saved
        self._preferences = preferences
        # The page's first script has already ringed the remembered settings.
        self.save()
        on(self._form, "change", lambda _: self.save())
        # The bots that are watched follow a new choice of difficulty.
        on(
            by_id("setting-difficulty"),
            "change",
            lambda _: preferences.change(watched_red="", watched_blue=""),
        )
        on(by_id("other-size"), "input", lambda _: _show_size())
        on(
            by_id("setting-board"),
            "change",
            lambda _: by_id("other-size").scrollIntoView(block="nearest"),
        )
        _show_size()
        self._names = list(by_id("setting-names").querySelectorAll(".name"))
        for preference, field in zip(NAMES, self._names):
            self._take_name(preference, field)
        preferences.changed.connect(self._show_names)
        self._show_names()

    @property
    def settings(self) -> Settings:
        values = {
            name: self._form.elements.namedItem(name).value
            for name in list(DEFAULTS) + list(EXTRAS)
        }
        return Settings(
            {name: int(text) if text.isdigit() else text for name, text in values.items()}
        )

    def save(self) -> None:
        if self._saved.value.choices != (settings := self.settings).choices:
            self._saved.save(settings)

    def _take_name(self, preference: str, field: Element) -> None:
        def take(_: object = None) -> None:
            self._preferences.change(**{preference: name_in(field)})

        def key(event: Event) -> None:
            # Enter ends the name. It must not begin a match before the others are given.
            if event.key == "Enter":
                event.preventDefault()
                later = self._names[NAMES.index(preference) + 1 :]
                next((one for one in later if one.offsetWidth), by_id("play")).focus()

        keep_to_a_name(field)
        on(field, "input", take)
        on(field, "keydown", key)
        if name_in(field):
            # It was typed before Python arrived.
            take()

    def _show_names(self) -> None:
        for name, field in zip(self._preferences.value.names, self._names):
            if name_in(field) != name:
                field.value = name


def _show_size() -> None:
    for slider in by_id("other-size").querySelectorAll("input"):
        by_id("size-picture").style.setProperty(f"--{slider.name}", slider.value)
        slider.nextElementSibling.textContent = say("{count}", count=int(slider.value))
