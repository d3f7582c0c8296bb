"""The service worker, with its list of the files to keep, and the pieces of the large ones."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from functools import cache

from kotha import WEB
from kotha.site.files import Site, content_type
from kotha.site.languages import in_every_language

# The most that a broken connection can waste.
PIECE_BYTES = 250_000


@cache
def pieces_of(path: str, data: bytes) -> Site:
    """Files of their own, since not every host can resume one. A small file has none."""
    if len(data) <= PIECE_BYTES:
        return {}
    packed = gzip.compress(data, 6, mtime=0)
    pieces = (packed[start : start + PIECE_BYTES] for start in range(0, len(packed), PIECE_BYTES))
    return {f"{path}.{hashlib.sha256(piece).hexdigest()[:12]}.bin": piece for piece in pieces}


def service_worker(kept: Site, search: Mapping[str, Site], page_copy: str) -> bytes:
    """`search` has the pieces of each file that only the search needs."""

    def describe(path: str, data: bytes, is_search: bool) -> dict[str, object]:
        return {
            "path": path,
            "sha256": hashlib.sha256(data).hexdigest(),
            "type": content_type("index.html" if path == page_copy else path),
            "size": len(data),
            "search": is_search,
            "pieces": [describe(*piece, True) for piece in search.get(path, {}).items()],
        }

    constants = {
        "FILES": [describe(path, data, path in search) for path, data in kept.items()],
        "PAGE": page_copy,
        "NOT_CACHED": in_every_language(_read("fallbacks/not-cached.html")),
    }
    rows = [f"const {name} = {json.dumps(value)};" for name, value in constants.items()]
    return "\n".join([*rows, _read("js/network.js"), _read("js/sw.js")]).encode()


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
