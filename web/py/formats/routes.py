"""Every route: what follows the `#` of an address, as `name=value&option=value`."""

from __future__ import annotations

from typing import Final, TypeVar

Choice = TypeVar("Choice", bound=str)

_ANALYSIS = ("at", "chains", "level", "live", "on", "tree", "values", "you")
_ENDINGS = ("after", "at", "better", "you")
# Each route's name, and the options that it may have.
OPTIONS: dict[str, tuple[str, ...]] = {
    "": (),
    "play": (),
    "watch": (),
    "help": (),
    "online": (),
    "join": (),
    "review": _ANALYSIS,
    "analysis": _ANALYSIS,
    "setup": (),
    "try": ("level", "now", "you"),
    "story": ("level", "live", "moment", "puzzle", "you"),
    "why": _ENDINGS,
    "ending": _ENDINGS,
    "better": (),
    "mistake": ("level",),
    "solve": (),
    "learn": (),
    "lessons": (),
    "first-game": (),
    "opponent": (),
    "run": (),
    "lesson": ("step",),
    "drill": (),
    "puzzles": (),
    "puzzle": ("theme",),
    "history": (),
    "people": (),
    "tournament": (),
    "rounds": ("round", "show"),
    "pairing": ("round", "table"),
    "print": ("of", "round", "set", "side"),
}
# The routes whose value is the token of a game, and all that hold a token, options too.
GAME_ROUTES = (
    "review",
    "analysis",
    "try",
    "setup",
    "solve",
    "better",
    "mistake",
    "why",
    "ending",
    "story",
)
HOLD_TOKENS = GAME_ROUTES + ("join", "now", "tree")


class Route:
    """An option that is None or False is left out, and True is written as 1."""

    def __init__(self, name: str, value: str | None = None, **options: object) -> None:
        if unknown := [option for option in options if option not in OPTIONS[name]]:
            raise KeyError(f"the route {name} has no option {unknown[0]}")
        self.name: Final = name
        self.value: Final = value
        self._options = {
            option: "1" if given is True else str(given)
            for option, given in options.items()
            if given is not None and given is not False
        }

    @classmethod
    def read(cls, text: str) -> Route | None:
        """None if there is no such route. Options that it cannot have are dropped."""
        parts = [part.partition("=") for part in text.split("&")]
        name, has_value, value = parts[0]
        if name not in OPTIONS:
            return None
        options = {option: given for option, _, given in parts[:0:-1] if option in OPTIONS[name]}
        return cls(name, value if has_value else None, **options)

    def __str__(self) -> str:
        head = self.name if self.value is None else f"{self.name}={self.value}"
        return "&".join([head] + sorted(f"{name}={text}" for name, text in self._options.items()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and str(self) == str(other)

    @property
    def href(self) -> str:
        return f"#{self}"

    def but(self, **changes: object) -> Route:
        return Route(self.name, self.value, **dict(self._options, **changes))

    def text(self, option: str) -> str:
        return self._options.get(option, "")

    def choice(self, option: str, allowed: tuple[Choice, ...]) -> Choice | None:
        return next((value for value in allowed if value == self.text(option)), None)

    def number(self, option: str, below: int) -> int | None:
        text = self.choice(option, tuple(map(str, range(below))))
        return None if text is None else int(text)


HOME = Route("")
