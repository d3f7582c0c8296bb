"""Finds the words in markup, and puts a catalogue's in their place."""

import html
from collections.abc import Callable, Mapping
from html.parser import HTMLParser

# The attributes that a player reads or hears.
SPOKEN = ("aria-label", "placeholder")
# It is the one tag that may stand inside a sentence, and so in a translation.
BOLD = ("<b>", "</b>")


class Rewriter(HTMLParser):
    """Writes markup out again, with each of its texts as `translate` gives it."""

    def __init__(self, translate: Callable[[str], str | None]) -> None:
        super().__init__()
        self._translate = translate
        self._written: list[str] = []
        self._text = ""

    def rewrite(self, markup: str) -> str:
        self.feed(markup)
        self.close()
        self._write("")
        return "".join(self._written)

    def handle_data(self, data: str) -> None:
        self._text += data

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "b" and not attrs:
            self._text += BOLD[0]
        else:
            self._write(f"<{tag}{self._attributes(attrs)}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._write(f"<{tag}{self._attributes(attrs)}/>")

    def handle_endtag(self, tag: str) -> None:
        if tag == "b" and BOLD[0] in self._text:
            self._text += BOLD[1]
        else:
            self._write(f"</{tag}>")

    def _attributes(self, attrs: list[tuple[str, str | None]]) -> str:
        values = [(n, self._said(v) if v and n in SPOKEN else v) for n, v in attrs]
        return "".join(f" {n}" if v is None else f' {n}="{html.escape(v)}"' for n, v in values)

    def _write(self, tag: str) -> None:
        text = html.escape(self._said(self._text), quote=False)
        for mark in BOLD:
            text = text.replace(html.escape(mark), mark)
        self._written += [text, tag]
        self._text = ""

    def _said(self, text: str) -> str:
        words = text.strip()
        plain = words.replace(BOLD[0], "").replace(BOLD[1], "")
        has_words = any(char.isascii() and char.isalnum() for char in plain) and "${" not in words
        return text.replace(words, self._translate(words) or words) if has_words else text


def shown_in(markup: str) -> list[str]:
    texts: list[str] = []
    Rewriter(texts.append).rewrite(markup)
    return texts


def translate_markup(markup: str, words: Mapping[str, str]) -> str:
    return Rewriter(words.get).rewrite(markup)
