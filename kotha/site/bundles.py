"""Packs what the browser runs: JSON bundles for the page, and one file for the worker.

The bundle "page" has just what the first screens import. Each other screen has a bundle, with its
files and all that it alone imports. What several of them import is bundled by package.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kotha.site.diagrams import with_diagrams
from kotha.site.imports import owner_of, reached_from, sources, wired
from kotha.site.languages import Words, translate_python
from kotha.site.markup import translate_markup
from kotha.site.slim import minified, slim, slim_styles
from ui.shell.wiring import FIRST

PAGE = "page"
# The search imports these only outside a browser.
NOT_IN_WORKER = ("bots/search/native.py", "bots/search/book.py")
# The first page may want these, and nothing else of what the screens share.
DRAWINGS = "ui/drawings/"
# A later layer's styles may override an earlier one's.
LAYERS = ("ui/widgets/", "ui/services/", "ui/layouts/", "ui/screens/")


@cache
def contents() -> dict[str, list[str]]:
    """The files of each bundle."""
    used = _first_modules().union(*wired().values())
    bundles = defaultdict(list)
    for name in sorted(sources(), key=_layer_of):
        if owner_of(name) in used:
            bundles[_bundle_of(owner_of(name))].append(name)
    return dict(bundles)


def needs() -> dict[str, list[str]]:
    """The bundles, besides the page's, that each function in the wiring needs."""
    return {name: sorted(set(map(_bundle_of, found)) - {PAGE}) for name, found in wired().items()}


def page_bundles(words: Words) -> dict[str, bytes]:
    """In the language of those words. The page's own markup and styles are in index.html."""
    bundles = {}
    for bundle, names in contents().items():
        markup = with_diagrams(translate_markup(markup_in(names), words))
        styles = styles_in(names)
        style = f'<style id="bundle-{bundle}">{styles}</style>'
        is_later = bundle != PAGE and bool(markup or styles)
        packed = {
            "files": {n: _prepared(n, words) for n in names if not n.endswith((".html", ".css"))},
            "markup": style + markup if is_later else "",
        }
        bundles[bundle] = json.dumps(packed, ensure_ascii=False, separators=(",", ":")).encode()
    return bundles


def markup_in(names: Iterable[str]) -> str:
    return re.sub(r"\n\s+", "\n", "".join(_read(name) for name in names if name.endswith(".html")))


def styles_in(names: Iterable[str]) -> str:
    return slim_styles("".join(_read(name) for name in names if name.endswith(".css")))


def worker_modules() -> list[str]:
    return sorted(reached_from(["worker/main.py"], NOT_IN_WORKER) - {"worker/main.py"})


def worker_entry() -> bytes:
    """With all of the worker's Python in it, so that it takes one request."""
    code = {name: slim(_read(name)) for name in worker_modules()}
    return f"SOURCES = {json.dumps(code)}\n{slim(_read('worker/main.py'))}".encode()


@cache
def _first_modules() -> set[str]:
    first = reached_from(["main.py"]).union(*(wired()[make.__name__] for make in FIRST))
    return first - {"main.py"}


@cache
def _bundle_of(module: str) -> str:
    if module in _first_modules():
        return PAGE
    if module.startswith(DRAWINGS):
        return "drawings"
    screens = {_screen_in(found) for found in wired().values() if module in found}
    return (len(screens) == 1 and screens.pop()) or f"shared-{module.split('/')[0]}"


def _screen_in(modules: set[str]) -> str:
    later = modules - _first_modules()
    return next(
        (
            Path(name).parts[2].removesuffix(".py")
            for name in later
            if name.startswith("ui/screens/")
        ),
        "",
    )


def _layer_of(name: str) -> int:
    return next((index for index, layer in enumerate(LAYERS) if name.startswith(layer)), -1)


def _prepared(name: str, words: Words) -> str:
    if not name.endswith(".py"):
        return _read(name)
    code = translate_python(slim(_read(name)), words)
    return minified(code) if name in _first_modules() else code


def _read(name: str) -> str:
    return sources()[name].read_text(encoding="utf-8")
