"""Says whether Kotha is ready for offline play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from ui.browser.dom import by_id, set_text

if TYPE_CHECKING:
    from ui.browser.downloads import Downloads


def show_offline(downloads: Downloads) -> None:
    if downloads.state == "checking" and by_id("offline-action").hidden:
        return
    text, action, size = "", "", downloads.megabytes
    if downloads.state in ("checking", "fetching"):
        text = say("Saving for offline play…") if downloads.can_keep else say("Downloading…")
    elif downloads.state == "failed":
        text, action = say("The download for offline play was cut off."), say("Try again")
    elif downloads.state == "asking" and downloads.can_keep:
        text = say("Ready to play offline, except Master: that is a {size} MB download.", size=size)
    elif not downloads.can_keep:
        text = say("This browser is not keeping Kotha for offline play.")
        if downloads.state == "asking":
            text += " " + say("Master needs a {size} MB download.", size=size)
    elif downloads.state == "done":
        text = say("Ready to play offline")
    if downloads.state == "asking":
        action = say("Download")
    set_text(by_id("offline-text"), text)
    set_text(by_id("offline-action"), action)
    by_id("offline-action").hidden = not action
    by_id("offline-progress").hidden = downloads.state != "fetching"
    by_id("offline-progress").value = downloads.progress
