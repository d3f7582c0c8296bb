"""The player's analyses, set-up positions and variations on games, each kept as its route.

An entry is known by what it holds. A change replaces only the entry that was opened or made on that
visit, so work on a friend's link, in another tab or from an old address never displaces other work.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from base.checks import DamagedError, clean_name, fields_of, list_of
from base.ports import Json
from formats.routes import Route
from saves.slot import Saves, Stored

VERSION = 2
# Together they fit in one slot.
MAX_ANALYSES, MAX_LENGTH = 200, 90_000


class SavedAnalysis:
    """`changed` is in seconds since 1970."""

    def __init__(self, route: Route, changed: int = 0, name: str = "") -> None:
        self.route: Final = route
        self.changed: Final = changed
        self.name: Final = name
        self.contents: Final = contents_of(route)
        self.text: Final = f"{changed:010} {route} {name}"

    @classmethod
    def read(cls, text: object) -> SavedAnalysis:
        changed, address, name = (str(text).split(" ", 2) + ["", ""])[:3]
        route = Route.read(address)
        if not (route and route.value and route.name in ("review", "analysis", "setup")):
            raise DamagedError("the route is not that of an analysis")
        return cls(route, int(changed), clean_name(name))


class Analyses:
    """The latest first."""

    def __init__(self, entries: Iterable[SavedAnalysis] = ()) -> None:
        ranked = sorted(entries, key=lambda entry: (bool(entry.name), entry.text))
        once = {entry.contents: entry for entry in ranked}.values()
        self.entries: Final = sorted(once, key=lambda entry: entry.text, reverse=True)

    @classmethod
    def decode(cls, data: object) -> Analyses:
        fields = fields_of(data, VERSION)
        if fields["version"] == 1:
            return cls([SavedAnalysis.read(f"0 {fields.get('route')}")])
        return cls(map(SavedAnalysis.read, list_of(fields.get("analyses"), "analyses", MAX_LENGTH)))

    def encode(self) -> Json:
        return {"version": VERSION, "analyses": [entry.text for entry in self.entries]}

    @property
    def fits(self) -> bool:
        length = sum(len(entry.text) + 5 * len(entry.name) for entry in self.entries)
        return len(self.entries) <= MAX_ANALYSES and length <= MAX_LENGTH

    def holding(self, route: Route) -> SavedAnalysis | None:
        return next((entry for entry in self.entries if entry.contents == contents_of(route)), None)

    def variations_of(self, token: str) -> str | None:
        """The token of a tree that was grown from that game: the player's own, or the largest."""
        routes = [entry.route for entry in self.entries if entry.contents[:2] == ("review", token)]
        trees = [(bool(one.text("you")), len(one.text("tree")), one.text("tree")) for one in routes]
        return (max(trees)[2] or None) if trees else None

    def without(self, route: Route) -> Analyses:
        return Analyses(entry for entry in self.entries if entry.contents != contents_of(route))

    def with_entry(self, entry: SavedAnalysis) -> Analyses:
        return Analyses(self.without(entry.route).entries + [entry])

    def changed(self, own: Route | None, after: Route | None, now: int) -> Analyses:
        """`after` is None where nothing is left to keep. An entry with a name then stays."""
        old = self.holding(own) if own else None
        if after is None or self.holding(after):
            return self.without(old.route) if old and not old.name else self
        rest = self.without(old.route) if old else self
        return rest.with_entry(SavedAnalysis(after, now, old.name if old else ""))

    def merged(self, other: Analyses) -> Analyses:
        return Analyses(self.entries + other.entries)


def contents_of(route: Route) -> tuple[str, str | None, str]:
    return route.name, route.value, route.text("tree")


def analyses_of(saves: Saves) -> Stored[Analyses]:
    analyses = Stored(saves.slot("analyses", Analyses.decode, Analyses.merged), Analyses())
    # The first version kept one analysis, under another key.
    last = saves.slot("analysis", Analyses.decode)
    if (old := last.load()) and (both := analyses.value.merged(old)).fits:
        analyses.save(both)
        if analyses.slot.is_saved:
            last.clear()
    return analyses
