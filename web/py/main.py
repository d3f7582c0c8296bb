"""The page's entry, on MicroPython: fetches the code of the first screens and starts it."""

import json
import os

import js
from jsffi import JsException

BUILD = json.loads(js.document.getElementById("build").textContent)
unpacked: set[str] = set()
folders: set[str] = set()
language = js.document.documentElement.lang


async def load_bundle(name: str) -> int:
    """Unpacks its code and markup. Gives the host's status, or 0 if it did not answer."""
    if name in unpacked:
        return 200
    try:
        response = await js.patientFetch(BUILD["bundles"][language][name], "default")
        if response.status != 200:
            return int(response.status)
        bundle = await response.json()
    except JsException:
        return 0
    files = bundle.files
    # It may have been added while Python was on its way.
    if bundle.markup and not js.document.getElementById(f"bundle-{name}"):
        js.document.getElementById("notices").insertAdjacentHTML("beforebegin", bundle.markup)
    for path in js.Object.keys(files):
        make_folders(path)
        with open(path, "w") as file:
            file.write(files[path])
    unpacked.add(name)
    return 200


def make_folders(path: str) -> None:
    parts = path.split("/")
    for depth in range(1, len(parts)):
        folder = "/".join(parts[:depth])
        if folder not in folders:
            folders.add(folder)
            os.mkdir(folder)


async def start() -> None:
    if await load_bundle("page") != 200:
        raise OSError("the first bundle could not be fetched")
    from ui.shell.app import App

    App(BUILD, load_bundle).start()


js.Promise.resolve(start())
