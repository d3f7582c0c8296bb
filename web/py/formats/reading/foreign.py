"""Other programs' records: Little Golem's export, trmph links and `.dbl` files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.reading.mentions import Branch, Mention, UnreadableError
from formats.reading.pieces import DIGITS, LETTERS, cut_short, not_a_line, place_of
from formats.reading.title import doubt_about_size
from rules.game import BLUE, RED
from rules.tree import MAX_BRANCHES, too_large

if TYPE_CHECKING:
    from formats.reading.pieces import Row
    from rules.game import Pen

_TRMPH = "trmph.com/dnb/board#"
_SGF_PENS: dict[str, Pen] = {"b": RED, "r": BLUE, "w": BLUE}
_SGF_SETUPS = ("ab", "ar", "aw", "ae")
SGF_SIDE = 5


def with_links_spelt_out(rows: list[Row], notes: list[str]) -> list[Row]:
    """A trmph link holds a size and lines in our own notation. It is read, and never fetched."""
    spelt, seen = [], set()
    for number, text in rows:
        for word in [word for word in text.split() if "://" in word or _TRMPH in word]:
            before, _, text = text.partition(word)
            size, _, lines = word.partition(_TRMPH)[2].replace("%2c", ",").partition(",")
            spelt.append((number, before))
            if _TRMPH not in word:
                notes.append(say("The link on row {row} was passed over.", row=number))
            elif (
                "…" in lines
                or ".." in lines
                or text.lstrip()[:1] == "…"
                or text.lstrip()[:2] == ".."
            ):
                raise cut_short(number)
            elif (lines := lines.split("?")[0].rstrip(".,)]>")) not in seen:
                # Mail often gives a link twice.
                seen.add(lines)
                spelt.append((number, (size if "x" in size else f"{size}x{size}") + " " + lines))
        spelt.append((number, text))
    return spelt


def is_sgf(rows: list[Row]) -> bool:
    text = "".join("".join(text for _, text in rows).split())
    return any(mark in text for mark in (";b[", ";r[", ";w[", "(;"))


class Sgf:
    """`rest` is the text without the record, and with its size as a title would give it."""

    def __init__(self, rows: list[Row]) -> None:
        self.branches = [Branch()]
        self._branch = self.branches[0]
        self._opened: list[tuple[Branch, int]] = []
        self._follows_a_variation = False
        self._row, self._kept = 1, 0
        kept, name = [], ""
        parts = "\n".join(text for _, text in rows).replace("\\]", "").split("]")
        for part in parts[:-1]:
            between, bracket, value = part.partition("[")
            if not bracket:
                raise self._cut_short(part)
            named = between.rstrip()
            before = named.rstrip(LETTERS)
            # A property may have several values, but a chat's time is not one.
            goes_on = not (named or any(char in DIGITS for char in value))
            name = named[len(before) :] or (name if goes_on else "")
            kept.append(self._past(before + between[len(named) :]))
            if name == "sz":
                if value.strip(DIGITS + ":x ") or not value.strip():
                    raise doubt_about_size(place_of(f"sz[{value[:20]}]", self._row))
                kept.append(" size {} ".format(value.replace(":", "x")))
            elif name in _SGF_PENS or name in _SGF_SETUPS:
                self._read_turn(name, "".join(value.split()))
            self._row += value.count("\n")
            kept.append("\n" * value.count("\n") if name else f"[{value}]")
        if "[" in parts[-1]:
            raise self._cut_short(parts[-1])
        self.rest = list(enumerate("".join(kept + [self._past(parts[-1])]).split("\n"), 1))
        if self._opened:
            raise self._cut_short("")

    def _past(self, text: str) -> str:
        """Of the sequences in brackets that follow a node, the first goes on with its line."""
        for node in text.split(";")[1:]:
            if node[:1] in _SGF_PENS and not node[1:2].isalpha():
                raise self._cut_short(text.partition(";")[0] + ";")
        self._row += text.count("\n")
        if not (";" in text or text.lstrip().startswith(")")):
            return text
        marks = "".join(text.split())
        for at, char in enumerate(marks):
            if char == "(" and marks[at + 1 : at + 2] == ";":
                self._open()
            elif char == ")" and self._opened:
                self._branch, self._kept = self._opened.pop()
                self._follows_a_variation = True
        return text.replace("(", " ").replace(")", " ")

    def _open(self) -> None:
        if not self._follows_a_variation:
            self._opened.append((self._branch, len(self._branch.mentions)))
            return
        if not self._opened:
            raise UnreadableError(say("A second game begins on row {row}.", row=self._row))
        self._opened.append((self._branch, self._kept))
        self._branch, self._follows_a_variation = Branch(self._branch, self._kept), False
        self.branches.append(self._branch)
        if len(self.branches) > MAX_BRANCHES:
            raise too_large()

    def _read_turn(self, name: str, value: str) -> None:
        for at in range(0, 0 if value == "resign" else len(value), 3):
            text = value[at : at + 3]
            if name not in _SGF_PENS or len(text) < 3 or text[0] not in "hv" or text.strip(LETTERS):
                raise not_a_line(place_of(f"{name}[{value[:20]}]", self._row))
            y, x = LETTERS.index(text[1]), LETTERS.index(text[2])
            ends = [(x, y), (x + 1, y) if text[0] == "h" else (x, y + 1)]
            _add(self._branch, self._row, text, ends).pen = _SGF_PENS[name]

    def _cut_short(self, text: str) -> UnreadableError:
        return cut_short(self._row + text.rstrip().count("\n"))


def is_dbl(rows: list[Row]) -> bool:
    return any(_dots_in(part) for _, text in rows if "-" in text for part in _bracketed(text)[1])


class Dbl:
    def __init__(self, rows: list[Row]) -> None:
        self.branches = [Branch()]
        self.rest: list[Row] = []
        for number, text in rows:
            is_remark = text.lstrip().startswith("#")
            label, parts = (text, []) if is_remark else _bracketed(text)
            if any(_dots_in(part) or part[:1].isdigit() for part in parts):
                self._read(number, parts)
                text = label
            columns, _, height = text.split(": ")[-1].partition(",")
            if columns.strip().isdigit() and height.strip().isdigit():
                text = f"{columns}x{height}"
            elif (
                self.branches[0].mentions
                and not is_remark
                and text.lstrip()[:1].isdigit()
                and ":" not in text
                and "," in text
            ):
                raise not_a_line(place_of(text.strip()[:20], number))
            self.rest.append((number, text))

    def _read(self, row: int, parts: list[str]) -> None:
        for at in range(0, len(parts), 2):
            pair = parts[at : at + 2]
            ends, text = [dot for part in pair for dot in _dots_in(part)], "(" + "(".join(pair)
            if (
                len(ends) < 2
                or not pair[0].endswith(")-")
                or not pair[1].rstrip(",;").endswith(")")
            ):
                raise not_a_line(place_of(text[:20], row))
            _add(self.branches[0], row, text, ends)


def _bracketed(text: str) -> tuple[str, list[str]]:
    parts = text.split("(")
    return parts[0], ["".join(part.split()) for part in parts[1:]]


def _dots_in(part: str) -> list[tuple[int, int]]:
    """The one that `1,0)` begins with, or none."""
    numbers = part.split(")")[0].split(",")
    is_dot = len(numbers) == 2 and all(
        0 < len(one) < 4 and not one.strip(DIGITS) for one in numbers
    )
    return [(int(numbers[0]), int(numbers[1]))] if is_dot and ")" in part else []


def _add(branch: Branch, row: int, text: str, ends: list[tuple[int, int]]) -> Mention:
    mention = Mention(len(branch.mentions) + 1, row, text, ends)
    mention.is_from_top = True
    branch.mentions.append(mention)
    return mention
