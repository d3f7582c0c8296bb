"""Sound, take back, and the players' names."""

from saves.preferences import Preferences
from saves.slot import Stored
from ui.browser.dom import by_id, on
from ui.navigation import Navigation
from ui.widgets.name_fields import keep_to_a_name, name_in


class OptionsDialog:
    def __init__(self, navigation: Navigation, preferences: Stored[Preferences]) -> None:
        self._navigation = navigation
        self._preferences = preferences
        self._switches = {"sound": by_id("sound"), "take_back": by_id("allow-take-back")}
        self._names = {"name": by_id("name"), "second_name": by_id("second-name")}
        for field in self._names.values():
            keep_to_a_name(field)
        on(by_id("options"), "input", lambda _: self._save())

    def open(self) -> None:
        preferences = self._preferences.value
        for name, switch in self._switches.items():
            switch.checked = getattr(preferences, name)
        by_id("name").value, by_id("second-name").value = preferences.names[:2]
        self._navigation.open_dialog(by_id("options"))

    def _save(self) -> None:
        changes = {name: switch.checked for name, switch in self._switches.items()}
        changes.update({name: name_in(field) for name, field in self._names.items()})
        self._preferences.change(**changes)
