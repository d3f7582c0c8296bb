"""QR codes, drawn by uqr."""

from typing import Any

import js
from pyscript import js_import

from ui.browser.dom import QUIET_MS, within


class QrCodes:
    def __init__(self, library: str) -> None:
        self._library = library
        self._module: Any = None
        self._attempts = 0

    async def load(self, milliseconds: int = QUIET_MS) -> bool:
        if not self._module:
            self._attempts += 1
            address = fresh_address(self._library, self._attempts)
            loaded = await within(milliseconds, js_import(address))
            self._module = loaded[0] if loaded else None
        return self._module is not None

    def markup_for(self, text: str) -> str:
        """Once it has loaded."""
        return str(self._module.renderSVG(text, border=3))


def fresh_address(path: str, attempt: int) -> str:
    """The browser remembers a module that failed or hangs, by its address."""
    return str(js.URL.new(path + (f"?try={attempt}" if attempt > 1 else ""), js.location.href).href)
