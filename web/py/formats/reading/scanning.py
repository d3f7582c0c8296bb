"""Follows the main line through the words round it.

Words are passed over where they cannot hide a line: as a label before a row's lines, such as a
chat's time and sender; on a row of their own; or where the next move's number vouches for them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import Mention, UnreadableError
from formats.reading.opener import PEN_WORDS, doubt_about_opener
from formats.reading.pieces import LETTERS, by_row, cut_short, piece_at
from rules.terms import MAX_SIDE

if TYPE_CHECKING:
    from formats.reading.pieces import Piece
    from rules.game import Pen

MOST_LINES = 2 * MAX_SIDE * (MAX_SIDE + 1)
_ENDS_A_LABEL = (":", "]", ">", '"', "=")
_HARMLESS = "am pm resign resigns resigned wins won draw gg".split()
# After these, the line before may not have been played.
_HEDGES = "better instead should would could or not maybe".split()


class Scanner:
    """`loose_end` may be one more line, badly written. It matters unless the game is over."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.mentions: list[Mention] = []
        self.loose_end: Piece | None = None
        self.notes: list[str] = []
        # The first word since the last line, on any row.
        self._remark: Piece | None = None
        self._number: Piece | None = None
        # A mark since the last line that may stand for a missing one, or offer another.
        self._gap: Piece | None = None
        self._is_slashed = False
        for row in by_row(pieces):
            self._read(row, self._past_the_label(row))
        self.loose_end = self.loose_end or self._number

    def _past_the_label(self, row: list[Piece]) -> int:
        start, awaits_sender = 0, False
        for at, piece in enumerate(row):
            if piece.sort == "line" and awaits_sender and piece_at(row, at + 1).text == ":":
                self.notes.append(say("{place} was taken for a name.", place=piece.place))
            elif piece.sort == "line" or _is_move_number(row, at) or _is_a_claim(row, at, start):
                break
            elif piece.sort in ("figure", "said") or piece.text in _ENDS_A_LABEL + ("am", "pm"):
                start = at + 1
                awaits_sender = piece.text != ":" and (awaits_sender or piece.sort == "figure")
        return start

    def _read(self, row: list[Piece], start: int) -> None:
        words: list[Piece] = []
        pen: Pen | None = None
        had = len(self.mentions)
        for at in range(start, len(row)):
            piece, is_first = row[at], len(self.mentions) == had
            if piece.sort == "line":
                self._check(piece, words, is_first, _is_in_doubt(row, at, is_first))
                self._add(piece, pen)
                words, pen = [], None
            elif _is_move_number(row, at) and self._may_be_numbered(row, at):
                if self._number and (self.mentions or piece.text != "1"):
                    raise (self.loose_end or (words or [self._number])[0]).not_a_line()
                self._number = piece
                if not self.mentions and _is_a_gap(row, at + 1):
                    raise doubt_about_opener(piece.place)
            elif _is_a_claim(row, at, at) and not words:
                pen = PEN_WORDS[piece.text]
            elif piece.text in _HARMLESS:
                self._number = None
            elif piece.sort in ("word", "number"):
                words.append(piece)
            elif self.mentions and _is_a_gap(row, at):
                self._gap = self._gap or piece
        self._sign(row, self.mentions[had:])
        self._note_the_rest([word for word in words if word.text not in PEN_WORDS], had)

    def _may_be_numbered(self, row: list[Piece], at: int) -> bool:
        """A bare number among lines that have none is more likely half of one."""
        has_none = self.mentions and not self.mentions[0].numbered
        return not has_none or piece_at(row, at + 1).text in (".", ")", ":")

    def _sign(self, row: list[Piece], mentions: list[Mention]) -> None:
        """`Sita: b1 d1` gives her both lines, if the other player has a row too."""
        if row[0].sort == "word" and piece_at(row, 1).text == ":":
            for mention in mentions if not any(one.numbered for one in mentions) else ():
                mention.sender = row[0].text

    def _note_the_rest(self, words: list[Piece], had: int) -> None:
        if not words:
            return
        if self._gap and words[-1].text == "more":
            raise cut_short(words[-1].row[0])
        is_plain = not any(word.sort == "number" or word.text in _HEDGES for word in words)
        ends_a_move = self.mentions[had:] and not (self.mentions[-1].numbered and is_plain)
        if ends_a_move or self._number or _may_be_a_line(words):
            self.loose_end = self.loose_end or words[0]
        self._remark = self._remark or (words[0] if self.mentions else None)

    def _check(self, line: Piece, words: list[Piece], is_first: bool, is_in_doubt: bool) -> None:
        begins = bool(self._number and self._number.text == "1")
        if is_in_doubt and not begins:
            raise UnreadableError(say("{place} is in a remark. Is it played?", place=line.place))
        if words and (not self._number or (is_first and not begins)):
            raise words[0].not_a_line()
        stray = words[0] if words else self.loose_end
        # A stray number may be the end of the line before it, so nothing vouches for that.
        if stray and stray.sort == "number" and self.mentions:
            raise stray.not_a_line()
        if self._number:
            return
        if self._gap and self._gap.text == "/" and (self._is_slashed or not self.mentions[1:]):
            self._gap, self._is_slashed = None, not self.mentions[0].numbered
        if stray := self.loose_end or self._remark or self._gap:
            raise stray.not_a_line()
        if is_first and self.mentions[1:] and all(one.numbered for one in self.mentions):
            text = say("{place} has no number, though every move before it has.", place=line.place)
            raise UnreadableError(text)

    def _add(self, line: Piece, pen: Pen | None) -> None:
        mention = Mention(len(self.mentions) + 1, line.row[0], line.text, line.points)
        mention.numbered, mention.pen = int(self._number.text) if self._number else None, pen
        self.mentions.append(mention)
        self._number = self._remark = self._gap = self.loose_end = None
        if len(self.mentions) > MOST_LINES:
            raise UnreadableError(say("That has more lines than the largest board."))


def _is_move_number(row: list[Piece], at: int) -> bool:
    """Not so the 3 of `Game 3: b1`, or of `3 wins`."""
    if row[at].sort != "number":
        return False
    following, mark = at + 1, piece_at(row, at + 1).text
    while following < len(row) and row[following].sort == "mark":
        following += 1
    after, follows_a_word = piece_at(row, following), piece_at(row, at - 1).sort == "word"
    if follows_a_word and (mark == ":" or (row[at].is_glued and mark != ".")):
        return False
    is_led_to_a_line = after.sort == "line" or _is_a_claim(row, following, following)
    return is_led_to_a_line or (mark in (".", ")") and not follows_a_word)


def _is_a_gap(row: list[Piece], at: int) -> bool:
    """As in `b1 ? d1`, `b1...d1` and `b1/d1`, but not `b1? d1`."""
    piece = piece_at(row, at)
    if piece.text == "?":
        return not piece.is_glued
    return piece.text in ("…", "/") or piece.text == "." == piece_at(row, at + 1).text


def _is_in_doubt(row: list[Piece], at: int, is_first: bool) -> bool:
    is_asked = at == 0 and [piece.text for piece in row[1:]] == ["?"]
    return is_asked or (is_first and row[0].text == "#")


def _is_a_claim(row: list[Piece], at: int, start: int) -> bool:
    """A pen's name straight before a line says who drew it."""
    piece, after = piece_at(row, at), at + 1 + (piece_at(row, at + 1).text == ":")
    is_pen = at == start and piece.sort == "word" and piece.text in PEN_WORDS
    return is_pen and piece_at(row, after).sort == "line"


def _may_be_a_line(words: list[Piece]) -> bool:
    """As `c 2`, `2c`, `cc2` and `cl` are."""
    if len(words) == 1:
        return len(words[0].text) == 2 and words[0].text[0] in LETTERS and words[0].text[1] == "l"
    letters = [word for word in words if word.sort == "word" and len(word.text) <= 2]
    return len(letters) * 2 == len(words) == 2 * sum(word.sort == "number" for word in words)
