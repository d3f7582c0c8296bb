"""Packs the Python that the browser runs: JSON bundles for the page, one file for the worker."""

import json
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from coach.lessons import LESSONS
from coach.tablebase import solve
from kotha import WEB
from kotha.site.diagrams import with_diagrams
from kotha.site.languages import Words, translate_markup, translate_python
from kotha.site.slim import slim

ENTRIES = ("main.py", "worker/main.py")
WORKER_ONLY = ("bots/search/*", "coach/search/*", "worker/*")
WORKER_FILES = (
    *("worker/*.py", "bots/*.py", "coach/search/*.py", "coach/__init__.py", "coach/findings.py"),
    *(f"rules/{name}.py" for name in ("__init__", "board", "game", "position", "chains")),
    *("play/__init__.py", "play/messages.py"),
)
# The worker has the core compiled. Of its source it needs only how to talk to it.
CORE_FILES = tuple(f"bots/search/core/{name}.py" for name in ("__init__", "codes", "strand"))
NOT_IN_WORKER = (*ENTRIES, "bots/search/native.py", "bots/search/book.py", "bots/search/core/*")
# The code of rarely used screens, fetched when they are opened. All else is in "page".
LATER = {
    "help": ("ui/screens/help.py", "pages/help.html"),
    "links": ("ui/sharing.py", "formats/tokens.py"),
    "online": (
        *("online/*", "ui/online/*", "*/online.*", "ui/screens/friends.py"),
        *("play/distant.py",),
    ),
    "options": ("ui/options.py",),
    "watch": ("ui/screens/watching.py", "play/watched.py"),
    "lessons": ("coach/lessons.py", "coach/tables.json", "ui/screens/lessons.py"),
    "puzzles": ("coach/puzzles.*", "ui/screens/puzzles.py"),
    "coach": (
        *("coach/*", "ui/coach/*", "*/coach.*", "saves/backup.py", "play/rehearsal.py"),
        *(
            "formats/transcript.py",
            "formats/scanning.py",
            "formats/game_tokens.py",
            "base/charsets.py",
        ),
        *("ui/screens/review.py", "ui/screens/trying.py", "ui/screens/history.py"),
    ),
}


def page_bundles(words: Words) -> dict[str, bytes]:
    """In the language of those words."""
    paths = _files_in(WEB / "py") | _files_in(WEB / "shims") | _files_in(WEB / "pages", "pages/")
    styles = _files_in(WEB / "css", "css/")
    paths |= {name: path for name, path in styles.items() if path.stem in LATER}
    texts = {"coach/tables.json": _lesson_tables()}
    for name, path in paths.items():
        if name not in ENTRIES and not _matches(name, WORKER_ONLY):
            texts[name] = _prepared(path, words)
    bundles: dict[str, dict[str, str]] = {name: {} for name in ("page", *LATER)}
    for name, text in texts.items():
        bundle = next((key for key, files in LATER.items() if _matches(name, files)), "page")
        bundles[bundle][name] = text
    return {
        name: json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
        for name, files in bundles.items()
    }


def worker_entry() -> bytes:
    """With all of the worker's Python in it, so that it takes one request."""
    sources = {
        name: slim(path.read_text(encoding="utf-8"))
        for name, path in _files_in(WEB / "py").items()
        if name in CORE_FILES
        or (_matches(name, WORKER_FILES) and not _matches(name, NOT_IN_WORKER))
    }
    entry = slim((WEB / "py/worker/main.py").read_text(encoding="utf-8"))
    return f"SOURCES = {json.dumps(sources)}\n{entry}".encode()


def _prepared(path: Path, words: Words) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return translate_python(slim(text), words)
    return with_diagrams(translate_markup(text, words)) if path.suffix == ".html" else text


@cache
def _lesson_tables() -> str:
    steps = [step for lesson in LESSONS for step in lesson.steps]
    return json.dumps({step.lines: solve(step.start().position) for step in steps})


def _files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    names = {prefix + path.relative_to(folder).as_posix(): path for path in paths}
    return {name: path for name, path in names.items() if not _is_litter(name)}


def _is_litter(name: str) -> bool:
    return any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
