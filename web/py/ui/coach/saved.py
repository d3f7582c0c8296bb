"""The learner's progress, as it is stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from saves.progress import Progress

if TYPE_CHECKING:
    from ui.app import App


class SavedProgress:
    def __init__(self, app: App) -> None:
        self.slot = app.slot("progress", Progress.decode, Progress.merged)

    def load(self) -> Progress:
        return self.slot.load() or Progress()

    def add(self, more: Progress) -> None:
        self.slot.save(self.load().merged(more))
