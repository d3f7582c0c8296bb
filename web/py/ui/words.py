"""Everything that Python shows or speaks passes through `say`, as a whole sentence or label."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.game import RED

if TYPE_CHECKING:
    from rules.game import Pen


def say(text: str, **values: object) -> str:
    return text.format(**values)


def pen_name(pen: Pen) -> str:
    return say("Red") if pen == RED else say("Blue")


def level_label(name: str) -> str:
    return name[0].upper() + name[1:]
