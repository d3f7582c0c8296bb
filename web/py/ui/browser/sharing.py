"""The share sheet, the clipboard and downloads. Each says only as much as the browser tells."""

from typing import Any

import js
from jsffi import JsException

from ui.browser.dom import Element, document, make

# What a messenger's own browser adds to its user agent. "; wv" is any Android web view.
_IN_APPS = ("FBAN", "FBAV", "FB_IAB", "Instagram", "Line/", "MicroMessenger", "Viber", "; wv")


def is_in_an_app() -> bool:
    """Such a browser may refuse a download in silence, and claim a copy that it did not make."""
    agent = js.navigator.userAgent
    return any(name in agent for name in _IN_APPS)


def can_share(data: Any) -> bool:
    if hasattr(js.navigator, "canShare"):
        return bool(js.navigator.canShare(data))
    return hasattr(js.navigator, "share") and not hasattr(data, "files")


async def share(data: Any) -> bool:
    """False if it failed. A player who closes the sheet has only changed their mind."""
    try:
        await js.navigator.share(data)
    except JsException as error:
        return "AbortError" in error.args
    return True


async def copy(field: Element) -> bool:
    """Whether its text is known to be on the clipboard."""
    try:
        if hasattr(js.navigator, "clipboard"):
            await js.navigator.clipboard.writeText(field.value)
            return not is_in_an_app()
    except JsException:
        pass
    field.select()
    return bool(document.execCommand("copy")) and not is_in_an_app()


def download(name: str, blob: Any) -> None:
    """The browser never tells whether it did."""
    address = js.URL.createObjectURL(blob)
    make("a", href=address, download=name).click()
    js.setTimeout(lambda: js.URL.revokeObjectURL(address), 60_000)
