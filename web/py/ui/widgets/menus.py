"""Fills the menus that several screens have."""

from base.words import numerals, say
from bots.levels import LEVELS
from rules.terms import MAX_SIDE, MIN_SIDE
from ui.browser.dom import Element, make


def fill_with_levels(menu: Element) -> None:
    for level in LEVELS:
        menu.append(
            make("option", numerals(f"{level.number} · ") + level.animal_name, value=level.name)
        )


def fill_with_sides(menu: Element) -> None:
    sides = range(MIN_SIDE, MAX_SIDE + 1)
    menu.append(*[make("option", say("{count}", count=side), value=str(side)) for side in sides])
