"""Files finished matches in the history, and tells the player of one that could not be kept."""

import time
from typing import Any

import js

from base.ports import Store
from formats.record import Record
from formats.rows import row_for
from rules.game import Pen
from rules.match import Match
from saves.history import History
from ui.browser.indexed_db import IndexedDb
from ui.services.notices import Notices


class HistoryService:
    def __init__(self, store: Store, notices: Notices) -> None:
        self.history = History(store, IndexedDb(), notices.storage_trouble)
        self._notices = notices
        self._filed: Match | None = None
        self._settling = js.Promise.resolve(None)

    def file(self, record: Record, names: dict[Pen, str]) -> None:
        """For a match that is over. Filing it again adds nothing."""
        if record.match is not self._filed:
            self._filed = record.match
            self.history.file(row_for(record, names, int(time.time())))
            self.settle().then(
                lambda *_: None if self.history.is_saved else self._notices.not_filed()
            )

    def settle(self) -> Any:
        """A promise that all that can be is in the database."""

        def settle(*_: object) -> Any:
            return self.history.settle()

        self._settling = self._settling.then(settle, settle)
        return self._settling
