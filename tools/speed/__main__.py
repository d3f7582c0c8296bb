import argparse
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from kotha.serve import SiteServer
from kotha.site.build import build_site
from tools.chromium import launch
from tools.local_relays import LocalRelays
from tools.speed import coach, online, opening, playing, worker

MEASURES = {
    "cold": opening.cold,
    "cached": opening.cached,
    "touches": playing.touches,
    "tasks": playing.longest_task,
    "memory": playing.memory,
    "online": online.delivery,
    "master": worker.match,
    "cancel": worker.cancelling,
    "grades": worker.grades,
    "review": coach.review,
    "history": coach.history,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py speed")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    chosen = parser.parse_args().only
    plain = Path(__file__).with_name("plain.html").read_bytes()
    relays = LocalRelays()
    site = build_site([relays.start() for _ in range(5)])
    server = SiteServer(site | {"plain.html": plain}, port=0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        for name in chosen:
            for figure in MEASURES[name](browser, server.address):
                print(figure, flush=True)
    relays.close()


main()
