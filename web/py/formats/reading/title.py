"""What a text states of its game: the size, the number of pens and who opens."""

from typing import Any

from base.words import say
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import Piece, piece_at
from rules.game import ALL_PENS, BLUE, RED, Pen, other

PEN_WORDS: dict[str, Pen] = {pen: pen for pen in ALL_PENS}
PEN_WORDS.update(dict.fromkeys("रातो रातोले rato ratole".split(), RED))
PEN_WORDS.update(dict.fromkeys("निलो निलोले नीलो नीलोले nilo nilole".split(), BLUE))
_FIRST = """open opens opened opener opening start starts started starter starting begin begins
began first सुरु पहिले पहिलो suru pahila pahile""".split()
# A clause that names the opener may follow one of the leads, and holds no words but the fillers.
_LEADS = "kotha the game match board boxes dots and pen player who by".split()
_FILLERS = _LEADS + "this to is was has had will goes went move moves moved plays played".split()
_FILLERS += "draws drew line with on at in गर्छ गर्यो garcha".split()
# Above the game other words may stand beside that clause, but not these before it or after it.
_IFS = "if when unless time".split()
_OF_PLAY = "chain chains loop loops box lose losing साङ्लो घेरो".split()
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_SIZE_WORDS = ("size", "sz", "board", "grid", "boardsize")
_TIMES = ("x", "by", "*", "गुणा")
_LINKS = ("is", "was", "by", "player", "move", "line")
_COLONS = (":", "=", '"')


class DisagreementError(UnreadableError):
    """The text gives two sizes, or two openers."""


class Title:
    """It may be anywhere in the text. Each of its `facts` has values, each with its piece."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.facts: dict[str, list[tuple[Any, Piece]]] = {"size": [], "pens": [], "opener": []}
        self._pieces = pieces
        lines = [at for at, piece in enumerate(pieces) if piece.sort == "line"]
        bare = [at for at in lines if not (self._word(at - 1, at) or self._word(at + 1, at))]
        self._first_line = min(bare + [len(pieces)])
        for at, piece in enumerate(pieces):
            if piece.sort == "number" or (piece.sort == "word" and piece.text in _NUMBERS):
                self._read_size(at)
        for at, piece in enumerate(pieces):
            if piece.sort == "word" and piece.text in PEN_WORDS:
                self._read_opener(at)

    @property
    def may_give_a_large_size(self) -> bool:
        """On a row above the game is a number that nothing explains, and that could be one."""
        row = piece_at(self._pieces, self._first_line).row
        above = [one for one in self._pieces[: self._first_line] if one.row is not row]
        return any(one.sort == "number" and 5 < int(one.text) < 12 for one in above)

    def stated(self, fact: str) -> Any:
        """None where the text does not say."""
        for value, piece in self.facts[fact]:
            if value != self.facts[fact][0][0]:
                words = say("{place} disagrees with what is said before it.", place=piece.place)
                raise DisagreementError(words)
        return self.facts[fact][0][0] if self.facts[fact] else None

    def _text(self, at: int) -> str:
        return piece_at(self._pieces, at).text

    def _word(self, at: int, beside: int) -> str:
        """Nothing, unless it is a word on the same row."""
        piece = piece_at(self._pieces, at)
        return piece.text if piece.sort == "word" and piece.row is self._pieces[beside].row else ""

    def _past(self, at: int, step: int, texts: Any) -> int:
        """The nearest piece that way which is none of these."""
        at += step
        while self._text(at) in texts:
            at += step
        return at

    def _count(self, at: int) -> int | None:
        if self._text(at) in _NUMBERS:
            return _NUMBERS.index(self._text(at))
        return int(self._text(at)) if piece_at(self._pieces, at).sort == "number" else None

    def _state(self, fact: str, value: object, first: int, last: int) -> None:
        self.facts[fact].append((value, self._pieces[first]))
        for at in range(first - (self._text(first - 1) == "kotha"), last + 1):
            self._pieces[at].sort = "said"

    def _read_size(self, at: int) -> None:
        """`4x4`, `5 by 5 dots`, `Size: 4` or `3 pens`."""
        columns, times = self._count(at) or 0, self._past(at, 1, ("-",))
        last, named = self._past(times, 1, ("-",)), self._past(at, -1, _COLONS + ("[", "is", "of"))
        is_on_one_row = piece_at(self._pieces, last).row is self._pieces[at].row
        rows = self._count(last) if self._text(times) in _TIMES and is_on_one_row else None
        is_named = self._text(named) in _SIZE_WORDS
        is_first = at < self._first_line and not (self.facts["size"] and self._text(times) == "by")
        # In a sentence, "4 players" may be those at a club.
        is_alone = not (self._word(at - 1, at) or self._word(at - 2, at))
        if self._text(at + 1) in ["pens"] + ["players"] * is_alone and 2 <= columns <= len(
            ALL_PENS
        ):
            self._state("pens", columns, at, at + 1)
        elif rows is None:
            is_a_move = self._text(at + 1) in (".", ")")
            is_a_table = self._text(named) == "board" and self._text(named + 1) != ":"
            if is_named and not (is_a_move or is_a_table):
                self._state("size", (columns, columns), named, at)
        elif is_named or is_first or self._word(at - 1, at) in ("", "kotha", "on"):
            unit = self._past(last, 1, ("grid", "board", "of", "in", "(", ","))
            is_dots = self._text(unit) in ("dot", "dots", "points") or "थोप्ल" in self._text(unit)
            is_dots = is_dots and not (self._text(unit) == "points" and self._word(unit + 1, unit))
            extra = is_dots and not self._text(unit + 2).startswith("box")
            last += unit == last + 1 and (extra or self._text(unit) == "boxes")
            self._state("size", (columns - extra, rows - extra), named if is_named else at, last)

    def _read_opener(self, at: int) -> None:
        """`First: Blue`, `Blue goes first` or `Red went second`, as a whole clause."""
        pen = PEN_WORDS[self._text(at)]
        first, last = self._past(at, -1, _COLONS + tuple(_FILLERS)), self._past(at, 1, _FILLERS)
        names_another = self._text(last + 1) in _COLONS and self._text(last + 2) in PEN_WORDS
        is_linked = any(self._text(one) in _COLONS + _LINKS for one in range(first, at))
        if is_linked and self._text(first) in _FIRST and self._pieces[first].sort == "word":
            last = at
        elif self._text(last) in _FIRST + ["second"] and not names_another:
            first, pen = at, other(pen) if self._text(last) == "second" else pen
        else:
            return
        end = last + 1
        while self._word(end, last) in _FILLERS + ["first"]:
            end += 1
        lead = self._word(first - 1, first)
        begins, ends = lead in _LEADS + [""], not self._word(end, last)
        is_of_play = any(self._word(near, at) in _OF_PLAY for near in range(last, last + 5))
        is_a_title = at < self._first_line and not (is_of_play or lead in _IFS)
        if (begins and ends) or (is_a_title and (ends or self._text(at + 1) == "opens")):
            self._state("opener", pen, first, last)
