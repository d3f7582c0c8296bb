"""The analysis that was last worked on, so that leaving it by mistake loses nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.checks import DamagedError, fields_of

if TYPE_CHECKING:
    from base.ports import Json

VERSION = 1


class Work:
    def __init__(self, route: str = "") -> None:
        self.route = route

    @classmethod
    def decode(cls, data: object) -> Work:
        route = fields_of(data, VERSION).get("route")
        if not (isinstance(route, str) and route.split("=")[0] in ("review", "analysis")):
            raise DamagedError("the route is not that of an analysis")
        return cls(route)

    def encode(self) -> Json:
        return {"version": VERSION, "route": self.route}
