"""A search worker, started through PyScript."""

import json
from collections.abc import Callable
from typing import Any

import js
from jsffi import JsException
from pyscript import PyWorker

from base.ports import Json
from ui.browser.dom import GONE, OK, Event, on, spawn


class SearchWorker:
    """`python` is "micropython" or "pyodide"."""

    def __init__(self, files: Json, python: str, heard: Callable[[Json], None]) -> None:
        self._files = files
        self._heard = heard
        self._worker: Any = None
        self._has_spoken = self._is_stopped = False
        spawn(self._start(python))

    def send(self, message: Json) -> None:
        self._worker.postMessage(json.dumps(message))

    def stop(self) -> None:
        self._is_stopped = True
        if self._worker:
            self._worker.terminate()

    async def _start(self, python: str) -> None:
        """PyScript could fetch the entry itself, but would tell nobody if that failed."""
        try:
            response = await js.patientFetch(self._files["entry"], "default")
            status, entry = response.status, await response.blob()
        except JsException:
            status = 0
        if status != OK:
            self._heard({"error": "the worker could not be fetched", "is_gone": status == GONE})
        elif not self._is_stopped:
            self._launch(js.URL.createObjectURL(entry), python)

    def _launch(self, entry: str, python: str) -> None:
        config = {
            "sync_main_only": True,
            "core": self._address("core" if js.hasSimd else "scalar_core"),
            "weights": self._address("weights"),
            "openings": hasattr(js, "DecompressionStream") and self._address("openings"),
            "needs_weights": python == "pyodide",
        }
        # Naming the interpreter keeps PyScript from looking for it on a CDN.
        self._worker = PyWorker(entry, type=python, version=self._address(python), config=config)
        self._worker.onerror = self._fail
        # PyScript calls a worker ready even if its script raised before it could speak.
        self._worker.ready.then(lambda ready: self._has_spoken or self._fail(ready), self._fail)
        on(self._worker, "error", self._fail)
        on(self._worker, "message", self._hear)

    def _address(self, name: str) -> str:
        return str(js.URL.new(self._files[name], js.location.href).href)

    def _hear(self, event: Event) -> None:
        # PyScript's own messages are not text.
        if isinstance(event.data, str):
            self._has_spoken = True
            self._heard(json.loads(event.data))

    def _fail(self, _: Event) -> bool:
        self._heard({"error": "the worker failed"})
        return False
