"""The whole site, in memory: every address and its bytes."""

import hashlib
from pathlib import Path

from kotha import WEB
from kotha.errors import CommandError
from kotha.site.bundles import contents, needs, page_bundles, worker_entry
from kotha.site.files import Site
from kotha.site.languages import languages
from kotha.site.offline import pieces_of, service_worker
from kotha.site.page import index_page
from kotha.site.runtimes import MICROPYTHON, NOSTR, PYODIDE, PYSCRIPT, QR, Runtime

# In a wheel this holds only the files that the site needs.
MODULES = WEB.parent / "node_modules"
SEARCH = WEB / "py/bots/search"


def build_site(relays: list[str]) -> Site:
    """Every file of code has its hash or version in its name, so two versions cannot mix."""
    first = _runtime(PYSCRIPT) | _runtime(MICROPYTHON)
    search = _runtime(PYODIDE)
    code = _runtime(NOSTR) | _runtime(QR)
    bundles = _add_bundles(code)
    worker = {
        "micropython": _find(first, "micropython.mjs"),
        "pyodide": _find(search, "pyodide.mjs"),
        "entry": _add(code, "worker.txt", worker_entry()),
        "core": _add(code, "core.wasm", (SEARCH / "core.wasm").read_bytes()),
        "scalar_core": _add(code, "scalar.wasm", (SEARCH / "scalar.wasm").read_bytes()),
        "weights": _add(code, "weights.bin", (SEARCH / "weights.bin").read_bytes()),
        "openings": _add(code, "openings.bin", (SEARCH / "openings.bin").read_bytes()),
    }
    pieces = {path: pieces_of(path, data) for path, data in search.items()}
    all_pieces = {name: piece for parts in pieces.values() for name, piece in parts.items()}
    sizes = {path: len(data) for path, data in search.items()}
    download = sum(sum(map(len, pieces[path].values())) or sizes[path] for path in search)
    build = {
        "needs": needs(),
        "online": {
            "relays": relays,
            "nostr": _find(code, "nostr.bundle.js"),
            "qr": _find(code, "index.mjs"),
            "socket": _add(code, "socket.js", (WEB / "js/socket.js").read_bytes()),
        },
        "worker": worker,
        "search": {"sizes": sizes, "download": download},
    }
    first_files = [path for path in first if not path.endswith("LICENSE")]
    page = index_page(build, first_files, bundles, relays)
    page_copy = _add(code, "index.txt", page)
    kept = first | search | code | _as_they_are()
    return (
        kept | all_pieces | {"index.html": page, "sw.js": service_worker(kept, pieces, page_copy)}
    )


def _add_bundles(site: Site) -> dict[str, str]:
    """Gives each one's hash. Its languages share that, so the page lists it once."""
    packed = {language.code: page_bundles(language.words) for language in languages()}
    hashes = {name: _hash(*(one[name] for one in packed.values())) for name in contents()}
    for code, bundles in packed.items():
        site |= {f"code/{name}.{hashes[name]}.{code}.json": bundles[name] for name in hashes}
    return hashes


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
    path = f"code/{Path(name).stem}.{_hash(data)}{Path(name).suffix}"
    site[path] = data
    return path


def _hash(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:10]


def _as_they_are() -> Site:
    paths = [WEB / "manifest.webmanifest", WEB / "licences.txt", *sorted(WEB.glob("icons/*.png"))]
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
