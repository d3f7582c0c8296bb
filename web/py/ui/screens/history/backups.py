"""The buttons that save a backup and open one, and the words under them."""

from collections.abc import Coroutine
from typing import Any

from base.ports import Action
from base.words import say
from saves.backup import MAX_BYTES
from school.saved import Tournaments
from ui.browser.dom import by_id, on_press, set_text, spawn
from ui.browser.files import on_file
from ui.navigation import Navigation
from ui.screens.history.backup_opening import BackupOpening
from ui.screens.history.backup_writing import BackupWriting
from ui.services.directory import Directory
from ui.widgets.file_offer import FileOffer


class Backups:
    def __init__(
        self,
        navigation: Navigation,
        directory: Directory,
        tournaments: Tournaments,
        opened: Action,
    ) -> None:
        self._directory = directory
        self._tournaments = tournaments
        self._file = FileOffer(by_id("backup-offer"))
        self._writing: BackupWriting | None = None
        self._is_busy = False

        async def open_file(text: Any) -> str:
            words = await BackupOpening(navigation, directory, tournaments, _tell).open(text)
            self._show_buttons()
            opened()
            return words

        on_press("backup-save", lambda: spawn(self._alone(self._save(False))))
        on_press("backup-all", lambda: spawn(self._alone(self._save(True))))
        on_press("backup-open", by_id("backup-file").click)
        on_file(
            by_id("backup-file"), MAX_BYTES, lambda text: spawn(self._alone(open_file(text))), _tell
        )

    def begin_anew(self) -> None:
        self._show_buttons()
        if not self._is_busy:
            self._writing = None
            _tell("")
            self._file.withdraw()

    def _show_buttons(self) -> None:
        by_id("backup-all").hidden = not self._directory.people.are_several
        for name in ("save", "all", "open"):
            by_id(f"backup-{name}").disabled = self._is_busy

    async def _alone(self, work: Coroutine[Any, Any, str]) -> None:
        """The work gives the words that end it."""
        self._is_busy = True
        self._show_buttons()
        self._file.withdraw()
        try:
            _tell(await work)
        finally:
            self._is_busy = False
            self._show_buttons()

    async def _save(self, is_of_everyone: bool) -> str:
        """The one person on a phone is everyone."""
        _tell(say("Making the backup…"))
        people, writing = self._directory.identified(), self._writing
        is_of_everyone = is_of_everyone or not people.are_several
        if not (writing and writing.has_more and writing.is_of_everyone == is_of_everyone):
            writing = BackupWriting(self._directory, self._tournaments, is_of_everyone)
        self._writing = writing
        name, blob, words = await writing.next_file()
        self._file.give(name, blob)
        return words


def _tell(words: str) -> None:
    set_text(by_id("backup-status"), words)
