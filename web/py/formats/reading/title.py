"""What a text says about its game: the size, the number of pens and who opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import piece_at
from rules.game import ALL_PENS, BLUE, RED, other
from rules.terms import allowed_board

if TYPE_CHECKING:
    from typing import TypeVar

    from formats.reading.pieces import Piece
    from rules.board import Board
    from rules.game import Pen

    Fact = TypeVar("Fact")

PEN_WORDS: dict[str, Pen] = {pen: pen for pen in ALL_PENS}
PEN_WORDS.update({"रातो": RED, "रातोले": RED})
PEN_WORDS.update({word + ending: BLUE for word in ("निलो", "नीलो") for ending in ("", "ले")})
_FIRST = """open opens opened opener opening start starts started starter starting begin begins
began first सुरु पहिले पहिलो""".split()
_BETWEEN = """pen player to is was has had the will goes went moves moved plays played draws
drew""".split()
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_SIZE_WORDS = ("size", "sz", "board", "grid", "boardsize")
_MEASURES = ("dots", "rows", "columns", "cols", "width", "height", "wide", "across", "side")
_TIMES = ("x", "by", "*")


class Title:
    """It may be anywhere in the text. `doubt` is for what may be one of these, but is not clear."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.board: Board | None = None
        self.opener: Pen | None = None
        self.pens: int | None = None
        self.doubt: UnreadableError | None = None
        self._pieces = pieces
        for at, piece in enumerate(pieces):
            if piece.sort in ("number", "word"):
                self._read_size(at)
            if piece.sort == "word" and piece.text in PEN_WORDS:
                self._read_opener(at)
        if self.opener is None:
            self._look_for_an_opener()

    def _text(self, at: int) -> str:
        return piece_at(self._pieces, at).text

    def _count(self, at: int) -> int | None:
        piece = piece_at(self._pieces, at)
        if piece.sort == "word" and piece.text in _NUMBERS:
            return _NUMBERS.index(piece.text)
        return int(piece.text) if piece.sort == "number" else None

    def _settle(self, old: Fact | None, new: Fact, first: int, last: int) -> Fact:
        if old not in (None, new):
            place = self._pieces[first].place
            raise UnreadableError(
                say("{place} disagrees with what is said before it.", place=place)
            )
        for piece in self._pieces[first : last + 1]:
            piece.sort = "said"
        return new

    def _read_size(self, at: int) -> None:
        count, after = self._count(at), self._text(at + 1)
        if count is None:
            return
        named = at - 1
        while self._text(named) in (":", "=", '"', "[", "is", "of"):
            named -= 1
        before, rows = self._text(named), self._count(at + 2)
        is_move_number = after in (".", ")") and piece_at(self._pieces, at + 2).sort == "line"
        if after in _TIMES and rows is not None:
            self._take_size(count, rows, at, at + 2, before)
        elif after in ("pens", "players") and 2 <= count <= len(ALL_PENS):
            self.pens = self._settle(self.pens, count, at, at + 1)
        elif is_move_number:
            return
        elif before in _SIZE_WORDS:
            self._take_size(count, count, at, at, before)
        elif before in _MEASURES or after in _MEASURES + ("pens",) or self._is_boxes_a_side(at):
            self._doubt_size(at)

    def _is_boxes_a_side(self, at: int) -> bool:
        return self._text(at + 1) == "boxes" and self._text(at + 2) in _MEASURES + (
            "a",
            "per",
            "each",
        )

    def _take_size(self, columns: int, rows: int, first: int, last: int, before: str) -> None:
        unit = last + 1
        while self._text(unit) in ("grid", "board", "of", "in", "(", ",") and unit < last + 4:
            unit += 1
        is_the_games_name = self._text(unit + 1) in ("and", "&", "-", "n")
        in_dots = self._text(unit).startswith("dot") or self._text(unit).startswith("थोप्ल")
        if in_dots and not is_the_games_name:
            columns, rows = columns - 1, rows - 1
        elif before == "dots":
            self._doubt_size(first)
        is_measured = unit == last + 1 and self._text(unit) in ("dots", "boxes")
        self.board = self._settle(
            self.board, allowed_board(columns, rows), first, last + is_measured
        )

    def _doubt_size(self, at: int) -> None:
        words = say(
            "{place} may give the size. Write it in boxes, like this: 5x5",
            place=self._pieces[at].place,
        )
        self.doubt = self.doubt or UnreadableError(words)

    def _read_opener(self, at: int) -> None:
        pen, last, first = PEN_WORDS[self._text(at)], at + 1, at - 1
        while self._text(last) in _BETWEEN:
            last += 1
        while self._text(first) in (":", "=", '"', "is", "was", "by", "player", "move", "line"):
            first -= 1
        if first < at - 1 and self._text(first) in _FIRST:
            self.opener = self._settle(self.opener, pen, first, at)
        elif self._text(last) in _FIRST and not self._names_a_pen_after(last):
            self.opener = self._settle(self.opener, pen, at, last)
        elif self._text(last) == "second":
            self.opener = self._settle(self.opener, other(pen), at, last)

    def _names_a_pen_after(self, at: int) -> bool:
        return self._text(at + 1) in (":", "=") and self._text(at + 2) in PEN_WORDS

    def _look_for_an_opener(self) -> None:
        """Red opens unless the text says otherwise, so it must not even seem to."""
        words = [(at, one) for at, one in enumerate(self._pieces) if one.sort in ("word", "line")]
        pens = [(at, one) for at, one in words if one.text in PEN_WORDS]
        first_line = next((at for at, one in words if one.sort == "line"), 0)
        suspects = [one for _, one in words if one.text in _FIRST] if pens else []
        for at, piece in pens:
            is_alone = at < first_line and all(PEN_WORDS[one.text] != RED for _, one in pens)
            is_a_claim = piece_at(self._pieces, at + 1 + (self._text(at + 1) == ":")).sort == "line"
            if self._text(at + 1) == "to" or (
                is_alone and not is_a_claim and self._text(at + 1) not in ("wins", "won")
            ):
                suspects.append(piece)
        if suspects:
            text = say(
                "{place} may say who opens. Write it like this: Blue opens", place=suspects[0].place
            )
            self.doubt = self.doubt or UnreadableError(text)
