"""Sound, and take back."""

from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import by_id, on
from ui.navigation import Navigation


class OptionsDialog:
    def __init__(self, navigation: Navigation, preferences: Stored[Preferences]) -> None:
        self._navigation = navigation
        self._preferences = preferences
        self._switches = {"sound": by_id("sound"), "take_back": by_id("allow-take-back")}
        on(by_id("options"), "input", lambda _: self._save())

    def open(self) -> None:
        preferences = self._preferences.value
        for name, switch in self._switches.items():
            switch.checked = getattr(preferences, name)
        self._navigation.open_dialog(by_id("options"))

    def _save(self) -> None:
        changes = {name: switch.checked for name, switch in self._switches.items()}
        self._preferences.change(**changes)
