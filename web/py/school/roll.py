"""Reads a class's list of names, as a teacher has it."""

from base.checks import MAX_NAME_LENGTH, clean_name
from base.words import numerals, say

MAX_LENGTH = 20_000
_DIGITS = "0123456789०१२३४५६७८९"
_AFTER_A_NUMBER, _BULLETS = ".):-–।", "-–•*·"
_PARTINGS = "\t|;,"
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060"
# What a column's heading may be made of, if it is of the pupils' own names.
_NAME = {"name", "names", "surname", "नाम", "थर", "नामथर", "नामावली"}
_OF_A_PUPIL = {"student", "students", "pupil", "pupils", "player", "players", "s", "of", "the"}
_OF_A_PUPIL |= {"full", "first", "middle", "last", "विद्यार्थीको", "विद्यार्थी", "खेलाडीको", "पूरा"}


class RollError(ValueError):
    """The message is for the teacher."""


class Roll:
    """`passed_over` are the rows of headings."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            words = say("That list is too long: the most is {most} characters.", most=MAX_LENGTH)
            raise RollError(words)
        rows = _rows_in(text)
        uses = [sum(one in row for row in rows) for one in _PARTINGS]
        parting = _PARTINGS[uses.index(max(uses))]
        table = [_cells(row, parting) for row in rows]
        table = [cells for cells in table if "".join(cells).strip("-: ")]
        self.passed_over: list[str] = []
        self.names = [_checked(name) for name in self._names_in(table, parting)]

    def _names_in(self, table: list[list[str]], parting: str) -> list[str]:
        columns: list[int] = []
        for at, cells in enumerate(table):
            if columns := [column for column, cell in enumerate(cells) if _heads_names(cell)]:
                table = self._from(at + 1, table)
                break
        numbered = [at for at, cells in enumerate(table) if _is_numbered(cells[0])]
        if 2 * len(numbered) > len(table) and numbered[0] and not columns:
            table = self._from(numbered[0], table)
        if len(table) > 1 and any(_is_a_number(cell) for cells in table for cell in cells):
            columns = columns or _column_of_names(table)
        self.passed_over += [cells[0] for cells in table if _is_a_label(cells)]
        table = [cells for cells in table if not _is_a_label(cells)]
        if not (columns and any(cells[1:] for cells in table)):
            return [name for name in _listed(table, parting) if name]
        names = []
        for cells in table:
            # A row that was typed in below a table has no columns.
            own = [cell for at, cell in enumerate(cells) if at in columns] if cells[1:] else cells
            if name := _unnumbered(" ".join(own)):
                names.append(name)
            else:
                self.passed_over.append(" ".join(filter(None, cells)))
        return names

    def _from(self, start: int, table: list[list[str]]) -> list[list[str]]:
        self.passed_over += [" ".join(filter(None, cells)) for cells in table[:start]]
        return table[start:]


def told_apart(names: list[str], taken: list[str]) -> list[str]:
    """A name that comes twice, or is taken, gets the first number that is free."""
    used, told = {name.lower() for name in taken}, []
    lowered = [name.lower() for name in names]
    for name in names:
        number = 1 if lowered.count(name.lower()) > 1 and name.lower() not in used else 2
        new = name if lowered.count(name.lower()) == 1 else _with_number(name, number)
        while new.lower() in used:
            new, number = _with_number(name, number), number + 1
        used.add(new.lower())
        told.append(new)
    return told


def _with_number(name: str, number: int) -> str:
    return name[: MAX_NAME_LENGTH - 5] + numerals(f" ({number})")


def _rows_in(text: str) -> list[str]:
    for char in _UNSEEN:
        text = text.replace(char, "")
    text = text.replace("\u00a0", " ")
    rows = text.replace("\r", "\n").replace("\u2028", "\n").split("\n")
    if any((char < " " and char != "\t") or char == "\ufffd" for row in rows for char in row):
        raise RollError(say("That list has characters that are not text. Copy it again."))
    return [row for row in rows if row.strip()]


def _cells(row: str, parting: str) -> list[str]:
    """Nothing parts what is between quotes."""
    cells = [""]
    for at, piece in enumerate(row.split('"')):
        parts = [piece] if at % 2 else piece.split(parting)
        cells = cells[:-1] + [cells[-1] + parts[0]] + parts[1:]
    return [cell.strip() for cell in cells]


def _listed(table: list[list[str]], parting: str) -> list[str]:
    rows = [[cell for cell in cells if cell] for cells in table]
    if rows[1:] and any(_is_numbered(cells[0]) for cells in rows) and parting == ",":
        # A comma inside a numbered row is part of its name, unless another number follows.
        rows = [
            cells if _is_numbered(cells[-1]) or not _is_numbered(cells[0]) else [", ".join(cells)]
            for cells in rows
        ]
    elif rows[1:] and len({len(cells) for cells in rows}) == 1 and rows[0][1:]:
        is_a_list = table[0][-1] == "" or _is_numbered(rows[0][1])
        if not is_a_list:
            raise _several_columns()
    cells = [cell for cells in rows for cell in cells]
    if cells[1:] and len(rows) == 1:
        cells = cells[:-1] + _around_and(cells[-1])
    return [_unnumbered(name) for cell in cells for name in _at_numbers(cell)]


def _column_of_names(table: list[list[str]]) -> list[int]:
    """The one column whose words mostly differ from row to row, as a class's or a sex's do not."""
    found = []
    for column in range(max(map(len, table))):
        cells = {cells[column] for cells in table if cells[column:]}
        words = [cell for cell in cells if len(cell) > 1 and not _is_a_number(cell)]
        found += [column] * (2 * len(words) > len(table))
    if found[1:]:
        raise _several_columns()
    return found


def _several_columns() -> RollError:
    return RollError(
        say("It is not clear which of these are whole names. Put one on each row, with no comma.")
    )


def _heads_names(cell: str) -> bool:
    words = set("".join(" " if char in "’'.,:_/()-" else char for char in cell.lower()).split())
    return bool(words & _NAME) and words <= _NAME | _OF_A_PUPIL


def _is_a_label(cells: list[str]) -> bool:
    """As `Girls:` and `Total: 40` are."""
    label, colon, rest = cells[0].partition(":")
    return bool(colon and not (cells[1:] or _is_numbered(label)) and not _past(rest, _DIGITS + " "))


def _is_a_number(cell: str) -> bool:
    return bool(cell) and not _past(cell, _DIGITS + _AFTER_A_NUMBER + "/+ ")


def _is_numbered(cell: str) -> bool:
    return cell.lstrip("(")[:1] in tuple(_DIGITS)


def _unnumbered(cell: str) -> str:
    return _past(cell, "( " + _DIGITS + _AFTER_A_NUMBER + _BULLETS).replace("।", " ").strip()


def _past(text: str, chars: str) -> str:
    """MicroPython's own `lstrip` takes bytes, and would cut a letter in two."""
    return text[next((at for at, char in enumerate(text) if char not in chars), len(text)) :]


def _at_numbers(cell: str) -> list[str]:
    """As in `1. Sita 2. Ram`."""
    parts = [""]
    for word in cell.split():
        after = _past(word, _DIGITS)
        if _is_numbered(cell) and after != word and after[:1] in (".", ")"):
            parts.append("")
        parts[-1] += " " + word
    return parts


def _around_and(cell: str) -> list[str]:
    text = " " + cell
    for word in (" and ", " & ", " र "):
        text = text.replace(word, "\n")
    return text.split("\n")


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if clean_name(name) != name:
        words = say(
            "“{name}…” is not a name of up to {most} letters. Put one name on each row.",
            name=name[:20],
            most=MAX_NAME_LENGTH,
        )
        raise RollError(words)
    return name
