"""The Options dialog: sound, and the players' names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.browser import by_id
from ui.name_fields import keep_to_a_name, name_in

if TYPE_CHECKING:
    from ui.app import App


def open_options(app: App) -> None:
    dialog = by_id("options")
    sound, name, second_name = by_id("sound"), by_id("name"), by_id("second-name")
    preferences = app.preferences
    sound.checked = preferences.sound
    name.value, second_name.value = preferences.name, preferences.second_name
    if not dialog.oninput:
        keep_to_a_name(name)
        keep_to_a_name(second_name)
        dialog.oninput = lambda _: app.prefer(
            sound=sound.checked, name=name_in(name), second_name=name_in(second_name)
        )
    app.router.open_dialog(dialog)
