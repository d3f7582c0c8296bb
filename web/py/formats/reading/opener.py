"""Who a text says opens. "Blue opens" says it; "Blue opens the chain" does not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import piece_at
from rules.game import ALL_PENS, BLUE, RED, other

if TYPE_CHECKING:
    from formats.reading.pieces import Piece
    from rules.game import Pen

PEN_WORDS: dict[str, Pen] = {pen: pen for pen in ALL_PENS}
PEN_WORDS.update(dict.fromkeys("रातो रातोले rato ratole".split(), RED))
PEN_WORDS.update(dict.fromkeys("निलो निलोले नीलो नीलोले nilo nilole".split(), BLUE))
_VERBS = "opens opened starts started begins began सुरु पहिले suru pahila pahile".split()
_FIRST = _VERBS + "open opener opening start starter starting begin first पहिलो".split()
_ORDER = ("second", "last", "player", "st", "nd")
_LEADS = "kotha game board boxes dots and pen player who by".split()
_BETWEEN = """pen player to is was has had the will goes went moves moved plays played draws
drew""".split()
_TAILS = "the this game match first move line with on at in and गर्छ गर्यो garcha".split()
_IFS = ("if", "when", "unless", "time")
_PLAY = "chain chains loop loops box lose losing साङ्लो घेरो".split()


class Opener:
    """Red opens unless the text says otherwise, so it must not even seem to: that is a `doubt`."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pen: Pen | None = None
        self.doubt: UnreadableError | None = None
        self._pieces = pieces
        self._first_line = next((at for at, one in enumerate(pieces) if one.sort == "line"), 0)
        loose = [at for at in self._pens() if not self._read(at)]
        suspects = [at for at in loose if self._seems_to_say(at) not in (None, self.pen)]
        if suspects := suspects or ([] if self.pen else self._hints()):
            self.doubt = doubt_about_opener(pieces[suspects[0]].place)

    def _pens(self) -> list[int]:
        words = enumerate(self._pieces)
        return [at for at, one in words if one.sort == "word" and one.text in PEN_WORDS]

    def _text(self, at: int) -> str:
        return piece_at(self._pieces, at).text

    def _word(self, at: int, beside: int) -> str:
        """Nothing, unless it is a word on the same row."""
        piece = piece_at(self._pieces, at)
        return piece.text if piece.sort == "word" and piece.row is self._pieces[beside].row else ""

    def _claim(self, at: int) -> tuple[Pen, int, int] | None:
        """Of the pen's name there: who would open, and the first and last pieces that say so."""
        pen, last, first = PEN_WORDS[self._text(at)], at + 1, at - 1
        while self._text(last) in _BETWEEN:
            last += 1
        while self._text(first) in (":", "=", '"', "is", "was", "by", "player", "move", "line"):
            first -= 1
        names_another = self._text(last + 1) in (":", "=") and self._text(last + 2) in PEN_WORDS
        if first < at - 1 and self._text(first) in _FIRST:
            return pen, first, at
        if self._text(last) in _FIRST and not names_another:
            return pen, at, last
        return (other(pen), at, last) if self._text(last) == "second" else None

    def _read(self, at: int) -> bool:
        """A clause that says nothing else is taken at its word, and so is Kotha's own title."""
        if (claim := self._claim(at)) is None:
            return False
        pen, first, last = claim
        lead = self._word(first - 1, first)
        is_a_clause = (not lead or lead in _LEADS) and self._ends_a_clause(last)
        is_our_own = self._text(at + 1) == "opens" and at < self._first_line and lead not in _IFS
        if not (is_a_clause or (is_our_own and not self._is_about_play(last))):
            return False
        if self.pen not in (None, pen):
            raise self._pieces[first].disagrees()
        self.pen = pen
        for piece in self._pieces[first : last + 1]:
            piece.sort = "said"
        return True

    def _ends_a_clause(self, last: int) -> bool:
        following = last + 1
        while self._word(following, last) in _TAILS:
            following += 1
        return not self._word(following, last)

    def _is_about_play(self, at: int) -> bool:
        for near in range(at + 1, at + 5):
            if not self._word(near, at):
                break
            if self._text(near) in _PLAY:
                return True
        return any(self._word(near, at) in _PLAY for near in (at - 1, at - 2))

    def _seems_to_say(self, at: int) -> Pen | None:
        claim = self._claim(at)
        is_play = claim and (self._is_about_play(claim[1]) or self._is_about_play(claim[2]))
        return claim[0] if claim and not is_play else None

    def _hints(self) -> list[int]:
        pens, hints = self._pens(), []
        early = [at for at in pens if at < self._first_line]
        for at, piece in enumerate(self._pieces):
            if piece.sort != "word" or self._is_about_play(at):
                continue
            is_verb = piece.text in _VERBS or (
                piece.text == "first" and self._text(at - 1) in _BETWEEN
            )
            is_order = piece.text in _ORDER and bool(early) and at < self._first_line
            if is_order or (piece.text in _FIRST and pens) or (is_verb and self._ends_a_clause(at)):
                hints.append(at)
        for at in pens:
            after = piece_at(self._pieces, at + 1 + (self._text(at + 1) == ":"))
            is_told = after.sort == "line" or after.text in ("wins", "won") or self._claim(at)
            is_named_first = early[:1] == [at] and PEN_WORDS[self._text(at)] != RED
            if self._text(at + 1) == "to" or (is_named_first and not is_told):
                hints.append(at)
        return hints


def doubt_about_opener(place: str) -> UnreadableError:
    words = say("{place} may say who opens. Write it like this: Blue opens", place=place)
    return UnreadableError(words)
