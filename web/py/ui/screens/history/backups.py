"""Saves all that the player has made to a file, and merges such a file back."""

from collections.abc import Coroutine
from typing import Any

import js

from base.checks import NewerError
from base.ports import Action
from base.words import say
from saves.analyses import Analyses
from saves.backup import MATCHES, MAX_BYTES, Backup, BackupWriter, NotABackupError
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dates import iso_date, now
from ui.browser.dom import by_id, on_press, set_text, spawn, to_js
from ui.browser.files import on_file
from ui.browser.storage import BoxedList
from ui.services.analyses import AnalysesService
from ui.services.history import HistoryService
from ui.widgets.file_offer import FileOffer


class Backups:
    def __init__(
        self,
        history_service: HistoryService,
        progress: Stored[Progress],
        analyses: AnalysesService,
        restored: Action,
    ) -> None:
        self._store = analyses
        self._file = FileOffer(by_id("backup-offer"))
        self._history = history_service
        self._progress = progress
        self._restored = restored
        self._writer: BackupWriter | None = None
        self._is_busy = False
        on_press("backup-save", lambda: spawn(self._alone(self._save())))
        on_press("backup-open", by_id("backup-file").click)
        on_file(
            by_id("backup-file"),
            MAX_BYTES,
            lambda text: spawn(self._alone(self._restore(text))),
            self._tell,
        )

    def begin_anew(self) -> None:
        if not self._is_busy:
            self._writer = None
            self._tell("")
            self._file.withdraw()

    async def _alone(self, work: Coroutine[Any, Any, str]) -> None:
        """The work gives the words that end it."""
        self._set_busy(True)
        self._file.withdraw()
        try:
            await self._history.settle()
            self._tell(await work)
        finally:
            self._set_busy(False)

    def _set_busy(self, is_busy: bool) -> None:
        self._is_busy = by_id("backup-save").disabled = by_id("backup-open").disabled = is_busy

    async def _save(self) -> str:
        self._tell(say("Making the backup…"))
        if not (self._writer and self._writer.has_more):
            self._writer = BackupWriter(
                self._history.history, self._progress.value, self._store.saved.value
            )
        writer, parts = self._writer, js.Array.new()
        count = await writer.write_file(parts.push)
        number = f"-{writer.files}" if writer.has_more or writer.files > 1 else ""
        blob = js.Blob.new(parts, to_js({"type": "application/json"}))
        self._file.give(f"kotha-{iso_date(now())}{number}.json", blob)
        words = say("Backup made. Matches in it: {count}.", count=count) + _the_rest(
            self._store.saved.value, writer.left_out
        )
        if writer.has_more:
            words += " " + say("The rest need another file: press Save a backup again.")
        return words + (" " + unreadable_words() if writer.reader.has_failed else "")

    async def _restore(self, text: Any) -> str:
        self._tell(say("Checking the backup…"))
        try:
            backup = Backup(BoxedList(text, *MATCHES))
            # What is stored must be readable again.
            Progress.decode(self._progress.value.merged(backup.progress).encode())
            await backup.verify()
        except ValueError as error:
            return _trouble(error, text) + " " + say("Nothing was changed.")

        def report(share: float) -> None:
            self._tell(say("Merging the backup: {percent}%", percent=10 * int(10 * share)))

        self._progress.save(self._progress.value.merged(backup.progress))
        analyses = backup.analyses.merged(self._store.saved.value)
        has_room = not backup.analyses.entries or self._store.save(analyses)
        added = await backup.merge_into(self._history.history, report)
        self._restored()
        if added is None and not self._history.history.database.is_full:
            return say("This browser’s storage cannot be reached. Keep the file, and try again.")
        if added is None or not (has_room and self._progress.slot.is_saved):
            return say("There is no room to store all of this backup. Keep the file.")
        return say("Backup merged. New matches: {count}.", count=added) + _the_rest(
            backup.analyses, backup.left_out
        )

    def _tell(self, words: str) -> None:
        set_text(by_id("backup-status"), words)


def unreadable_words() -> str:
    return say("This browser’s storage cannot be read, so older matches may be missing.")


def _the_rest(analyses: Analyses, left_out: int) -> str:
    count = len(analyses.entries)
    words = [say("Analyses in it: {count}.", count=count)] * bool(count)
    words += [say("Left out, as they are not matches: {count}.", count=left_out)] * bool(left_out)
    return " ".join([""] + words)


def _trouble(error: ValueError, text: Any) -> str:
    if isinstance(error, NewerError):
        return say("That backup comes from a newer Kotha.")
    if isinstance(error, NotABackupError) or not text.slice(0, 100).lstrip().startswith("{"):
        return say("That file is not a Kotha backup.")
    return say("That backup is damaged or cut short.")
