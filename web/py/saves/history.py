"""Every finished match. Filing one costs the same however many there are.

A match is written at once to the store, under a key of its own, and moves to the database when that
has taken it. The first release's whole history is such a key, and moves in the same way.
"""

import hashlib
import json
from collections.abc import Callable

from base.checks import DamagedError, fields_of, list_of
from base.ports import Database, Store
from formats.rows import VERSION, index_of, rows_among, version_for
from saves.slot import Trouble, set_aside

KEY = "history"
# Rows that are handled in one task. MicroPython can take in that many of the longest.
BATCH = 120


class History:
    def __init__(self, store: Store, database: Database, warn: Callable[[Trouble], None]) -> None:
        self.database = database
        self._store = store
        self._warn = warn
        # By key: the rows that the database has not taken, and the size of what the store holds.
        self._waiting: dict[str, list[str]] = {}
        self._sizes: dict[str, int | None] = {}

    @property
    def is_saved(self) -> bool:
        """Whether every match would outlast a reload."""
        return all(self._sizes[key] is not None for key in self._waiting)

    @property
    def waiting(self) -> list[str]:
        """The oldest first."""
        lists = sorted((rows for rows in self._waiting.values() if rows), key=lambda rows: rows[0])
        return [row for rows in lists for row in rows]

    def file(self, row: str) -> None:
        key = f"{KEY}:{hashlib.sha256(index_of(row)['identity'].encode()).digest()[:8].hex()}"
        if key not in self._waiting and self._store.size(key) is None:
            self._store.write(key, json.dumps({"version": version_for([row]), "matches": [row]}))
            self._waiting[key], self._sizes[key] = [row], self._store.size(key)

    async def settle(self) -> None:
        """Moves all that it can to the database. One call must end before the next begins."""
        for key in self._store.keys(KEY):
            if self._store.size(key) != self._sizes.get(key):
                await self._take_from_store(key)
        for key, rows in list(self._waiting.items()):
            if not await self._add_all(rows):
                return
            del self._waiting[key]
            # A tab of the first release may have added to it meanwhile.
            if self._sizes.pop(key) == self._store.size(key):
                self._store.remove(key)

    async def add(self, rows: list[str]) -> int | None:
        """Counts those that were new. None if they could not be stored."""
        return await self.database.add([index_of(row) for row in rows])

    async def remove(self, row: str) -> bool:
        """False if it could not be. Adding it brings it back."""
        for key in [key for key, rows in self._waiting.items() if rows == [row]]:
            del self._waiting[key], self._sizes[key]
            self._store.remove(key)
            return True
        return row not in self.waiting and await self.database.remove(row)

    async def tally(self, tags: list[str]) -> dict[str, int]:
        """The matches that have each of these tags."""
        counts = dict(zip(tags, await self.database.count(tags) or [0] * len(tags)))
        for row in self.waiting:
            for tag in index_of(row)["tags"]:
                counts[tag] = counts.get(tag, 0) + 1
        return counts

    async def tally_all(self, start: str) -> dict[str, int]:
        """The same, for every tag that begins so."""
        counts = await self.tally(await self.database.tags(start) or [])
        return {tag: count for tag, count in counts.items() if tag.startswith(start)}

    async def _add_all(self, rows: list[str]) -> bool:
        """Each leaves the list as it is stored."""
        while rows and await self.add(rows[-BATCH:]) is not None:
            del rows[-BATCH:]
        return not rows

    async def _take_from_store(self, key: str) -> None:
        self._sizes[key], rows = self._store.size(key), []
        try:
            stored = self._store.read_long(key, "matches")
            list_of(fields_of(stored.rest, VERSION).get("matches"), "matches", 0)
            for start in range(0, stored.length, BATCH):
                rows += rows_among(await stored.items(start, BATCH))
            if len(rows) < stored.length:
                # The rest are still the player's.
                if ":aside:" not in key:
                    await self._add_all(rows[:])
                raise DamagedError("a match is not a row")
        except ValueError as error:
            # Another tab may simply have moved it first, or it was set aside long ago.
            is_news = self._sizes[key] is not None and ":aside:" not in key
            if is_news and set_aside(self._store, key, error, self._warn):
                del self._sizes[key]
        else:
            self._waiting[key] = rows


class Reader:
    """Goes once through a history, a few rows at a time."""

    def __init__(self, history: History, newest_first: bool) -> None:
        # True if the database could not be read, so that matches may be missing.
        self.has_failed = False
        self._newest_first = newest_first
        self._from_database = history.database.before if newest_first else history.database.after
        self._waiting = history.waiting
        self._last: str | None = None
        if not newest_first:
            self._waiting.reverse()

    async def next_rows(self, count: int) -> list[str]:
        """Fewer only at the end. Those that wait are the newest."""
        rows = self._from_waiting(count) if self._newest_first else []
        if len(rows) < count and not self.has_failed:
            stored = await self._from_database(self._last, count - len(rows))
            self.has_failed = stored is None
            if stored:
                rows, self._last = rows + stored, stored[-1]
        return rows + self._from_waiting(count - len(rows))

    def _from_waiting(self, count: int) -> list[str]:
        return [self._waiting.pop() for _ in range(min(count, len(self._waiting)))]
