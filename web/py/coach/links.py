"""The route that holds the endings after a line and after a better one, each as a whole game."""

from base.checks import DamagedError
from coach.endings import Ending, Fork
from formats.game_tokens import game_in, token_for
from formats.routes import Route


def route_for(name: str, ending: Ending, better: Ending | None = None) -> Route:
    other = token_for(better.end) if better and better is not ending else None
    return Route(name, token_for(ending.end), after=len(ending.start.strokes), better=other)


def fork_in(route: Route) -> Fork:
    played = game_in(route.value or "")
    best = game_in(route.text("better")) if route.text("better") else played
    shared = route.number("after", len(played.strokes))
    if shared is None or played.turn or not best.moves[shared:] or not played.is_for_two:
        raise DamagedError("the link is not of an ending")
    fork = Fork(played.rewound(shared), played.moves[shared:], best.moves[shared:])
    if fork.best.end.turn:
        raise DamagedError("the better line is not played to the end")
    return fork
