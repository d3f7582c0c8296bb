"""Saves the history and the progress to a file, and merges such a file back."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.formats import NewerError
from base.words import say
from play.backup import MAX_BYTES, Backup, NotABackupError
from play.history import History
from ui.browser import by_id, on_press, set_text
from ui.coach.files import on_file, save_file
from ui.coach.saved import SavedProgress
from ui.storage import parse_json

if TYPE_CHECKING:
    from base.ports import Action
    from ui.app import App


class Backups:
    def __init__(self, app: App, restored: Action) -> None:
        self._history = app.saved_history
        self._progress = SavedProgress(app)
        self._restored = restored
        on_press("backup-save", self._save)
        on_press("backup-open", by_id("backup-file").click)
        on_file(by_id("backup-file"), MAX_BYTES, self._restore, self._tell)

    def _save(self) -> None:
        backup = Backup(self._history.load() or History(), self._progress.load())
        save_file(f"kotha-{js.Date.new().toISOString()[:10]}.json", backup.write())

    def _restore(self, text: str) -> None:
        try:
            backup = Backup.decode(parse_json(text))
        except ValueError as error:
            self._tell(_trouble(error, text) + " " + say("Nothing was changed."))
            return
        before = self._history.load() or History()
        history = before.merged(backup.history)
        self._history.save(history)
        self._progress.add(backup.progress)
        self._restored()
        if self._history.is_saved and self._progress.slot.is_saved:
            added = len(history.rows) - len(set(before.rows))
            self._tell(say("Backup merged. New matches: {count}.", count=added))
        else:
            self._tell(say("The backup is open, but could not be stored. Keep the file."))

    def _tell(self, words: str) -> None:
        set_text(by_id("backup-status"), words)


def _trouble(error: ValueError, text: str) -> str:
    if isinstance(error, NewerError):
        return say("That backup comes from a newer Kotha.")
    if isinstance(error, NotABackupError) or not text.lstrip().startswith("{"):
        return say("That file is not a Kotha backup.")
    return say("That backup is damaged or cut short.")
