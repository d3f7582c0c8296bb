"""The page's entry, on MicroPython: fetches the code of the first screens and starts it."""

import json
import os

import js
from jsffi import JsException

BUILD = json.loads(js.document.getElementById("build").textContent)
unpacked: set[str] = set()
folders: set[str] = set()


async def load_bundle(name: str) -> bool:
    """Makes a bundle's files importable. False if it could not be fetched."""
    if name in unpacked:
        return True
    try:
        response = await js.fetch(BUILD["bundles"][js.document.documentElement.lang][name])
        files = await response.json()
    except JsException:
        return False
    for path in js.Object.keys(files):
        make_folders(path)
        with open(path, "w") as file:
            file.write(files[path])
    unpacked.add(name)
    return True


def make_folders(path: str) -> None:
    parts = path.split("/")
    for depth in range(1, len(parts)):
        folder = "/".join(parts[:depth])
        if folder not in folders:
            folders.add(folder)
            os.mkdir(folder)


async def start() -> None:
    if not await load_bundle("page"):
        js.dispatchEvent(js.Event.new("error"))
        return
    from ui.app import App

    App(BUILD, load_bundle).start()


js.Promise.resolve(start())
