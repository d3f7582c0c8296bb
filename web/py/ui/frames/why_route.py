"""The route that shows how a line's ending comes about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.game_tokens import token_for
from formats.routes import Route

if TYPE_CHECKING:
    from coach.endings import Ending
    from rules.game import Pen


def why_route(ending: Ending, better: Ending | None, you: Pen | None) -> Route:
    other = token_for(better.end) if better and better is not ending else None
    return Route(
        "why", token_for(ending.end), after=len(ending.start.strokes), better=other, you=you
    )
