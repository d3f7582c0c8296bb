"""Files finished matches in each person's history, and tells of one that could not be kept."""

import time
from typing import Any

import js

from formats.record import Record
from formats.rows import row_for
from rules.game import Pen
from rules.match import Match
from saves.history import History
from saves.people import FIRST_FOLDER
from ui.browser.indexed_db import IndexedDb
from ui.services.notices import Notices
from ui.services.profiles import Profiles


class HistoryService:
    """A person goes by their folder. With none given, it is whoever is playing."""

    def __init__(self, profiles: Profiles, notices: Notices) -> None:
        self._profiles = profiles
        self._notices = notices
        self._histories: dict[str, History] = {}
        self._filed: Match | None = None
        self._settling = js.Promise.resolve(None)

    @property
    def is_all_saved(self) -> bool:
        return all(history.is_saved for history in self._histories.values())

    def of(self, folder: str = "") -> History:
        folder = folder or self._profiles.current.folder
        if folder not in self._histories:
            store, database = self._profiles.of(folder).store, IndexedDb(database_name(folder))
            self._histories[folder] = History(store, database, self._notices.storage_trouble)
        return self._histories[folder]

    def file(self, record: Record, owner: str | None, names: dict[Pen, str] | None = None) -> None:
        """For a match that is over: under each of the phone's people who sat at it, or else under
        its `owner`. Filing it again adds nothing.
        """
        if record.match is self._filed:
            return
        self._filed = record.match
        listed = {one.folder for one in self._profiles.people.value.listed}
        pens = {one.folder: pen for pen, one in record.sitters.items() if one.folder in listed}
        for folder, pen in (pens or ({owner: record.terms.own_pen} if owner else {})).items():
            own = record.but(terms=record.terms.but(own_pen=pen))
            self.of(folder).file(row_for(own, names or record.names, int(time.time())))
            self.settle(folder)
        self._settling.then(lambda *_: None if self.is_all_saved else self._notices.not_filed())

    def settle(self, folder: str = "") -> Any:
        """A promise that all that can be is in the database."""
        history = self.of(folder)

        def settle(*_: object) -> Any:
            return history.settle()

        self._settling = self._settling.then(settle, settle)
        return self._settling


def database_name(folder: str) -> str:
    return "kotha" if folder == FIRST_FOLDER else f"kotha-{folder}"
