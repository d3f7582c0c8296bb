"""Sets apart what is not the main line: rows that only speak of a line, and what is in brackets."""

from base.words import say
from formats.reading.mentions import Branch, UnreadableError, never_closed
from formats.reading.pieces import Piece, by_row, piece_at
from formats.reading.scanning import label_end, mention_at, number_before
from formats.reading.title import PEN_WORDS
from rules.tree import MAX_BRANCHES, MAX_DEPTH, too_large

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
MOST_QUOTED = 8


def without_remarks(pieces: list[Piece], notes: list[str]) -> list[Piece]:
    """Prose stays as a "remark", since a line may be missing where it stands between two others."""
    kept, before = [], ""
    names = [at for at, piece in enumerate(pieces) if piece.sort == "line"][:3]
    # Above move 1, `U12` and `Room B2` are no lines.
    first = next((at for at in names if _number_of(pieces, at) == 1), 0)
    title = [pieces[at] for at in names if at < first and _number_of(pieces, at) is None]
    _pass_over(title, notes)
    for row in by_row(pieces):
        start = label_end(row)
        lines = [at for at in range(start, len(row)) if row[at].sort == "line"]
        number = _number_of(row, lines[0]) if lines else None
        is_tag = row[0].text == "[" and [piece.text for piece in row[-2:]] == ['"', "]"]
        is_comment = is_tag or (row[0].text == "#" and number != 1)
        if lines and (is_comment or _is_prose(row[start:], number, before)):
            _pass_over(row, notes)
        elif lines:
            before = "lines" if lines[1:] or number else "a line"
        kept += [] if is_comment else row
    return kept


def _number_of(pieces: list[Piece], line: int) -> int | None:
    at = number_before(pieces, line)
    return None if at is None else int(pieces[at].text)


def _pass_over(pieces: list[Piece], notes: list[str]) -> None:
    for piece in pieces:
        if piece.sort == "line":
            notes.append(say("{place} is in a remark, and was passed over.", place=piece.place))
        piece.sort = "remark"


def _is_prose(row: list[Piece], number: int | None, before: str) -> bool:
    """A question or mostly words, in which no line follows another.

    `before` is what the game's last row held: in a column of lines, words may follow any.
    """
    counted = [one for one in row if one.sort in ("line", "word") and one.text not in PEN_WORDS]
    sorts = "".join(piece.sort[0] for piece in counted)
    last_line = max(at for at, piece in enumerate(row) if piece.sort == "line")
    is_in_brackets = before and any(piece.text in _CLOSERS for piece in row[:last_line])
    if is_in_brackets or (before == "a line" and sorts[0] == "l"):
        return False
    if sorts[0] == "w" and row[-1].text == "?" and sorts.count("l") <= 2:
        return True
    is_numbered = number is not None and (sorts[0] == "l" or number == 1)
    return sorts.count("w") > sorts.count("l") and "ll" not in sorts and not is_numbered


def words_passed_over(pieces: list[Piece]) -> list[str]:
    """A note that quotes them, if there are any."""
    runs: list[str] = []
    for at, piece in enumerate(pieces):
        if piece.sort == "word" and at and pieces[at - 1].sort == "word":
            runs[-1] += (" " if piece.row is pieces[at - 1].row else "\n") + piece.text
        elif piece.sort == "word":
            runs.append(piece.text)
    quoted: list[str] = []
    for run in "\n".join(runs).splitlines():
        quote = f"“{run[:40]}…”" if run[41:] else f"“{run}”"
        quoted += [quote] * (quote not in quoted and len(quoted) <= MOST_QUOTED)
    words = ", ".join(quoted[:MOST_QUOTED] + ["…"] * len(quoted[MOST_QUOTED:]))
    return [say("Passed over: {words}", words=words)] if quoted else []


def without_variations(pieces: list[Piece]) -> tuple[list[Piece], list[Branch]]:
    """What is left of the text, and the main line, still empty, with each variation after it."""
    ends, left, branches = _brackets_round_lines(pieces), [], [Branch()]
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
            branch.mentions.append(mention_at(pieces, at))
        elif _is_a_slip(piece, piece_at(pieces, at + 1)):
            raise piece.not_a_line()
    return left, branches


def _is_a_slip(piece: Piece, after: Piece) -> bool:
    """As `b 3` and `bb3` are."""
    return (piece.sort, after.sort) == ("word", "number") and len(piece.text) <= 1 + after.is_glued


def _brackets_round_lines(pieces: list[Piece]) -> dict[int, int]:
    """Where each closes. If no line stands outside them, the outermost are only punctuation."""
    opened: list[int] = []
    first_line = next((at for at, piece in enumerate(pieces) if piece.sort == "line"), 0)
    ends, outermost, last_line, has_main_line = {}, [], -1, False
    for at, piece in enumerate(pieces):
        is_a_number = piece.text == ")" and number_before(pieces, at + 1) is not None
        follows_a_line = piece_at(pieces, last_line).row is piece.row
        if piece.sort == "line":
            last_line, has_main_line = at, has_main_line or not opened
        elif piece.text in _CLOSERS:
            opened.append(at)
            if len(opened) > MAX_BRANCHES:
                raise too_large()
        elif opened and piece.text == _CLOSERS[pieces[opened[-1]].text]:
            if last_line > (start := opened.pop()):
                ends[start] = at
                outermost += [start] * (not opened)
            elif not (is_a_number and at == start + 2):
                for inside in pieces[start : at + 1]:
                    inside.is_aside = True
        elif piece.text in _CLOSERS.values() and follows_a_line and not is_a_number:
            raise _misplaced(piece)
    if opened and first_line <= opened[-1] < last_line:
        raise never_closed(pieces[opened[0]].place)
    return {at: end for at, end in ends.items() if has_main_line or at not in outermost}


def _misplaced(piece: Piece) -> UnreadableError:
    return UnreadableError(say("{place} has a bracket that is out of place.", place=piece.place))
