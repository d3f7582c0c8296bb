import argparse
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from kotha.serve import SiteServer
from kotha.site.build import MODULES, build_site
from kotha.site.files import Site
from tools.chromium import launch
from tools.local_relays import LocalRelays
from tools.speed import coach, online, opening, playing, school, worker

MEASURES = {
    "cold": opening.cold,
    "cached": opening.cached,
    "touches": playing.touches,
    "large": playing.large_touches,
    "answers": playing.answers,
    "tasks": playing.longest_task,
    "memory": playing.memory,
    "online": online.delivery,
    "master": worker.match,
    "cancel": worker.cancelling,
    "grades": worker.grades,
    "proofs": worker.proofs,
    "hard": worker.first_search,
    "verdicts": coach.first_verdicts,
    "review": coach.review,
    "values": coach.values,
    "estimates": coach.estimates,
    "scenes": coach.scenes,
    "history": coach.history,
    "people": school.people,
    "pairing": school.pairing,
}
# These ask nothing that the first release cannot answer.
COMPARED = ("cold", "cached", "touches", "proofs", "verdicts", "review")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py speed")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--beside", metavar="COMMIT", help="measure that commit's site too")
    options = parser.parse_args()
    relays = LocalRelays()
    address = _serve(build_site([relays.start() for _ in range(5)]))
    earlier = options.beside and _serve(_site_at(options.beside))
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        for name in options.only:
            for figure in MEASURES[name](browser, address):
                print(figure, flush=True)
            for figure in MEASURES[name](browser, earlier) if earlier and name in COMPARED else ():
                print(f"    {options.beside}: {figure}", flush=True)
    relays.close()


def _serve(site: Site) -> str:
    plain = Path(__file__).with_name("plain.html").read_bytes()
    server = SiteServer(site | {"plain.html": plain}, port=0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.address


def _site_at(commit: str) -> Site:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=MODULES.parent)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        Path(folder, "node_modules").symlink_to(MODULES)
        subprocess.run([sys.executable, "-Em", "kotha", "export", "site"], cwd=folder, check=True)
        site = Path(folder, "site")
        files = filter(Path.is_file, site.rglob("*"))
        return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


main()
