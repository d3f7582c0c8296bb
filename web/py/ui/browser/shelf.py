"""IndexedDB, as the shelf that holds the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.browser.dom import to_js, within

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from base.ports import Json

DATABASE, VERSION, STORE = "kotha", 1, "matches"
PATIENCE_MS = 15_000


class BrowserShelf:
    def __init__(self) -> None:
        self._database: Any = None

    async def add(self, entries: list[Json]) -> int | None:
        known = []

        def pass_over_known(event: Any) -> None:
            if event.target.error.name == "ConstraintError":
                known.append(True)
                event.preventDefault()
                event.stopPropagation()

        def add_all(store: Any) -> None:
            store.transaction.onerror = pass_over_known
            for entry in to_js(entries):
                store.add(entry)

        return len(entries) - len(known) if await self._transact("readwrite", add_all) else None

    async def after(self, row: str | None, count: int) -> list[str] | None:
        later = None if row is None else js.IDBKeyRange.lowerBound(row, True)
        requests: list[Any] = []
        is_read = await self._transact(
            "readonly", lambda store: requests.append(store.getAllKeys(later, count))
        )
        return list(requests[0].result) if is_read else None

    async def before(self, row: str | None, count: int) -> list[str] | None:
        rows: list[str] = []

        def step(event: Any) -> None:
            if cursor := event.target.result:
                rows.append(cursor.key)
                if len(rows) < count:
                    cursor.advance(1)

        def walk(store: Any) -> None:
            earlier = None if row is None else js.IDBKeyRange.upperBound(row, True)
            store.openKeyCursor(earlier, "prev").onsuccess = step

        return rows if await self._transact("readonly", walk) else None

    async def count(self, tags: list[str]) -> list[int] | None:
        requests: list[Any] = []
        is_read = await self._transact(
            "readonly", lambda store: requests.extend(store.index("tags").count(t) for t in tags)
        )
        return [request.result for request in requests] if is_read else None

    async def _transact(self, mode: str, work: Callable[[Any], None]) -> bool:
        """Whether all of the work was done. A connection can be lost, so a failure drops it."""
        database = self._database = self._database or await self._open()
        transaction = js.attempt(database, "transaction", STORE, mode).value

        def run(resolve: Callable[[bool], None], reject: object) -> None:
            transaction.oncomplete, transaction.onabort = resolve, reject
            work(transaction.objectStore(STORE))

        is_done = bool(transaction and await within(PATIENCE_MS, js.Promise.new(run)))
        if not is_done:
            js.attempt(database, "close")
            self._database = None
        return is_done

    async def _open(self) -> Any:
        factory = js.attempt(js.Reflect, "get", js.window, "indexedDB").value
        request = js.attempt(factory, "open", DATABASE, VERSION).value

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
