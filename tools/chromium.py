"""Finds Chromium, or installs it, and starts it so that it can reach only this machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
# A name for this machine that a browser, unlike "localhost", does not trust over plain HTTP.
INSECURE_HOST = "school.test"
ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1 , MAP * ~NOTFOUND , "
    "EXCLUDE localhost , EXCLUDE 127.0.0.1",
]


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("KOTHA_CHROMIUM"):
        return chosen
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *arguments: str, is_light: bool = False) -> Browser:
    """One that `is_light` has no windows of its own, if there is such a build. It is quicker."""
    shell = is_light and "KOTHA_CHROMIUM" not in os.environ and shutil.which(SHELL)
    path = shell or find(playwright)
    if path is None:
        raise SystemExit("No Chromium was found. `python3 run.py test` installs one.")
    return playwright.chromium.launch(executable_path=path, args=[*ARGUMENTS, *arguments])


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        apt = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for packages in (["chromium", "fonts-noto-core"], [SHELL]):
            subprocess.run([*apt, *packages], check=False)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright) is None:
            install()
        if find(playwright) is None:
            raise SystemExit("Install Chromium, or set KOTHA_CHROMIUM to its path.")


if __name__ == "__main__":
    main()
