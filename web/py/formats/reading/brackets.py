"""Takes the brackets out of a text: those with lines in them are variations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import Branch, Mention, UnreadableError
from formats.reading.pieces import piece_at
from rules.tree import MAX_BRANCHES, MAX_DEPTH, too_large

if TYPE_CHECKING:
    from formats.reading.pieces import Piece

_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def without_brackets(pieces: list[Piece]) -> tuple[list[Piece], list[Branch]]:
    """What is left of the text, and the main line, still empty, with each variation after it."""
    ends = _ends_of(pieces)
    lines = [at for at, piece in enumerate(pieces) if piece.sort == "line"]
    # A whole game may be given as one list.
    if whole := [at for at, end in ends.items() if lines and at < lines[0] and lines[-1] < end]:
        for at in whole:
            pieces[at].text, pieces[ends.pop(at)].text = ":", ","
    left: list[Piece] = []
    branches = [Branch()]
    open_ones, main_lines = [(branches[0], len(pieces))], 0
    for at, piece in enumerate(pieces):
        branch, end = open_ones[-1]
        if at in ends:
            drawn = len(branch.mentions) if branch.parent else main_lines
            if not drawn:
                raise _misplaced(piece)
            branches.append(Branch(branch, drawn - 1))
            open_ones.append((branches[-1], ends[at]))
            if len(open_ones) > MAX_DEPTH + 1 or len(branches) > MAX_BRANCHES:
                raise too_large()
        elif at == end:
            open_ones.pop()
        elif branch.parent is None:
            left.append(piece)
            main_lines += piece.sort == "line"
        elif piece.sort == "line":
            branch.mentions.append(_mention_at(pieces, at))
        elif _is_a_slip(piece, piece_at(pieces, at + 1)):
            raise piece.not_a_line()
    return left, branches


def _ends_of(pieces: list[Piece]) -> dict[int, int]:
    """Where each bracket with a line in it closes. Any other is a remark, or a move's number."""
    ends, opened, last_line = {}, [], -1
    for at, piece in enumerate(pieces):
        if piece.sort == "line":
            last_line = at
        elif piece.text in _CLOSERS:
            opened.append(at)
            if len(opened) > MAX_BRANCHES:
                raise too_large()
        elif opened and piece.text == _CLOSERS[pieces[opened[-1]].text]:
            start = opened.pop()
            if last_line > start:
                ends[start] = at
            elif not (at == start + 2 and _numbers_a_line(pieces, start + 1)):
                for inside in pieces[start : at + 1]:
                    inside.sort = "figure"
        elif piece.text in (")", "]", "}") and piece_at(pieces, last_line).row is piece.row:
            if _numbers_a_line(pieces, at - 1):
                continue
            raise _misplaced(piece)
    if opened and opened[0] < last_line:
        words = say("{place} opens a bracket that is never closed.", place=pieces[opened[0]].place)
        raise UnreadableError(words)
    return ends


def _is_a_slip(piece: Piece, after: Piece) -> bool:
    """As `b 3` and `bb3` are."""
    is_letters = piece.sort == "word" and len(piece.text) <= 1 + after.is_glued
    return is_letters and after.sort == "number"


def _numbers_a_line(pieces: list[Piece], at: int) -> bool:
    return piece_at(pieces, at).sort == "number" and piece_at(pieces, at + 2).sort == "line"


def _mention_at(pieces: list[Piece], at: int) -> Mention:
    piece, before = pieces[at], at - 1
    mention = Mention(0, piece.row[0], piece.text, piece.points)
    while pieces[before].text in (".", ":", "…"):
        before -= 1
    if pieces[before].sort == "number":
        mention.numbered = int(pieces[before].text)
        mention.is_a_reply = before < at - 2 or pieces[at - 1].text == "…"
    return mention


def _misplaced(piece: Piece) -> UnreadableError:
    return UnreadableError(say("{place} has a bracket that is out of place.", place=piece.place))
