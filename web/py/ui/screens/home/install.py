"""The Install button: the browser's own prompt where it offers one, and the steps on iOS."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from base.words import say
from ui.browser.dom import by_id, on, on_press
from ui.widgets.questions import ask

if TYPE_CHECKING:
    from ui.ports import Navigation


def offer_install(navigation: Navigation) -> None:
    button = by_id("install")
    # Only iOS and iPadOS have `standalone` and a touch screen. It is true once installed.
    navigator = js.navigator
    needs_steps = getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints > 0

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
