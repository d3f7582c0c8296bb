"""Hands the player a file: as a download, and through the share sheet where there is one."""

from typing import Any

import js

from base.words import say
from ui.browser.dom import Element, make, on, set_text, spawn, to_js
from ui.browser.sharing import can_share, download, is_in_an_app, share


class FileOffer:
    def __init__(self, place: Element) -> None:
        self._words = make("p", role="status")
        self._button = make("button", say("Share the file"), type="button", class_="button small")
        self._data = js.Object.new()
        place.classList.add("file-offer")
        place.append(self._words, self._button)
        on(self._button, "click", lambda _: spawn(self._share()))
        self.withdraw()

    def withdraw(self) -> None:
        set_text(self._words, "")
        self._button.hidden = True

    def give(self, name: str, blob: Any) -> None:
        download(name, blob)
        # Chrome shares text and pictures, but not JSON.
        kind = blob.type.replace("application/json", "text/plain")
        file = js.File.new(js.Array.of(blob), name.replace(".json", ".txt"), to_js({"type": kind}))
        self._data.files = js.Array.of(file)
        self._button.hidden = not can_share(self._data)
        if is_in_an_app():
            words = say(
                "This app’s own browser may not save files, and keeps its games apart. "
                "For your real browser, press ⋮ or ⋯ at the top, then “Open in browser”."
            )
        else:
            words = say("Look for {file} in your downloads.", file=name)
        set_text(self._words, words)

    async def _share(self) -> None:
        if not await share(self._data):
            set_text(self._words, say("This browser could not share the file."))
