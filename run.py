"""Installs what a task needs into this checkout, then does it.

python3 run.py serve [--port N]   serve the game (any other `kotha` command works too)
python3 run.py test [ARGUMENTS]   run the tests, in a real browser too; arguments go to pytest
python3 run.py test --soaks       run the long tests instead
python3 run.py test --marathons   run the longest, which CI leaves out
python3 run.py releases           run each release's frozen tests against today's code
python3 run.py lint               lint and type-check it all, and check the compiled core
python3 run.py browsers           play in Chromium 102, Firefox and WebKitGTK
python3 run.py speed [--quick]    measure the page against its speed targets
"""

# Any Python 3 must get far enough to say that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SEARCH = ROOT / "web/py/bots/search"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def call(*command: str | Path, folder: Path | None = ROOT) -> None:
    status = subprocess.call(command, cwd=folder)
    if status:
        sys.exit(status)


def once(stamp: Path, source: str, *command: str | Path) -> None:
    """Runs an install, unless it has been run since `source` last changed."""
    digest = hashlib.sha256((ROOT / source).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing what {source} lists…", flush=True)
        call(*command)
        stamp.write_text(digest)


def install(extra: str = "") -> str:
    """Returns the path of npm."""
    if tuple(sys.version_info) < (3, 11):
        sys.exit(f"Kotha needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("Kotha needs npm to fetch its browser runtimes. It comes with Node.js.")
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", VENV]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Kotha needs Python's venv module. On Debian and Ubuntu, install python3-venv.")
    once(
        ROOT / "node_modules/.installed", "package-lock.json", npm, "ci", "--no-audit", "--no-fund"
    )
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable")
    once(VENV / f".installed-{extra}", "pyproject.toml", *pip, f".[{extra}]" if extra else ".")
    return npm


def main(task: str = "", *arguments: str) -> None:
    if task in ("", "-h", "--help"):
        print(__doc__)
    elif task == "test":
        install("test")
        call(PYTHON, "-m", "tools.chromium")
        call(PYTHON, "-m", "pytest", "--numprocesses=2", "--maxschedchunk=1", *arguments)
    elif task == "releases":
        install("test")
        for marks in sorted(ROOT.glob("tests/releases/*.toml")):
            call(PYTHON, "-m", "pytest", "--numprocesses=2", marks.with_suffix(""), *arguments)
    elif task == "lint":
        npm = install("lint")
        for check in (("ruff", "check"), ("ruff", "format", "--check"), ("mypy", "--strict")):
            call(PYTHON, "-m", *check)
        for module in (("core.wasm",), ("scalar.wasm", "--scalar")):
            call(PYTHON, "-m", "kotha", "compile", "--check", *module, folder=SEARCH)
        call(npm, "run", "--silent", "lint")
        call(npm, "run", "--silent", "types")
    elif task == "browsers":
        install("browsers")
        call(PYTHON, "-m", "pytest", "e2e/chrome_102.py", "e2e/other_browsers.py", *arguments)
    elif task == "speed":
        install("test")
        call(PYTHON, "-m", "tools.chromium")
        call(PYTHON, "-m", "tools.speed", *arguments)
    else:
        install()
        call(PYTHON, "-m", "kotha", task, *arguments, folder=None)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
