"""What a text says about its game: the size, the number of pens and who opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import UnreadableError
from formats.reading.opener import Opener
from formats.reading.pieces import piece_at
from rules.game import ALL_PENS
from rules.terms import MAX_SIDE, USUAL_SIDES, allowed_board

if TYPE_CHECKING:
    from typing import TypeVar

    from formats.reading.pieces import Piece
    from rules.board import Board

    Fact = TypeVar("Fact")

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_SIZE_WORDS = ("size", "sz", "board", "grid", "boardsize")
_MEASURES = (
    "dimension",
    "dots",
    "rows",
    "columns",
    "cols",
    "width",
    "height",
    "wide",
    "across",
    "side",
)
_DOTS = ("dot", "dots", "points")
_TIMES = ("x", "by", "*", "गुणा")


class Title:
    """It may be anywhere in the text. `doubt` is for what may be one of these, but is not clear."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.board: Board | None = None
        self.pens: int | None = None
        self.doubt: UnreadableError | None = None
        self._pieces = pieces
        self._first_line = next((at for at, one in enumerate(pieces) if one.sort == "line"), None)
        # Sizes that are only mentioned, which must be the game's own.
        self._mentioned: list[tuple[int, tuple[int, int]]] = []
        for at, piece in enumerate(pieces):
            if piece.sort in ("number", "word", "figure"):
                self._read_size(at)
        for at, sides in self._mentioned:
            if not self.board or sides != (self.board.columns, self.board.rows):
                self._doubt_size(at)
        opener = Opener(pieces)
        self.opener, self.doubt = opener.pen, self.doubt or opener.doubt

    @property
    def may_give_a_large_size(self) -> bool:
        """Before the first line is a number that nothing explains, and that could be one."""
        counts = [self._count(at) or 0 for at in range(self._first_line or 0)]
        return any(USUAL_SIDES[-1] < count <= MAX_SIDE + 1 for count in counts)

    def _text(self, at: int) -> str:
        return piece_at(self._pieces, at).text

    def _count(self, at: int) -> int | None:
        piece = piece_at(self._pieces, at)
        if piece.sort == "word" and piece.text in _NUMBERS:
            return _NUMBERS.index(piece.text)
        return int(piece.text) if piece.sort == "number" else None

    def _settle(self, old: Fact | None, new: Fact, first: int, last: int) -> Fact:
        if old not in (None, new):
            raise self._pieces[first].disagrees()
        for piece in self._pieces[first : last + 1]:
            piece.sort = "said"
        return new

    def _read_size(self, at: int) -> None:
        count, after = self._count(at), self._text(at + 1)
        named = at - 1
        while self._text(named) in (":", "=", '"', "[", "is", "of"):
            named -= 1
        before, is_hyphened = self._text(named), after == "-" == self._text(at + 3)
        if count is None:
            if before in _SIZE_WORDS and self._pieces[at].sort == "figure":
                self._doubt_size(at)
            return
        second = at + (4 if is_hyphened else 2)
        rows = self._count(second)
        is_move_number = after in (".", ")") and piece_at(self._pieces, at + 2).sort == "line"
        if self._text(at + 1 + is_hyphened) in _TIMES and rows is not None:
            self._take_size(count, rows, at, second, before)
        elif after in ("pens", "players") and 2 <= count <= len(ALL_PENS):
            self.pens = self._settle(self.pens, count, at, at + 1)
        elif is_move_number:
            return
        elif before == "board" and self._text(named + 1) != ":":
            self._mentioned.append((at, (count, count)))
        elif before in _SIZE_WORDS:
            self._take_size(count, count, at, at, before)
        elif before in _MEASURES or after in _MEASURES + ("pens",) or self._is_boxes_a_side(at):
            self._doubt_size(at)

    def _is_boxes_a_side(self, at: int) -> bool:
        sides = _MEASURES + ("a", "per", "each")
        return self._text(at + 1) == "boxes" and self._text(at + 2) in sides

    def _take_size(self, columns: int, rows: int, first: int, last: int, before: str) -> None:
        unit = last + 1
        while self._text(unit) in ("grid", "board", "of", "in", "(", ",") and unit < last + 4:
            unit += 1
        is_the_games_name = self._text(unit + 1) in ("and", "&", "-", "n")
        in_dots = self._text(unit) in _DOTS or self._text(unit).startswith("थोप्ल")
        if in_dots and not is_the_games_name:
            columns, rows = columns - 1, rows - 1
        elif before in _DOTS or (columns != rows and self._text(unit) == "rows"):
            self._doubt_size(first)
        is_measured = unit == last + 1 and self._text(unit) in _DOTS + ("boxes",)
        last += is_measured
        if self._is_in_a_later_sentence(first):
            self._mentioned.append((first, self._settle(None, (columns, rows), first, last)))
        else:
            self.board = self._settle(self.board, allowed_board(columns, rows), first, last)

    def _is_in_a_later_sentence(self, at: int) -> bool:
        before = piece_at(self._pieces, at - 1)
        is_led = before.sort == "word" and before.row is self._pieces[at].row
        is_late = self._first_line is not None and at > self._first_line
        return is_late and is_led and before.text not in _SIZE_WORDS + ("kotha", "on")

    def _doubt_size(self, at: int) -> None:
        self.doubt = self.doubt or doubt_about_size(self._pieces[at].place)


def doubt_about_size(place: str) -> UnreadableError:
    words = say("{place} may give the size. Write it in boxes, like this: 5x5", place=place)
    return UnreadableError(words)
