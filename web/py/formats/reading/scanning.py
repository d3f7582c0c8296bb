"""Follows the main line through the words round it.

Words are passed over wherever they cannot hide a line: before the game or after it, in a label such
as a chat's time and sender, or where the next move's number vouches for them.
"""

import re

from base.words import say
from formats.reading.mentions import Mention, UnreadableError, cut_short
from formats.reading.pieces import Piece, by_row, piece_at
from formats.reading.title import PEN_WORDS

_ENDS_A_LABEL = (":", "]", ">", '"', "=", "am", "pm")
_ENDINGS = "resign resigns resigned wins won draw gg".split()
# A line that was badly written, as `c 2`, `cc2`, `2c` and `cl` are.
_SLIP = re.compile(r"([a-z][a-z]? \d+|\d+ [a-z][a-z]?|[a-z]l)$")


def number_before(pieces: list[Piece], at: int) -> int | None:
    """Where that line's move number is, if it has one. The 3 of `Game 3: b1` is none."""
    line, before = piece_at(pieces, at), at - 1
    while piece_at(pieces, before).sort == "mark" or piece_at(pieces, before).text in PEN_WORDS:
        before -= 1
    word, number, mark = (piece_at(pieces, before + step) for step in (-1, 0, 1))
    is_of_a_word = word.sort == "word" and word.row is number.row
    if is_of_a_word and (mark.text == ":" or (number.is_glued and mark.text != ".")):
        return None
    is_near = number.row is line.row or (mark.text in (".", ")") and not is_of_a_word)
    return before if line.sort == "line" and number.sort == "number" and is_near else None


def mention_at(pieces: list[Piece], at: int) -> Mention:
    """With the number and the pen that are written before it."""
    mention, number = pieces[at].as_mention(), number_before(pieces, at)
    if number is not None:
        mention.numbered = int(pieces[number].text)
        mention.is_a_reply = pieces[number + 1].text == piece_at(pieces, number + 2).text == "."
    at -= 1 + (piece_at(pieces, at - 1).text == ":")
    pen, lead = piece_at(pieces, at), piece_at(pieces, at - 1)
    if pen.sort == "word" and pen.row[0] == mention.row and pen.text in PEN_WORDS:
        is_in_a_sentence = lead.sort == "word" and lead.row is pen.row
        mention.pen, pen.sort = (
            (None, "word") if is_in_a_sentence else (PEN_WORDS[pen.text], "said")
        )
    return mention


def label_end(row: list[Piece]) -> int:
    """Where the words that only lead up to the row's lines end."""
    start, has_time = 0, False
    for at, piece in enumerate(row):
        if piece.sort == "line" and has_time and piece_at(row, at + 1).text == ":":
            piece.sort = "word"
        elif piece.sort == "line":
            break
        elif piece.text == ":" and (
            number_before(row, at + 1) is not None or piece_at(row, at - 1).text in PEN_WORDS
        ):
            continue
        elif piece.sort in ("figure", "said") or piece.text in _ENDS_A_LABEL:
            start, has_time = at + 1, piece.text != ":" and (has_time or piece.sort == "figure")
    return start


def main_line(pieces: list[Piece]) -> tuple[list[Mention], Piece | None]:
    """And what may be one more line, badly written. That matters unless the game is over."""
    body, senders = [], {}
    for row in by_row(pieces):
        body += [piece for piece in row[label_end(row) :] if not piece.is_aside]
        if row[0].sort == "word" and piece_at(row, 1).text == ":":
            senders[row[0].row[0]] = row[0].text
    mentions: list[Mention] = []
    last, is_slashed = -1, False
    for at in [at for at, piece in enumerate(body) if piece.sort == "line"]:
        mention, number = mention_at(body, at), number_before(body, at)
        # A bare number among lines that have none is more likely half of one.
        has_none = mentions and mentions[0].numbered is None
        if number is not None and has_none and body[number + 1].text not in (".", ")", ":"):
            mention.numbered = number = None
        if has_none and mention.numbered == 1:
            raise UnreadableError(say("{place} stands before move 1.", place=mentions[-1].place))
        is_slashed = is_slashed or (len(mentions) == 1 and body[at - 1].text == "/")
        strays = _strays(body[last + 1 : at if number is None else number], is_slashed)
        if mentions and strays and (number is None or _is_half_a_line(strays[0], mentions[-1])):
            raise strays[0].not_a_line()
        lead = piece_at(body, at - 1)
        if not mentions and lead.sort == "word" and lead.row is body[at].row and not lead.text[2:]:
            raise lead.not_a_line()
        mention.number = len(mentions) + 1
        mention.sender = None if mention.numbered else senders.get(mention.row)
        mentions, last = mentions + [mention], at
    _check_ends(mentions, body[last:])
    return mentions, _loose_end(body[last:], mentions[-1]) if mentions else None


def _strays(between: list[Piece], is_slashed: bool) -> list[Piece]:
    """Words, numbers, and the gaps in `b1 ? d1`, `b1...d1` and `b1/d1`, but not `b1? d1`."""
    strays: list[Piece] = []
    for at, piece in enumerate(between):
        is_a_gap = piece.text == "." == piece_at(between, at + 1).text
        is_a_gap |= piece.text == ("?", "/")[piece.is_glued] and not (is_slashed and piece.is_glued)
        if piece.text in _ENDINGS:
            strays = [stray for stray in strays if stray.sort != "number"]
        elif is_a_gap or (
            piece.sort in ("word", "number", "remark") and piece.text not in PEN_WORDS
        ):
            strays.append(piece)
    return strays


def _is_half_a_line(stray: Piece, last: Mention) -> bool:
    """A number may be the end of the line before it, or be that of a move with no line."""
    is_numbering = stray.written.startswith((stray.text + ".", stray.text + ")"))
    return stray.sort == "number" and (stray.row[0] == last.row or is_numbering)


def _check_ends(mentions: list[Mention], ending: list[Piece]) -> None:
    """`ending` is the last line and what follows it."""
    texts = [piece.text for piece in ending]
    if mentions and mentions[0].is_a_reply:
        words = say("{place} leaves out who opens, and with which line.", place=mentions[0].place)
        raise UnreadableError(words)
    if mentions and texts[1:4] == ["."] * 3 and "more" in texts[4:6]:
        raise cut_short(mentions[-1].row)
    rows = [mention.row for mention in mentions[-3:]]
    if rows[2:] and rows[0] == rows[1] < rows[2] and ending[0].row[1].strip() == texts[0] + "?":
        raise UnreadableError(say("{place} is a question. Is it played?", place=mentions[-1].place))


def _loose_end(ending: list[Piece], last: Mention) -> Piece | None:
    strays = _strays(ending[1:], True)
    for row in by_row([stray for stray in strays if stray.sort in ("word", "number")]):
        is_short = row[0].row is ending[0].row and not (last.numbered or row[1:] or row[0].text[2:])
        words = " ".join(piece.text for piece in row[:3])
        if is_short or _is_half_a_line(row[0], last) or _SLIP.match(words):
            return row[0]
    return None
