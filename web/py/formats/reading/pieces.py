"""Cuts a text into rows, and each row into lines, numbers, words and marks."""

import re
from typing import TypeAlias

from formats.reading.mentions import Mention, UnreadableError, not_a_line, place_of

# With its number in the text.
Row: TypeAlias = tuple[int, str]

DIGITS, LETTERS = "0123456789", "abcdefghijklmnopqrstuvwxyz"
_ALIKE = (
    ("०१२३४५६७८९", DIGITS),
    ("\t\u00a0\u2009\u202f\u3000", " " * 5),
    ("\u2010\u2011\u2013\u2014\u2212", "-" * 5),
    ("×✕✖\u0445“”।\u2028\x0c…", list('xxxx"".\n\n') + ["..."]),
    ("\0", "\x01"),
    ("🔴🟥🔵🟦", [" red "] * 2 + [" blue "] * 2),
    (("\ufeff", "\u200b", "\u200e", "\u200f", "\x1a"), [""] * 5),
    ((":-)", ":-(", ";-)", ":)", ":(", ";)"), " " * 6),
)
_IN_A_WORD = "[^\x01- 0-9!\"#&'()*+,./:;=>?\\[\\]_`{|}\\-]"
# A "figure" is a date, a time or a score. Whatever has been understood later becomes "said".
_SORTS = (
    ("figure", re.compile(r"\d+(?:[./:\-]\d+)+|\d\d\d\d\d+")),
    ("number", re.compile(r"\d+")),
    ("line", re.compile(r"[a-z]\d+(?: *\- *[a-z]\d+)?")),
    ("word", re.compile(_IN_A_WORD + "+(?:_[a-z0-9]+)*")),
    # Control characters are told of as a word is, but join none.
    ("word", re.compile("[\x01-\x1f]+")),
)
# MicroPython's patterns recurse, so they are shown only this much at a time.
_REACH = 40


class Piece:
    # In brackets that hold no line.
    is_aside = False
    comment = ""

    def __init__(self, sort: str, text: str, row: Row, start: int) -> None:
        self.sort = sort
        self.text = text
        self.row = row
        self.start = start

    @property
    def is_glued(self) -> bool:
        """Whether no space comes before it."""
        return self.start > 0 and self.row[1][self.start - 1] != " "

    @property
    def written(self) -> str:
        """With whatever touches it."""
        before = self.row[1][max(0, self.start - 12) : self.start].split(" ")[-1]
        return before + self.row[1][self.start : self.start + 20].split(" ")[0]

    @property
    def place(self) -> str:
        return place_of(self.written, self.row[0])

    def as_mention(self) -> Mention:
        names = self.text.replace(" ", "").split("-")
        points = [(LETTERS.index(name[0]), int(name[1:5]) - 1) for name in names]
        mention = Mention(0, self.row[0], "-".join(names), points)
        mention.comment = self.comment
        return mention

    def not_a_line(self) -> UnreadableError:
        return not_a_line(self.written, self.row[0])


NOTHING = Piece("", "", (0, ""), 0)


def piece_at(pieces: list[Piece], index: int) -> Piece:
    return pieces[index] if 0 <= index < len(pieces) else NOTHING


def by_row(pieces: list[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in pieces:
        if not rows or piece.row is not rows[-1][0].row:
            rows.append([])
        rows[-1].append(piece)
    return rows


def rows_of(text: str) -> list[Row]:
    text = text.lower().replace("\r\n", "\n").replace("\r", "\n")
    for strange, plain in _ALIKE:
        for old, new in zip(strange, plain):
            text = text.replace(old, new)
    # Signs and emoji only separate what is beside them.
    for char in set(text):
        if 0x2010 <= ord(char) < 0x2C00 or ord(char) == 0xFE0F or ord(char) >= 0x1F000:
            text = text.replace(char, "|")
    return list(enumerate(text.split("\n"), 1))


def pieces_of(rows: list[Row]) -> list[Piece]:
    return [piece for row in rows for piece in _cut(row)]


def _cut(row: Row) -> list[Piece]:
    pieces: list[Piece] = []
    at = number = 0
    while ahead := row[1][at : at + _REACH]:
        sort, text = _first_in(ahead)
        before = piece_at(pieces, len(pieces) - 1)
        if sort == "line" and text[0] == "x" and before.sort == "number":
            sort, text = "word", "x"
        # With nothing between moves, `1.b12.c2` is b1 and then move 2, and `3x31.b1` is on 3x3.
        following = "1" if before.text == "x" else str(number + 1) if number else "?"
        own, after = text[: -len(following)], row[1][at + len(text) : at + len(text) + 2]
        if text == own + following and own[-1:].isdigit() and re.match("[.):][a-z]", after):
            text = own if sort == "line" or before.text == "x" else text
        if text != " ":
            pieces.append(Piece(sort, text, row, at))
        number, at = int(text) if sort == "number" else number, at + len(text)
    return pieces


def _first_in(text: str) -> tuple[str, str]:
    for sort, pattern in _SORTS:
        if found := pattern.match(text):
            return sort, found.group(0)
    return "mark", text[0]
