"""Tells whoever has connected that something has changed."""

from base.ports import Action


class Signal:
    def __init__(self) -> None:
        self._listeners: list[Action] = []

    def connect(self, listener: Action) -> None:
        self._listeners = self._listeners + [listener]

    def disconnect(self, listener: Action) -> None:
        self._listeners = [one for one in self._listeners if one != listener]

    def emit(self) -> None:
        for listener in self._listeners:
            listener()
