import argparse
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from kotha.serve import SiteServer
from kotha.site.build import MODULES, build_site
from kotha.site.files import Site
from tools.chromium import launch
from tools.local_relays import LocalRelays
from tools.speed import coach, online, opening, playing, school, worker

FIRST_LINES = {"cold": opening.cold, "cached": opening.cached}
MEASURES = {
    "screens": opening.screens,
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
# These too ask nothing that the first release cannot answer.
COMPARED = ("touches", "proofs", "verdicts", "review")
HEADLINES = (*FIRST_LINES, "touches")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py speed")
    parser.add_argument("--only", nargs="+", choices=FIRST_LINES | MEASURES)
    parser.add_argument("--quick", action="store_true", help="the headline figures, in fewer runs")
    parser.add_argument("--beside", metavar="COMMIT", help="measure that commit's site too")
    options = parser.parse_args()
    relays = LocalRelays()
    # By what goes before each of its figures.
    sites = {"": _serve(build_site([relays.start() for _ in range(5)]))}
    if options.beside:
        sites[f"    {options.beside}: "] = _serve(_site_at(options.beside))
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        for name in options.only or (HEADLINES if options.quick else FIRST_LINES | MEASURES):
            for figure in _measure(name, browser, sites, runs=3 if options.quick else 7):
                print(figure, flush=True)
    relays.close()


def _measure(name: str, browser: Browser, sites: dict[str, str], runs: int) -> Iterator[str]:
    if name in FIRST_LINES:
        yield from FIRST_LINES[name](browser, sites, runs)
    else:
        for prefix in sites if name in COMPARED else [""]:
            yield from (prefix + figure for figure in MEASURES[name](browser, sites[prefix]))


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
