"""Renders the README's picture from the app itself: `python -m tools.screenshot`."""

import base64
import json
import threading

from playwright.sync_api import Page, sync_playwright

from coach.trail import FIRST_GAME
from formats.game_tokens import token_for
from formats.record import Record
from kotha import WEB
from kotha.serve import SiteServer
from kotha.site.build import build_site
from rules.board import board_of
from rules.game import Game
from rules.terms import Terms, facing
from saves.progress import Progress
from tools.chromium import launch
from tools.local_relays import NO_RELAY
from tools.opponent import play_out

SHEET = """<body style="margin: 0; display: flex; gap: 24px; padding: 24px; background: #e9e0ca">
<style>img { width: 360px; border-radius: 22px; box-shadow: 0 4px 18px #0003 }</style>"""


def _pictures(page: Page, address: str) -> list[bytes]:
    page.goto(address)
    page.wait_for_selector("html[data-offline=ready]")
    page.reload()
    page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_selector("#to-today .sketch")
    pictures = [page.screenshot()]

    game = play_out(Game(board_of(5)), 4).rewound(44)
    terms = Terms(game.board, facing(game.turn or "red", "hard"), games=3)
    record = Record(terms, 1, terms.new_match.replay([game.moves]))
    page.evaluate(
        "(text) => localStorage.setItem('kotha:match', text)", json.dumps(record.encode())
    )
    page.goto(address + "#play")
    page.wait_for_selector("#board[data-live]")
    pictures.append(page.screenshot())

    page.goto(
        address + f"#story={token_for(play_out(Game(board_of(4)), 4))}&moment=1&you=red&level=hard"
    )
    page.get_by_role("button", name="Details").wait_for()
    page.get_by_role("button", name="Next scene").click()
    pictures.append(page.screenshot())

    progress = json.dumps(Progress([FIRST_GAME, "closing", "third-side"], classes=[1]).encode())
    page.evaluate("(text) => localStorage.setItem('kotha:progress', text)", progress)
    page.goto(address + "#learn")
    page.wait_for_selector("#trail .walker")
    return [*pictures, page.screenshot()]


def main() -> None:
    server = SiteServer(build_site(NO_RELAY), port=0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        phone = browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
        )
        phone.set_default_timeout(120_000)
        sources = (base64.b64encode(data).decode() for data in _pictures(phone, server.address))
        sheet = browser.new_page(viewport={"width": 1560, "height": 688})
        sheet.set_content(
            SHEET + "".join(f'<img src="data:image/png;base64,{s}">' for s in sources)
        )
        sheet.screenshot(path=WEB.parent / "docs/screenshot.png")


if __name__ == "__main__":
    main()
