"""Comments in notation, which are taken out first so that no word of theirs is read as the game.

Braces are comments only in a text with the tag. In any other they are brackets like the rest.
"""

from typing import TypeAlias

from formats.reading.mentions import never_closed, place_of
from formats.reading.pieces import NOTHING, Piece, Row, rows_of
from formats.transcript import COMMENTS_TAG, ESCAPES
from rules.comments import clean_comment, one_after_another

# The row and the column at which it stood, and its words.
Comment: TypeAlias = tuple[int, int, str]

_TAGS = [COMMENTS_TAG.lower().replace(" ", space) for space in " \n"]
# Control characters, which no comment has, stand in for a whole comment and for each escape.
_PLACE, _STAND_INS = "\x02", "\x03\x04\x05\x06"


def without_comments(text: str) -> tuple[str, list[str]]:
    """And the words of each, in order."""
    plain = "\n".join(row for _, row in rows_of(text)) if "{" in text else ""
    if not any(tag in plain for tag in _TAGS):
        return text, []
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for char in _PLACE + _STAND_INS:
        text = text.replace(char, "\x01")
    for (_, escape), stand_in in zip(ESCAPES, _STAND_INS):
        text = text.replace(escape, stand_in)
    parts = text.split("{")
    kept, comments = parts[:1], []
    for part in parts[1:]:
        inside, end, after = part.partition("}")
        if not end:
            row = "".join(kept).count("\n") + 1
            raise never_closed(place_of("{" + inside.split("\n")[0].strip(), row))
        kept.append(f" {_PLACE} " + "\n" * inside.count("\n") + after)
        comments.append(_words_in(inside))
    return "".join(kept), comments


def located(rows: list[Row], comments: list[str]) -> tuple[list[Row], list[Comment]]:
    """The rows with no trace of the comments, and where each one was."""
    if not comments:
        return rows, []
    whole = "\n".join(text for _, text in rows)
    for tag in _TAGS:
        whole = whole.replace(tag, "\n" * tag.count("\n"))
    cleared, places = [], []
    for (number, _), text in zip(rows, whole.split("\n")):
        column = 0
        for before in text.split(_PLACE)[:-1]:
            column += len(before) + 1
            places.append((number, column))
        cleared.append((number, text.replace(_PLACE, " ")))
    return cleared, [(row, column, words) for (row, column), words in zip(places, comments)]


def attach(comments: list[Comment], pieces: list[Piece]) -> str:
    """Gives each to the line before it, as PGN does. What is left is on the starting position."""
    start = Piece("", "", (0, ""), 0)
    lines, waiting = [start], comments[::-1]
    for piece in pieces + [NOTHING] if comments else ():
        while waiting and (piece is NOTHING or waiting[-1][:2] <= (piece.row[0], piece.start)):
            lines[-1].comment = one_after_another(lines[-1].comment, waiting.pop()[2])
        if piece.sort == "line":
            lines[-1] = piece
        elif piece.text == "(":
            lines.append(lines[-1])
        elif piece.text == ")" and lines[1:]:
            lines.pop()
    return start.comment


def _words_in(braces: str) -> str:
    """A row that was broken on its way, and perhaps quoted, is joined again."""
    rows = braces.split("\n")
    words = " ".join(rows[:1] + [row.lstrip("> ") for row in rows[1:]])
    for (char, _), stand_in in zip(ESCAPES, _STAND_INS):
        words = words.replace(stand_in, char)
    return clean_comment(words)
