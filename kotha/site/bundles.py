"""Packs the Python that the browser runs: JSON bundles for the page, a zip for the worker."""

import io
import json
import zipfile
from fnmatch import fnmatch
from pathlib import Path

from kotha import WEB
from kotha.site.slim import slim

ENTRIES = ("main.py", "worker.py")
WORKER_ONLY = ("bots/search/*",)
WORKER_FILES = ("rules/*", "bots/*")
# The code of rarely used screens, fetched when they are opened. All else is in "page".
LATER = {
    "help": ("ui/screens/help.py", "pages/help.html"),
    "online": (
        "online/*",
        "ui/online/*",
        "*/online.*",
        "play/distant.py",
        "ui/screens/friends.py",
        "ui/sharing.py",
        "base/tokens.py",
    ),
    "options": ("ui/options.py",),
    "watch": ("ui/screens/watching.py", "ui/device/wake_lock.py", "play/watched.py"),
}


def page_bundles() -> dict[str, bytes]:
    sources = _files_in(WEB / "py") | _files_in(WEB / "shims") | _files_in(WEB / "pages", "pages/")
    styles = _files_in(WEB / "css", "css/")
    sources |= {name: path for name, path in styles.items() if path.stem in LATER}
    bundles: dict[str, dict[str, str]] = {name: {} for name in ("page", *LATER)}
    for name, path in sources.items():
        if name not in ENTRIES and not _matches(name, WORKER_ONLY):
            bundle = next((key for key, files in LATER.items() if _matches(name, files)), "page")
            text = path.read_text(encoding="utf-8")
            bundles[bundle][name] = slim(text) if name.endswith(".py") else text
    return {
        name: json.dumps(files, ensure_ascii=False, separators=(",", ":")).encode()
        for name, files in bundles.items()
    }


def worker_archive() -> bytes:
    """The same bytes for the same sources, so that an unchanged archive is not fetched again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in _files_in(WEB / "py").items():
            if _matches(name, WORKER_FILES):
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    names = {prefix + path.relative_to(folder).as_posix(): path for path in paths}
    return {name: path for name, path in names.items() if not _is_litter(name)}


def _is_litter(name: str) -> bool:
    return any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
