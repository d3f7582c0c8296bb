"""The whole site, in memory: every address and its bytes."""

import hashlib
import json
from pathlib import Path, PurePosixPath

from kotha import WEB
from kotha.errors import CommandError
from kotha.site.bundles import page_bundles, worker_archive
from kotha.site.languages import in_every_language, languages
from kotha.site.page import index_page
from kotha.site.runtimes import MICROPYTHON, NOSTR, PYODIDE, PYSCRIPT, QR, Runtime

Site = dict[str, bytes]

# In a wheel this holds only the files that the site needs.
MODULES = WEB.parent / "node_modules"

CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def content_type(path: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")


def build_site(relays: list[str]) -> Site:
    """Every file of code has its hash or version in its name, so two versions cannot mix."""
    first = _runtime(PYSCRIPT) | _runtime(MICROPYTHON)
    search = _runtime(PYODIDE)
    code = _runtime(NOSTR) | _runtime(QR)
    bundles = {
        language.code: {
            name: _add(code, f"{name}.json", data)
            for name, data in page_bundles(language.words).items()
        }
        for language in languages()
    }
    worker = {
        "interpreter": _find(search, "pyodide.mjs"),
        "entry": _add(search, "worker.txt", (WEB / "py/worker.py").read_bytes()),
        "code": _add(search, "search.zip", worker_archive()),
    }
    build = {
        "bundles": bundles,
        "online": {
            "relays": relays,
            "nostr": _find(code, "nostr.bundle.js"),
            "qr": _find(code, "index.mjs"),
            "socket": _add(code, "socket.js", (WEB / "js/socket.js").read_bytes()),
        },
        "search": worker | {"sizes": {path: len(data) for path, data in search.items()}},
    }
    first_files = [path for path in first if not path.endswith("LICENSE")]
    site = first | search | code | _as_they_are()
    site["index.html"] = index_page(build, first_files, bundles, relays)
    site["sw.js"] = _service_worker(site, search)
    return site


def _runtime(runtime: Runtime) -> Site:
    try:
        files = runtime.files(MODULES)
    except FileNotFoundError as error:
        raise CommandError(f"{error}: run `npm ci` in {WEB.parent}") from None
    folder = runtime.folder_in_site(MODULES)
    return {f"{folder}/{file.name}": file.read_bytes() for file in files}


def _find(site: Site, name: str) -> str:
    return next(path for path in site if path.endswith(f"/{name}"))


def _add(site: Site, name: str, data: bytes) -> str:
    path = f"code/{Path(name).stem}.{hashlib.sha256(data).hexdigest()[:12]}{Path(name).suffix}"
    site[path] = data
    return path


def _as_they_are() -> Site:
    paths = [WEB / "manifest.webmanifest", WEB / "licences.txt", *sorted(WEB.glob("icons/*.png"))]
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}


def _service_worker(site: Site, search: Site) -> bytes:
    files = [
        {
            "path": "./" if path == "index.html" else path,
            "sha256": hashlib.sha256(data).hexdigest(),
            "type": content_type(path),
            "search": path in search,
        }
        for path, data in site.items()
    ]
    apology = in_every_language((WEB / "fallbacks/not-cached.html").read_text(encoding="utf-8"))
    constants = f"const FILES = {json.dumps(files)};\nconst NOT_CACHED = {json.dumps(apology)};\n\n"
    return constants.encode() + (WEB / "js/sw.js").read_bytes()
