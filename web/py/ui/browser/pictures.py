"""Saves a drawing on the page as a PNG file."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.browser.dom import QUIET_MS, document, make, root, within
from ui.browser.files import save_blob

if TYPE_CHECKING:
    from ui.browser.dom import Element

# In the picture's pixels.
SIDE, MARGIN, ROW = 960, 48, 64
_STILL = "*{animation:none!important}:root{background:none}"


async def save_picture(name: str, svg: Element, left_out: str, captions: list[str]) -> bool:
    """Just as it looks, but for the parts that `left_out` selects: the page's styles go with it."""
    size, theme = svg.getBoundingClientRect(), js.getComputedStyle(root)
    scale = SIDE / max(size.width, size.height)
    width, height = round(size.width * scale), round(size.height * scale)
    image = make("img", src=_standing_alone(svg, left_out, width, height))
    if not await within(QUIET_MS, image.decode().then(lambda *_: True)):
        return False
    canvas = make("canvas")
    canvas.width, canvas.height = SIDE + 2 * MARGIN, height + 2 * MARGIN + ROW * len(captions)
    brush = canvas.getContext("2d")
    brush.fillStyle = theme.backgroundColor
    brush.fillRect(0, 0, canvas.width, canvas.height)
    brush.drawImage(image, MARGIN + (SIDE - width) // 2, MARGIN, width, height)
    brush.fillStyle, brush.textAlign = theme.color, "center"
    brush.font = "44px " + theme.getPropertyValue("--serif")
    for row, caption in enumerate(captions, 1):
        brush.fillText(caption, canvas.width // 2, MARGIN + height + ROW * row, SIDE)
    blob = await js.Promise.new(lambda resolve, _: canvas.toBlob(resolve))
    if blob:
        save_blob(name, blob)
    return bool(blob)


def _standing_alone(svg: Element, left_out: str, width: int, height: int) -> str:
    copy, style = svg.cloneNode(True), document.createElementNS(svg.namespaceURI, "style")
    for part in copy.querySelectorAll(left_out):
        part.remove()
    copy.setAttribute("width", width)
    copy.setAttribute("height", height)
    for sheet in document.querySelectorAll("style"):
        style.append(sheet.firstChild.cloneNode())
    style.append(_STILL)
    copy.append(style, *[mark.cloneNode(True) for mark in document.querySelectorAll("symbol")])
    text = js.attempt(js.XMLSerializer.new(), "serializeToString", copy).boxed
    return "data:image/svg+xml," + str(js.encodeURIComponent(text))
