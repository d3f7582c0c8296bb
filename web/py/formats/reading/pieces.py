"""Cuts a text into lines, numbers, words and marks. MicroPython's patterns are too weak for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import UnreadableError

if TYPE_CHECKING:
    from typing import Literal

    # With its number in the text. A row may be cut in two, and both parts keep the number.
    Row = tuple[int, str]
    # A "figure" is a date, a time or a score. A piece that has been understood becomes "said".
    Sort = Literal["line", "number", "figure", "word", "mark", "said"]

DIGITS = "0123456789"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
_MARKS = "!\"#&'()*+,-./:;=>?[]_`{|}।"
_ALIKE = (
    ("०१२३४५६७८९", DIGITS),
    ("\t\u00a0\u2009\u202f\u3000", " " * 5),
    ("\u2010\u2011\u2013\u2014\u2212", "-" * 5),
    ("×✕✖\u0445“”\u2028\x0c", 'xxxx""\n\n'),
    ("🔴🟥🔵🟦", [" red "] * 2 + [" blue "] * 2),
    ("\ufeff\u200b\u200e\u200f\x1a", [""] * 5),
)
_SMILES = (":-)", ":-(", ";-)", ":)", ":(", ";)")


class Piece:
    def __init__(self, sort: Sort, text: str, row: Row, start: int, is_glued: bool) -> None:
        self.sort = sort
        self.text = text
        self.row = row
        # Whether no space comes before it.
        self.is_glued = is_glued
        self._start = start

    @property
    def points(self) -> list[tuple[int, int]]:
        """Of a line: its middle, or its two dots."""
        return [(LETTERS.index(name[0]), int(name[1:5]) - 1) for name in self.text.split("-")]

    @property
    def place(self) -> str:
        """With whatever touches it."""
        text = self.row[1]
        before = text[max(0, self._start - 12) : self._start].split(" ")[-1]
        word = before + text[self._start : self._start + 20].split(" ")[0]
        return place_of(word, self.row[0])

    def not_a_line(self) -> UnreadableError:
        return not_a_line(self.place)

    def disagrees(self) -> UnreadableError:
        words = say("{place} disagrees with what is said before it.", place=self.place)
        return UnreadableError(words)


NOTHING = Piece("mark", "", (0, ""), 0, False)


def place_of(word: str, row: int) -> str:
    return say("“{word}”, on row {row} of the text,", word=word, row=row)


def not_a_line(place: str) -> UnreadableError:
    return UnreadableError(say("{place} is not a line.", place=place))


def cut_short(row: int) -> UnreadableError:
    return UnreadableError(say("The record is cut short on row {row}.", row=row))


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
    return list(enumerate(text.split("\n"), 1))


def pieces_of(rows: list[Row]) -> list[Piece]:
    pieces: list[Piece] = []
    for number, text in rows:
        for smile in _SMILES:
            text = text.replace(smile, " ")
        _cut((number, text), pieces)
    return pieces


def piece_at(pieces: list[Piece], index: int) -> Piece:
    return pieces[index] if 0 <= index < len(pieces) else NOTHING


def _cut(row: Row, pieces: list[Piece]) -> None:
    chars, at, last_number = list(row[1]) + [" "] * 2, 0, _last_number(pieces)
    while at < len(chars) - 2:
        start, char, before = at, chars[at], piece_at(pieces, len(pieces) - 1)
        sort: Sort = "mark"
        at += 1
        if char == " ":
            continue
        if char in DIGITS:
            sort, at = _digits(chars, at)
            if before.sort == "word" and before.text == "x":
                at = _before_number(chars, start, at, 1)
        elif char in LETTERS and chars[at] in DIGITS and not _is_times(char, before, row):
            sort, at = "line", _past(chars, at, DIGITS)
            at = _before_number(chars, start + 1, at, last_number + 1) if last_number else at
        elif not _is_mark(char):
            sort = "word"
            while not (chars[at] == " " or chars[at] in DIGITS or _is_mark(chars[at])):
                at += 1
        text = "".join(chars[start:at])
        first = piece_at(pieces, len(pieces) - 2)
        if (
            sort == first.sort == "line"
            and before.text == "-"
            and first.row is row
            and "-" not in first.text
        ):
            first.text += pieces.pop().text + text
        else:
            pieces.append(Piece(sort, text, row, start, start > 0 and chars[start - 1] != " "))
        last_number = int(text) if sort == "number" else last_number


def _last_number(pieces: list[Piece]) -> int:
    numbers = [int(piece.text) for piece in pieces[-4:] if piece.sort == "number"]
    return numbers[-1] if numbers else 0


def _past(chars: list[str], at: int, these: str) -> int:
    while chars[at] in these:
        at += 1
    return at


def _digits(chars: list[str], at: int) -> tuple[Sort, int]:
    start, end = at, _past(chars, at, DIGITS)
    at = end
    while chars[at] in "./-:" and chars[at + 1] in DIGITS:
        at = _past(chars, at + 1, DIGITS)
    return "number" if at == end and end - start < 5 else "figure", at


def _before_number(chars: list[str], start: int, end: int, number: int) -> int:
    """With nothing between moves, `1.b12.c2` is b1 and then move 2, and `3x31.b1` is on 3x3."""
    digits, following = "".join(chars[start:end]), str(number)
    is_marked = chars[end] in ".):" and chars[end + 1] in LETTERS
    has_both = is_marked and digits != following and digits.endswith(following)
    return end - len(following) if has_both else end


def _is_times(char: str, before: Piece, row: Row) -> bool:
    return char == "x" and before.sort == "number" and before.row is row


def _is_mark(char: str) -> bool:
    """Punctuation, signs and emoji."""
    code = ord(char)
    return char in _MARKS or 0x2010 <= code < 0x2C00 or code == 0xFE0F or code >= 0x1F000
