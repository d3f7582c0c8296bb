"""Renders the PNG icons from web/icons/icon.svg: `python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from kotha import WEB
from tools.chromium import launch

# Name, size, and the share of it that the drawing takes on a full square of paper. A maskable
# icon may be cut to a circle of 80%. None keeps the drawing's own rounded corners.
ICONS = (
    ("icon-192", 192, None),
    ("icon-512", 512, None),
    ("maskable-512", 512, 0.78),
    ("apple-touch-icon", 180, 0.95),
)


def main() -> None:
    drawing = (WEB / "icons/icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, size, share in ICONS:
            style = f"background: #fbf5e6; --scale: {share}" if share else "--scale: 1"
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f'<body style="margin: 0; {style}">'
                f"<style>svg {{ display: block; scale: var(--scale) }}</style>{drawing}"
            )
            page.screenshot(path=WEB / f"icons/{name}.png", omit_background=not share)


if __name__ == "__main__":
    main()
