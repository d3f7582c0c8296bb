"""A menu of the bots' levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.levels import LEVELS
from ui.browser.dom import make, on

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.browser.dom import Element


def level_picker(label: str, picked: Callable[[str], None]) -> Element:
    picker = make("select", aria_label=label)
    picker.append(*[make("option", level.label, value=level.name) for level in LEVELS])
    on(picker, "change", lambda _: picked(picker.value))
    return picker
