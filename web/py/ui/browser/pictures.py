"""Makes a PNG of a drawing on the page."""

from typing import Any

import js

from rules.game import Pen
from ui.browser.dom import QUIET_MS, Element, document, make, root, within

# In the picture's pixels.
SIDE, MARGIN, ROW = 960, 48, 64
_MARKS = {"red": "★ ", "blue": "● ", "green": "▲ ", "violet": "◇ ", None: ""}
_STILL = "*{animation:none!important}:root{background:none}"


async def picture_of(svg: Element, left_out: str, captions: list[tuple[Pen | None, str]]) -> Any:
    """A blob, or None. It is just as it looks, but for the parts that `left_out` selects.

    A caption of a pen's is in its ink, after its mark.
    """
    size, theme = svg.getBoundingClientRect(), js.getComputedStyle(root)
    scale = SIDE / max(size.width, size.height)
    width, height = round(size.width * scale), round(size.height * scale)
    image = make("img", src=_standing_alone(svg, left_out, width, height))
    if not await within(QUIET_MS, image.decode().then(lambda *_: True)):
        return None
    canvas = make("canvas")
    canvas.width, canvas.height = SIDE + 2 * MARGIN, height + 2 * MARGIN + ROW * len(captions)
    brush = canvas.getContext("2d")
    brush.fillStyle = theme.backgroundColor
    brush.fillRect(0, 0, canvas.width, canvas.height)
    brush.drawImage(image, MARGIN + (SIDE - width) // 2, MARGIN, width, height)
    brush.textAlign = "center"
    brush.font = "44px " + theme.getPropertyValue("--serif")
    for row, (pen, caption) in enumerate(captions, 1):
        brush.fillStyle = theme.getPropertyValue(f"--{pen or 'text'}")
        brush.fillText(_MARKS[pen] + caption, canvas.width // 2, MARGIN + height + ROW * row, SIDE)
    return await js.Promise.new(lambda resolve, _: canvas.toBlob(resolve))


def _standing_alone(svg: Element, left_out: str, width: int, height: int) -> str:
    copy, style = svg.cloneNode(True), document.createElementNS(svg.namespaceURI, "style")
    for part in copy.querySelectorAll(left_out):
        part.remove()
    copy.setAttribute("width", width)
    copy.setAttribute("height", height)
    for sheet in document.querySelectorAll("style:not(:empty)"):
        style.append(sheet.firstChild.cloneNode())
    style.append(_STILL)
    copy.append(style, *[mark.cloneNode(True) for mark in document.querySelectorAll("symbol")])
    text = js.attempt(js.XMLSerializer.new(), "serializeToString", copy).boxed
    return "data:image/svg+xml," + str(js.encodeURIComponent(text))
