"""The foot of the first page: whether Kotha is ready for offline play, and Install."""

import js

from base.words import say
from ui.browser.dom import by_id, on, on_press, set_text
from ui.browser.downloads import Downloads
from ui.navigation import Navigation
from ui.services.questions import ask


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
        if not js.isSecureContext:
            text = say("Offline play needs an address that begins with https.")
        if downloads.state == "asking":
            text += " " + say("Master needs a {size} MB download.", size=size)
    elif downloads.state == "done":
        text = say("Ready to play offline")
    elif downloads.state == "unable":
        text = say("Ready to play offline.")
    if downloads.state == "unable":
        text += " " + say("Bear, Yak and Master need a newer browser.")
    if downloads.state == "asking":
        action = say("Download")
    set_text(by_id("offline-text"), text)
    set_text(by_id("offline-action"), action)
    by_id("offline-action").hidden = not action
    by_id("offline-progress").hidden = downloads.state != "fetching"
    by_id("offline-progress").value = downloads.progress


def offer_install(navigation: Navigation) -> None:
    button = by_id("install")
    # Only iOS and iPadOS have `standalone` and a touch screen. It is true once installed.
    navigator = js.navigator
    is_ios = getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints > 0
    needs_steps = is_ios and js.isSecureContext

    def show() -> None:
        button.hidden = not (needs_steps or js.installOffer)

    def install() -> None:
        if js.installOffer:
            js.installOffer.prompt()
            js.window.installOffer = None
            show()
        else:
            steps = (
                say("Tap your browser’s Share button, then “Add to Home Screen”, then “Add”."),
                say("Open Kotha from there, and wait for “Ready to play offline”."),
                say(
                    "Games saved in Safari do not come along. To keep them, save a backup in "
                    "My games here, and open it there."
                ),
            )
            ask(navigation, say("Install Kotha"), "\n\n".join(steps), say("Done"))

    on(js.window, "beforeinstallprompt", lambda _: show())
    on(js.window, "appinstalled", lambda _: setattr(button, "hidden", True))
    on_press("install", install)
    by_id("install-first").hidden = not needs_steps
    show()
