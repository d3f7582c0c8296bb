"""Now `formats.reading`."""

from formats.reading.brackets import without_brackets
from formats.reading.mentions import Mention, UnreadableError
from formats.reading.pieces import pieces_of, rows_of
from formats.reading.scanning import Scanner
from formats.reading.title import Title

__all__ = ["Mention", "UnreadableError", "scan", "split_title"]


def split_title(text: str) -> tuple[str, list[tuple[int, str]]]:
    """All that is said before the first line, and the numbered rows from there on."""
    rows = rows_of(text)
    first = next((piece for piece in pieces_of(rows) if piece.sort == "line"), None)
    count = first.row[0] - 1 if first else len(rows)
    title = [row for _, row in rows[:count]]
    before = first.row[1].partition(first.text[:2])[0] if first else ""
    return "".join(f"{row}\n" for row in [*title, before] if row), rows[count:]


def scan(rows: list[tuple[int, str]]) -> list[Mention]:
    pieces = pieces_of(rows)
    Title(pieces)
    scanner = Scanner(without_brackets(pieces)[0])
    if scanner.loose_end:
        raise scanner.loose_end.not_a_line()
    return scanner.mentions
