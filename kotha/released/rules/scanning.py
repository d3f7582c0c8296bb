"""Now `formats.reading`."""

from formats.reading.mentions import Mention, UnreadableError
from formats.reading.pieces import pieces_of, rows_of
from formats.reading.remarks import without_remarks, without_variations
from formats.reading.scanning import main_line
from formats.reading.title import Title

__all__ = ["Mention", "UnreadableError", "scan", "split_title"]


def split_title(text: str) -> tuple[str, list[tuple[int, str]]]:
    """All that is said before the first line, and the numbered rows from there on."""
    rows = rows_of(text)
    pieces = without_remarks(pieces_of(rows), [])
    first = next((piece for piece in pieces if piece.sort == "line"), None)
    count = first.row[0] - 1 if first else len(rows)
    title = [row for _, row in rows[:count]]
    before = first.row[1].partition(first.text[:2])[0] if first else ""
    return "".join(f"{row}\n" for row in [*title, before] if row), rows[count:]


def scan(rows: list[tuple[int, str]]) -> list[Mention]:
    pieces = pieces_of(rows)
    Title(pieces)
    mentions, loose_end = main_line(without_variations(without_remarks(pieces, []))[0])
    if loose_end:
        raise loose_end.not_a_line()
    return mentions
