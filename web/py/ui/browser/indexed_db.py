"""An IndexedDB database, which holds one person's history."""

from collections.abc import Callable
from typing import Any, TypeVar

import js

from base.ports import Json
from formats.rows import MAX_LENGTH
from ui.browser.dom import text_of, to_js, within
from ui.browser.storage import items_of

Result = TypeVar("Result")

VERSION, STORE = 1, "matches"
PATIENCE_MS = 15_000
# It sorts after any row. A range between two texts leaves out every key that is not a text.
_LAST = "\uffff"


class IndexedDb:
    def __init__(self, name: str) -> None:
        self._name = name
        self.is_full = False
        self._database: Any = None

    async def add(self, entries: list[Json]) -> int | None:
        def add_all(store: Any) -> Callable[[], int]:
            known = []

            def pass_over_known(event: Any) -> None:
                if event.target.error.name == "ConstraintError":
                    known.append(True)
                    event.preventDefault()
                    event.stopPropagation()

            store.transaction.onerror = pass_over_known
            for entry in to_js(entries):
                store.add(entry)
            return lambda: len(entries) - len(known)

        return await self._transact("readwrite", add_all)

    async def remove(self, row: str) -> bool:
        def delete(store: Any) -> Callable[[], bool]:
            store.delete(row)
            return lambda: True

        return bool(await self._transact("readwrite", delete))

    async def after(self, row: str | None, count: int) -> list[str] | None:
        def get(store: Any) -> Callable[[], list[str]]:
            start = "" if row is None else row + _LAST * (len(row) > MAX_LENGTH)
            request = store.getAllKeys(js.IDBKeyRange.bound(start, _LAST, True), count)
            return lambda: [
                str(key)[: MAX_LENGTH + 1] for key in items_of(request.result, MAX_LENGTH)
            ]

        return await self._transact("readonly", get)

    async def before(self, row: str | None, count: int) -> list[str] | None:
        def walk(store: Any) -> Callable[[], list[str]]:
            rows: list[str] = []

            def step(event: Any) -> None:
                if cursor := event.target.result:
                    rows.append(text_of(cursor, "key", MAX_LENGTH))
                    if len(rows) < count:
                        cursor.advance(1)

            earlier = js.IDBKeyRange.bound("", row or _LAST, True, True)
            store.openKeyCursor(earlier, "prev").onsuccess = step
            return lambda: rows

        return await self._transact("readonly", walk)

    async def count(self, tags: list[str]) -> list[int] | None:
        def ask(store: Any) -> Callable[[], list[int]]:
            requests = [store.index("tags").count(tag) for tag in tags]
            return lambda: [request.result for request in requests]

        return await self._transact("readonly", ask)

    async def tags(self, start: str) -> list[str] | None:
        def walk(store: Any) -> Callable[[], list[str]]:
            tags: list[str] = []

            def step(event: Any) -> None:
                if cursor := event.target.result:
                    tags.append(text_of(cursor, "key", MAX_LENGTH))
                    cursor.advance(1)

            those = js.IDBKeyRange.bound(start, start + _LAST)
            store.index("tags").openKeyCursor(those, "nextunique").onsuccess = step
            return lambda: tags

        return await self._transact("readonly", walk)

    async def _transact(
        self, mode: str, work: Callable[[Any], Callable[[], Result]]
    ) -> Result | None:
        """The work gives the way to its result. Safari drops a background tab's connection, so
        after a failure it is opened again, once.
        """
        for _ in range(2):
            database = self._database = self._database or await self._open()
            transaction = js.attempt(database, "transaction", STORE, mode).value
            if transaction:
                result = work(transaction.objectStore(STORE))
                if await _ends_well(transaction):
                    return result()
            js.attempt(database, "close")
            self._database = None
            error = transaction and transaction.error
            self.is_full = bool(error and error.name == "QuotaExceededError")
            if self.is_full or not database:
                break
        return None

    async def _open(self) -> Any:
        request = js.attempt(_factory(), "open", self._name, VERSION).value

        def lay_out(_: object) -> None:
            store = request.result.createObjectStore(STORE, keyPath="row")
            store.createIndex("identity", "identity", unique=True)
            store.createIndex("tags", "tags", multiEntry=True)

        def run(resolve: object, reject: object) -> None:
            request.onupgradeneeded, request.onsuccess, request.onerror = lay_out, resolve, reject

        if not (request and await within(PATIENCE_MS, js.Promise.new(run))):
            return None
        database = request.result
        # Or a later version in another tab would wait for this one.
        database.onversionchange = lambda _: database.close()
        return database


async def delete_database(name: str) -> bool:
    """Where there can be none, it is gone too."""
    request = js.attempt(_factory(), "deleteDatabase", name).value

    def run(resolve: object, reject: object) -> None:
        request.onsuccess, request.onerror = resolve, reject

    return not request or bool(await within(PATIENCE_MS, js.Promise.new(run)))


def _factory() -> Any:
    return js.attempt(js.Reflect, "get", js.window, "indexedDB").value


async def _ends_well(transaction: Any) -> bool:
    def listen(resolve: object, reject: object) -> None:
        transaction.oncomplete, transaction.onabort = resolve, reject

    return bool(await within(PATIENCE_MS, js.Promise.new(listen)))
