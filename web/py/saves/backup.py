"""The history and the progress as a file, read and written a few matches at a time.

A check on its values alone tells if it was damaged, whatever its spacing or its order of keys.
"""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING

from base.checks import DamagedError, fields_of, list_of
from formats import rows
from saves.history import BATCH, Reader
from saves.progress import Progress

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import LongList
    from saves.history import History

# A backup has the version of its rows.
VERSION = rows.VERSION
FORMAT = "kotha-backup"
MAX_BYTES = 12_000_000
# Where the long list is.
MATCHES = ("history", "matches")


class NotABackupError(ValueError):
    """The file is of some other kind."""


class Backup:
    def __init__(self, file: LongList) -> None:
        if not isinstance(file.rest, dict) or file.rest.get("format") != FORMAT:
            raise NotABackupError(f"its format is not {FORMAT}")
        self._fields = fields_of(file.rest, VERSION)
        list_of(fields_of(self._fields.get("history"), rows.VERSION).get("matches"), "matches", 0)
        self.progress = Progress.decode(self._fields.get("progress"))
        self._file = file

    async def verify(self) -> None:
        check = _Check()
        for start in range(0, self._file.length, BATCH):
            check.add(await self._rows(start))
        if self._fields.get("check") != check.ended_by(self.progress):
            raise DamagedError("its contents have changed")

    async def merge_into(self, history: History, report: Callable[[float], None]) -> int | None:
        """Counts the matches that were new. None if they could not all be stored."""
        new = 0
        for start in range(0, self._file.length, BATCH):
            report(start / self._file.length)
            added = await history.add(await self._rows(start))
            if added is None:
                return None
            new += added
        return new

    async def _rows(self, start: int) -> list[str]:
        return rows.checked_rows(await self._file.items(start, BATCH))


class BackupWriter:
    """A history too long for one file goes into several, each a backup in its own right."""

    def __init__(self, history: History, progress: Progress, most: int = MAX_BYTES) -> None:
        self.reader = Reader(history, newest_first=False)
        self.files = 0
        self._progress = progress
        self._most = most
        self._left_over: list[str] = []

    @property
    def has_more(self) -> bool:
        return bool(self._left_over)

    async def write_file(self, write: Callable[[str], object]) -> int:
        """Counts its matches."""
        check, count, version = _Check(), 0, 1
        start = f'{{"format":"{FORMAT}","history":{{"matches":['
        room = self._most - len((start + self._ending(version, _Check())).encode())
        write(start)
        batch = self._left_over or await self.reader.next_rows(BATCH)
        while batch:
            text = ("," if count else "") + json.dumps(batch, separators=(",", ":"))[1:-1]
            room -= len(text.encode())
            if room < 0:
                break
            write(text)
            check.add(batch)
            count, version = count + len(batch), max(version, rows.version_for(batch))
            batch = await self.reader.next_rows(BATCH)
        write(self._ending(version, check))
        self._left_over, self.files = batch, self.files + 1
        return count

    def _ending(self, version: int, check: _Check) -> str:
        progress = json.dumps(self._progress.encode(), separators=(",", ":"))
        fields = f'"version":{version},"check":"{check.ended_by(self._progress)}"'
        return f'],"version":{version}}},"progress":{progress},{fields}}}\n'


class _Check:
    """A hash of the matches and then the progress, with a new line between each two."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._between = ""

    def add(self, values: list[str]) -> None:
        if values:
            self._hash.update((self._between + "\n".join(values)).encode())
            self._between = "\n"

    def ended_by(self, progress: Progress) -> str:
        fields = progress.encode()
        self.add(fields["lessons"] + fields["puzzles"] + fields.get("mistakes", []))
        return self._hash.digest()[:8].hex()
