"""Fills in index.html. Its styles and first script are inlined, to paint in one round trip."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping, Sequence
from string import Template
from urllib.parse import quote

from bots.levels import NAMED_LEVELS, Level
from formats.settings import DEFAULTS, EXTRAS
from kotha import WEB
from kotha.site.bundles import PAGE, contents, markup_in, styles_in
from kotha.site.languages import Language, in_every_language, languages
from kotha.site.markup import shown_in
from kotha.site.slim import minified, slim, slim_styles, without_comments
from rules.board import board_of
from rules.game import Game
from rules.terms import MAX_SIDE, MIN_SIDE
from ui.widgets.board.drawing import board_markup

SCRIPTS = ("network", "bundles", "language", "boot", "failures", "presses", "early_help")
STYLES = ("paper", "controls")
# PyScript fetches each of its plugins unless both of its interpreters' configurations decline it.
PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game")
DOODLE = (0, 12, 13, 9, 22, 2, 15, 10, 3, 14, 5, 20, 23, 11, 8, 17)


def index_page(
    build: Mapping[str, object],
    first_files: Sequence[str],
    bundles: Mapping[str, str],
    relays: Sequence[str],
) -> bytes:
    """`first_files` are the runtimes that the first line needs. They are fetched at once."""
    markup = re.sub(r"\n\s+", "\n", _read("index.html"))
    markup = Template(markup).safe_substitute(screens=markup_in(contents()[PAGE]))
    levels = "".join(map(_level_choice, NAMED_LEVELS))
    constants = f"const BUNDLES={_json(bundles)},LANGUAGES={_json(_languages(markup + levels))};"
    script = constants + without_comments("".join(_read(f"js/{name}.js") for name in SCRIPTS))
    styles = slim_styles("".join(_read(f"css/{name}.css") for name in STYLES))
    styles += styles_in(contents()[PAGE])
    plugins = [f"!{name}" for name in (*PLUGINS, "py-terminal")]
    interpreter = next(path for path in first_files if path.endswith("micropython.mjs"))
    config = {"interpreter": f"./{interpreter}", "plugins": plugins}
    head = [f"<style>{styles}</style><script>{script}</script>", *map(_preload, first_files)]
    body = [
        f'<script type="application/json" id="build">{_json(build)}</script>',
        f"<py-config>{_json({'plugins': plugins})}</py-config>",
        f"<mpy-config>{_json(config)}</mpy-config>",
        f'<script type="mpy">{minified(slim(_read("py/main.py")))}</script>',
    ]
    page = Template(markup).substitute(
        policy=_policy(script, relays),
        head="\n".join(head),
        body="\n".join(body),
        levels=levels,
        chosen=" ".join(f"{name}={value}" for name, value in (DEFAULTS | EXTRAS).items()),
        least=MIN_SIDE,
        most=MAX_SIDE,
        columns=EXTRAS["columns"],
        rows=EXTRAS["rows"],
        languages="".join(map(_language_link, languages())),
        unsupported=in_every_language(_read("fallbacks/unsupported.html")),
        doodle=_doodle(),
        # Chromium asks for an icon's file at every change of route, and a request at that moment
        # holds back a new service worker that is taking over.
        icon="data:image/svg+xml," + quote(re.sub(r"\s+", " ", _read("icons/icon.svg")), " =/,:"),
    )
    return page.encode()


def _languages(markup: str) -> dict[str, dict[str, str]]:
    """The markup's words in each language, for language.js."""
    texts = shown_in(markup)
    return {
        language.code: {
            text: said for text in texts if (said := language.words.get(text, text)) != text
        }
        for language in languages()
    }


def _language_link(language: Language) -> str:
    code = language.code
    return f'<a href="?lang={code}" lang="{code}" hidden>{html.escape(language.own_name)}</a>'


def _policy(script: str, relays: Sequence[str]) -> str:
    origins = ("/".join(relay.split("/")[:3]) for relay in relays)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return "; ".join(
        (
            "default-src 'self'",
            # PyScript and both interpreters compile code as they start.
            f"script-src 'self' 'sha256-{digest}' 'unsafe-eval' 'wasm-unsafe-eval'",
            f"connect-src 'self' blob: {' '.join(origins)}",
            "worker-src 'self' blob:",
            "style-src 'self' 'unsafe-inline'",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
        )
    )


def _preload(path: str) -> str:
    if path.endswith((".js", ".mjs")):
        name = ' id="pyscript"' if path.endswith("/core.js") else ""
        return f'<link rel="modulepreload"{name} href="{path}">'
    return f'<link rel="preload" as="fetch" crossorigin href="{path}">'


def _level_choice(level: Level) -> str:
    checked = " checked" if level.name == DEFAULTS["difficulty"] else ""
    radio = f'<input type="radio" name="difficulty" value="{level.name}"{checked}>'
    return f"<label>{radio}<span>{level.label}</span></label>"


def _doodle() -> str:
    game = Game(board_of(3)).play_all(DOODLE)
    return board_markup(game.board, game)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
