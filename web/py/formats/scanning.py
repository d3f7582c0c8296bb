"""Finds the lines that a text mentions. MicroPython's regular expressions are too weak for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say

if TYPE_CHECKING:
    Row = tuple[int, str]

_DIGITS = "0123456789"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_BETWEEN = " ,;.|/*!?\"'`“”‘’()"
_AFTER_A_NUMBER = (".", ")", ":")
_ENDINGS = ("1/2-1/2", "resign")
_ALIKE = (
    ("०१२३४५६७८९", _DIGITS),
    ("\t\u00a0\u2009\u202f\u3000", " " * 5),
    ("\u2010\u2011\u2013\u2014\u2212", "-" * 5),
    ("\ufeff\u200b\u200e\u200f\x1a", [""] * 5),
)


class UnreadableError(ValueError):
    """The text is not notation. The message is for the player."""


class Mention:
    """What was written as the `number`th move, placed in half boxes from the bottom left dot."""

    def __init__(self, number: int, row: int, text: str, points: list[tuple[int, int]]) -> None:
        self.number = number
        self._row = row
        self._text = text
        # A dot's letter and number count whole boxes, so two dots add up to their middle.
        self.across = sum(x for x, _ in points)
        self.up = sum(y for _, y in points)
        (x, y), (far_x, far_y) = points[0], points[-1]
        self.is_straight = len(points) == 1 or abs(x - far_x) + abs(y - far_y) == 1

    @property
    def place(self) -> str:
        return say(
            "Move {number} (“{written}”, on row {row} of the text)",
            number=self.number,
            written=self._text,
            row=self._row,
        )


def split_title(text: str) -> tuple[str, list[Row]]:
    """All that is said about the game, and the numbered rows of the game itself."""
    text = text.lower().replace("\r\n", "\n").replace("\r", "\n")
    for strange, plain in _ALIKE:
        for old, new in zip(strange, plain):
            text = text.replace(old, new)
    title = ""
    rows: list[Row] = []
    for index, row in enumerate(text.split("\n")):
        if row.lstrip().startswith("#") or row.lstrip().startswith("["):
            title += row + "\n"
        elif rows or _is_mostly_moves(row):
            rows.append((index + 1, row))
        else:
            # A title and its game may have been pasted onto one row.
            start = _start_of_moves(row)
            title += row[:start] + "\n"
            rows += [(index + 1, row[start:])] if row[start:] else []
    return title, rows


def scan(rows: list[Row]) -> list[Mention]:
    scanner = _Scanner()
    for number, row in rows:
        scanner.read(number, row)
    return scanner.mentions


class _Scanner:
    def __init__(self) -> None:
        self.mentions: list[Mention] = []
        self._move_number = 0
        self._text = ""
        self._at = 0

    def read(self, row: int, text: str) -> None:
        for ending in _ENDINGS:
            text = text.replace(ending, " ")
        self._text, self._at = text, 0
        while self._skip(_BETWEEN) or self._at < len(text):
            start = self._at
            if start < len(text) and not (self._mention(row) or self._number()):
                word = text[start : start + 20].split()[0]
                words = say(
                    "“{word}”, on row {row} of the text, is not a line.", word=word, row=row
                )
                raise UnreadableError(words)

    def _skip(self, chars: str) -> str:
        start = self._at
        while self._at < len(self._text) and self._text[self._at] in chars:
            self._at += 1
        return self._text[start : self._at]

    def _peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def _mention(self, row: int) -> bool:
        start = self._at
        first = self._point()
        if first is None:
            return False
        points, end = [first], self._at
        if self._skip(" -").strip() == "-" and (second := self._point()):
            points, end = [first, second], self._at
        self._at = end
        self.mentions.append(Mention(len(self.mentions) + 1, row, self._text[start:end], points))
        return True

    def _point(self) -> tuple[int, int] | None:
        letter, start = self._peek(), self._at
        if not _is_a_name(self._text[start : start + 2]):
            return None
        self._at += 1
        digits, following = self._skip(_DIGITS), str(self._move_number + 1)
        # With nothing between moves, `1.b12.c2` is b1 and then move 2.
        numbered = self._move_number and self._peek() in _AFTER_A_NUMBER
        if numbered and digits != following and digits.endswith(following):
            digits = digits[: -len(following)]
            self._at -= len(following)
        return _LETTERS.index(letter), int(digits[:4]) - 1

    def _number(self) -> bool:
        """A move's number, or a score such as 9-7."""
        digits = self._skip(_DIGITS)
        if not 0 < len(digits) < 4:
            return False
        if self._peek() == "-":
            self._at += 1
            return bool(self._skip(_DIGITS))
        is_marked = self._skip("".join(_AFTER_A_NUMBER))
        is_next = int(digits) == self._move_number + 1
        self._move_number = int(digits)
        return bool(is_marked) or is_next


def _is_a_name(text: str) -> bool:
    return len(text) > 1 and text[0] in _LETTERS and text[1] in _DIGITS


def _words_of(row: str) -> list[str]:
    """Without the numbers, which may be those of moves."""
    for char in _BETWEEN + ":-":
        row = row.replace(char, " ")
    return [word for word in row.split() if word.strip(_DIGITS)]


def _is_mostly_moves(row: str) -> bool:
    """Such a row is never a title, so a slip in it is reported and not passed over."""
    words = _words_of(row)
    moves = sum(1 for word in words if _is_a_name(word))
    return moves > 0 and 2 * moves >= len(words) and _start_of_moves(row) == len(row)


def _start_of_moves(row: str) -> int:
    """Where the moves begin on a row that opens with a title, or the row's end."""
    rest = row.lstrip(_DIGITS)
    if rest != row and rest[:1] in ("x", "×") and rest[1:2] in _DIGITS:
        rest = rest[1:].lstrip(_DIGITS)
        if _is_a_name(rest.lstrip(" ,:1.")):
            # With a new line lost, the 1 of `3x31.b1` is the first move's.
            return (
                len(row)
                - len(rest)
                + rest.startswith(":")
                - row.endswith("1" + rest) * (rest[0] == ".")
            )
    for mark, offset in ((": ", 2), (" 1.", 1), (" opens ", 7)):
        at = row.find(mark)
        before, after = _words_of(row[:at]), _words_of(row[at + offset :])
        if at > 0 and before and not _is_a_name(before[0]) and after and _is_a_name(after[0]):
            return at + offset
    return len(row)
