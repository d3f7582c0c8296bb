"""A search worker, started through PyScript."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript import PyWorker

from ui.browser import on

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Json
    from ui.browser import Event


class SearchWorker:
    def __init__(self, files: Json, python: str, heard: Callable[[Json], None]) -> None:
        """`python` is "micropython" or "pyodide"."""

        def address(name: str) -> str:
            return str(js.URL.new(files[name], js.location.href).href)

        def message(event: Event) -> None:
            # PyScript's own messages are not text.
            if isinstance(event.data, str):
                self._has_spoken = True
                heard(json.loads(event.data))

        def failed(_: Event) -> None:
            heard({"error": "the worker failed"})

        def script_ended(event: Event) -> None:
            # PyScript calls a worker ready even if its script raised before it could speak.
            if not self._has_spoken:
                failed(event)

        self._has_spoken = False

        config = {
            "sync_main_only": True,
            "core": address("core"),
            "weights": address("weights"),
            "needs_weights": python == "pyodide",
        }
        # Naming the interpreter keeps PyScript from looking for it on a CDN.
        self._worker = PyWorker(
            address("entry"), type=python, version=address(python), config=config
        )
        self._worker.onerror = failed
        self._worker.ready.then(script_ended, failed)
        on(self._worker, "error", failed)
        on(self._worker, "message", message)

    def send(self, message: Json) -> None:
        self._worker.postMessage(json.dumps(message))

    def stop(self) -> None:
        self._worker.terminate()
