"""The catalogues, and the words in the page's Python that they replace."""

import ast
from dataclasses import dataclass
from functools import cache

import polib

from kotha import WEB
from kotha.site.markup import translate_markup

LOCALES = WEB / "locales"
SOURCE_LANGUAGE = "en"

Words = dict[str, str]


@dataclass(frozen=True)
class Language:
    code: str
    own_name: str
    words: Words


@cache
def languages() -> list[Language]:
    """One for each catalogue. What a translator has left empty or marked fuzzy stays English."""
    found = []
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = polib.pofile(str(path))
        words = {entry.msgid: entry.msgstr for entry in catalogue.translated_entries()}
        found.append(Language(path.stem, catalogue.metadata["X-Language-Name"], words))
    return found


@cache
def said_in(source: str) -> list[ast.Constant]:
    """The literal given to each call of `say`, in order."""
    literals = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=str()) as literal]):
                literals.append(literal)
            case ast.Call(func=ast.Name(id="say")):
                raise ValueError(f"say() on line {node.lineno} is not given a literal")
            case ast.FormattedValue() if "say(" in ast.unparse(node):
                raise ValueError(f"say() on line {node.lineno} is inside an f-string")
    return sorted(literals, key=lambda literal: (literal.lineno, literal.col_offset))


def translate_python(source: str, words: Words) -> str:
    """Line numbers stay as they were."""
    lines = [line.encode() for line in source.split("\n")]
    for literal in reversed(said_in(source)):
        text = str(literal.value)
        if words.get(text, text) != text:
            first, last = literal.lineno - 1, (literal.end_lineno or 0) - 1
            head, tail = lines[first][: literal.col_offset], lines[last][literal.end_col_offset :]
            replaced = head + repr(words[text]).encode() + b"\n" * (last - first) + tail
            lines[first : last + 1] = replaced.split(b"\n")
    return b"\n".join(lines).decode()


def in_every_language(markup: str) -> str:
    """For a page that must be understood where no script can choose the language."""
    return "".join(
        f'<div lang="{language.code}">{translate_markup(markup, language.words)}</div>'
        for language in languages()
    )
