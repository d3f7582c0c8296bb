"""The settings, as the form has them."""

from base.words import say
from formats.settings import DEFAULTS, EXTRAS, Settings
from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import by_id, on


class SettingsForm:
    def __init__(self, saved: Stored[Settings], preferences: Stored[Preferences]) -> None:
        self._form = by_id("settings")
        self._saved = saved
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


def _show_size() -> None:
    for slider in by_id("other-size").querySelectorAll("input"):
        by_id("size-picture").style.setProperty(f"--{slider.name}", slider.value)
        slider.nextElementSibling.textContent = say("{count}", count=int(slider.value))
