"""One person's history, progress and analyses as a file, read and written a few matches at a time.

A check on its values alone tells if it was damaged, whatever its spacing or its order of keys.
A file for several people has one of these for each, and one for each tournament, as its `PARTS`.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable

from base.checks import DamagedError, fields_of, list_of
from base.ports import LongList
from formats import rows
from formats.person import Person
from saves.analyses import Analyses
from saves.history import BATCH, History, Reader
from saves.progress import Progress

VERSION = rows.VERSION
FORMAT = "kotha-backup"
MAX_BYTES = 12_000_000
# Where the long list is.
MATCHES = ("history", "matches")
PARTS, MAX_PARTS = "parts", 200


class NotABackupError(ValueError):
    """The file is of some other kind."""


class Backup:
    def __init__(self, file: LongList) -> None:
        if not isinstance(file.rest, dict) or file.rest.get("format") != FORMAT:
            raise NotABackupError(f"its format is not {FORMAT}")
        self._fields = fields_of(file.rest, VERSION)
        list_of(fields_of(self._fields.get("history"), rows.VERSION).get("matches"), "matches", 0)
        self.progress = Progress.decode(self._fields.get("progress"))
        analyses = self._fields.get("analyses")
        self.analyses = Analyses.decode(analyses) if analyses else Analyses()
        person = self._fields.get("person")
        # None in one from before there were people.
        self.person = None if person is None else Person.decode(person)
        # Those of its items that are not rows, once it has been merged.
        self.left_out = 0
        self._file = file

    @property
    def fingerprint(self) -> str:
        """It stands for the id of one that has no person, so that it is known if opened again."""
        return str(self._fields.get("check"))[:8]

    async def verify(self) -> None:
        check = _Check()
        for start in range(0, self._file.length, BATCH):
            check.add([one for one in await self._file.items(start, BATCH) if isinstance(one, str)])
        if self._fields.get("check") != check.ended_by(self.progress, self.analyses, self.person):
            raise DamagedError("its contents have changed")

    async def merge_into(self, history: History, report: Callable[[float], None]) -> int | None:
        """Counts the matches that were new. None if they could not all be stored."""
        new = 0
        for start in range(0, self._file.length, BATCH):
            report(start / self._file.length)
            items = await self._file.items(start, BATCH)
            self.left_out += len(items) - len(batch := rows.rows_among(items))
            added = await history.add(batch)
            if added is None:
                return None
            new += added
        return new


class BackupWriter:
    """A history too long for one file goes into several, each a backup in its own right."""

    def __init__(
        self,
        history: History,
        progress: Progress,
        analyses: Analyses | None = None,
        person: Person | None = None,
    ) -> None:
        self.reader = Reader(history, newest_first=False)
        self.files = self.left_out = 0
        self._progress = progress
        self._analyses = analyses or Analyses()
        self._person = person and person.but(folder="")
        self._left_over: list[str] = []

    @property
    def has_more(self) -> bool:
        return bool(self._left_over)

    async def write_file(self, write: Callable[[str], object], most: int = MAX_BYTES) -> int:
        """Of at most that many bytes. Counts its matches."""
        check, count, version = _Check(), 0, 1
        start = f'{{"format":"{FORMAT}","history":{{"matches":['
        room = most - len((start + self._ending(version, _Check())).encode())
        write(start)
        batch = self._left_over or await self._next_rows()
        while batch:
            text = ("," if count else "") + json.dumps(batch, separators=(",", ":"))[1:-1]
            room -= len(text.encode())
            if room < 0:
                break
            write(text)
            check.add(batch)
            count, version = count + len(batch), max(version, rows.version_for(batch))
            batch = await self._next_rows()
        write(self._ending(version, check))
        self._left_over, self.files = batch, self.files + 1
        return count

    async def _next_rows(self) -> list[str]:
        while texts := await self.reader.next_rows(BATCH):
            self.left_out += len(texts) - len(batch := rows.rows_among(list(texts)))
            if batch:
                return batch
        return []

    def _ending(self, version: int, check: _Check) -> str:
        fields = {"progress": self._progress.encode(), "version": version}
        if self._analyses.entries:
            fields.update(analyses=self._analyses.encode(), version=max(4, version))
        if self._person:
            fields.update(person=self._person.encode(), version=VERSION)
        fields["check"] = check.ended_by(self._progress, self._analyses, self._person)
        return f'],"version":{version}}},' + json.dumps(fields, separators=(",", ":"))[1:] + "\n"


class _Check:
    """A hash of all its values, with a new line between each two."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._between = ""

    def add(self, values: list[str]) -> None:
        if values:
            self._hash.update((self._between + "\n".join(values)).encode())
            self._between = "\n"

    def ended_by(self, progress: Progress, analyses: Analyses, person: Person | None) -> str:
        fields = progress.encode()
        self.add(fields["lessons"] + fields["puzzles"] + fields.get("mistakes", []))
        self.add([str(number) for number in fields.get("classes", [])] + fields.get("shown", []))
        self.add([entry.text for entry in analyses.entries])
        self.add(fields.get("tries", []) + ([person.text] if person else []))
        self.add(fields.get("days", []) + [str(progress.best_run)] * bool(progress.best_run))
        return self._hash.digest()[:8].hex()
