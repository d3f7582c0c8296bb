"""The Options dialog: sound, and the players' names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.browser import by_id

if TYPE_CHECKING:
    from ui.app import App


def open_options(app: App) -> None:
    dialog = by_id("options")
    sound, name, second_name = by_id("sound"), by_id("name"), by_id("second-name")
    preferences = app.preferences
    sound.checked = preferences.sound
    name.value, second_name.value = preferences.name, preferences.second_name
    dialog.oninput = lambda _: app.prefer(
        sound=sound.checked, name=name.value, second_name=second_name.value
    )
    app.router.open_dialog(dialog)
