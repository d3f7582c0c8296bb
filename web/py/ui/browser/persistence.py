"""Asks the browser not to clear Kotha's saves when the phone runs short of room."""

import js

# Nothing that a player has made is under these.
_DISPENSABLE = ("settings", "preferences", "watch", "playing")


class Persistence:
    def __init__(self) -> None:
        self.is_refused = self._has_asked = False

    def note_write(self, key: str) -> None:
        if not (self._has_asked or key in _DISPENSABLE):
            self._has_asked = self.is_refused = True
            storage = getattr(js.navigator, "storage", None)
            if storage and hasattr(storage, "persist"):
                storage.persist().then(self._hear, lambda _: None)

    def _hear(self, is_granted: bool) -> None:
        self.is_refused = not is_granted
