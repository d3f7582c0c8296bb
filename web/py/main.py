"""The page's entry, on MicroPython: fetches the code of the first screens and starts it."""

import gc
import io
import json
import sys
from typing import Any

import js
import vfs

BUILD = json.loads(js.document.getElementById("build").textContent)
OK = 200
MOUNT_POINT = "/kotha"
# MicroPython's own is 16 kB, at which many touches would wait for the whole heap's collection.
BYTES_BETWEEN_COLLECTIONS = 1 << 20
FOLDER, FILE = 0x4000, 0x8000


class Bundles:
    """A file system of the bundles that have come. Writing their files to the interpreter's own,
    and each import's search of that, would take a tenth of the start.
    """

    def __init__(self) -> None:
        self._loaded: set[str] = set()
        self._folders: set[str] = set()
        # The texts stay in JavaScript until they are read.
        self._holders: dict[str, Any] = {}

    async def load(self, name: str) -> int:
        """Gives the host's status, or 0 if it did not answer."""
        if name in self._loaded:
            return OK
        bundle = await (js.firstBundle if name == "page" else js.fetchBundle(name))
        if bundle.status != OK:
            return int(bundle.status)
        files = bundle.files
        for path in js.Object.keys(files).join().split(","):
            self._holders[path] = files
            self._folders.add(path.rpartition("/")[0])
        self._loaded.add(name)
        return OK

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path[1:] not in self._folders and path[1:] not in self._holders:
            raise OSError(path)
        return (FOLDER if path[1:] in self._folders else FILE,) + (0,) * 9

    def open(self, path: str, _mode: str) -> io.StringIO:
        return io.StringIO(self._holders[path[1:]][path[1:]])


async def start() -> None:
    gc.threshold(BYTES_BETWEEN_COLLECTIONS)  # type: ignore[attr-defined]
    bundles = Bundles()
    vfs.mount(bundles, MOUNT_POINT)
    sys.path[:] = [MOUNT_POINT, ".frozen"]
    if await bundles.load("page") != OK:
        raise OSError("the first bundle could not be fetched")
    from ui.shell.app import App

    App(BUILD, bundles.load).start()


js.Promise.resolve(start())
