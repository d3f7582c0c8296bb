"""Finds the rows that speak of a line without playing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.pieces import by_row, piece_at

if TYPE_CHECKING:
    from formats.reading.pieces import Piece

MOST_IN_A_REMARK = 2


def pass_over_remarks(pieces: list[Piece]) -> list[str]:
    """Gives a note for each line that is passed over."""
    notes = []
    for row in by_row(pieces):
        lines = [at for at, piece in enumerate(row) if piece.sort == "line"]
        if 0 < len(lines) <= MOST_IN_A_REMARK and _is_a_remark(row, lines[0]):
            notes += [passed_over(row[at]) for at in lines]
            for piece in row:
                piece.sort = "figure" if piece.sort in ("line", "number") else piece.sort
    return notes


def passed_over(line: Piece) -> str:
    return say("{place} is in a remark, and was passed over.", place=line.place)


def _is_a_remark(row: list[Piece], line: int) -> bool:
    """A question, a tag, a row after `#`, a phone's signature, or a sender such as `dan_b3`."""
    texts, is_numbered = [piece.text for piece in row], piece_at(row, line - 2).sort == "number"
    follows_a_word = piece_at(row, line - 1 - 2 * is_numbered).sort == "word"
    is_tag = texts[0] == "[" and row[1].sort == "word" and texts[-2:] == ['"', "]"]
    is_hashed = texts[0] == "#" and follows_a_word and not (is_numbered or row[1].is_glued)
    is_sender = line == 2 and row[0].sort == "word" and texts[1] == "_" and row[1].is_glued
    is_question = follows_a_word and texts[-1] == "?" and "(" not in texts
    return is_tag or is_hashed or is_sender or is_question or texts[:2] == ["sent", "from"]
