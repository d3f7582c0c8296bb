"""Other programs' records: Little Golem's export, trmph links and `.dbl` files.

Each gives its branches, and the rest of the text with its size as a title would have it.
"""

import re

from base.words import say
from formats.reading.mentions import Branch, Mention, UnreadableError, cut_short, not_a_line
from formats.reading.pieces import DIGITS, LETTERS, Row
from rules.game import BLUE, RED, Pen
from rules.tree import MAX_BRANCHES, too_large

TRMPH = "trmph.com/dnb/board#"
_SGF_PENS: dict[str, Pen] = {"b": RED, "r": BLUE, "w": BLUE}
_SGF_SETUPS = ("ab", "ar", "aw", "ae")
_DBL_LINE = re.compile(r"\((\d\d?),(\d\d?)\)\-\((\d\d?),(\d\d?)\)[,;]?")


def with_links_spelt_out(rows: list[Row], notes: list[str]) -> list[Row]:
    """A trmph link holds a size and lines in our own notation. It is read, and never fetched."""
    spelt = []
    for number, text in rows:
        for word in [word for word in text.split() if "://" in word or TRMPH in word]:
            before, _, text = text.partition(word)
            size, _, lines = word.partition(TRMPH)[2].replace("%2c", ",").partition(",")
            spelt.append((number, before))
            if TRMPH not in word:
                notes.append(say("The link on row {row} was passed over.", row=number))
            elif ".." in lines or text.lstrip().startswith(".."):
                raise cut_short(number)
            else:
                size = size if "x" in size else f"{size}x{size}"
                spelt.append((number, size + " " + lines.split("?")[0].rstrip(".,)]>")))
        spelt.append((number, text))
    return spelt


def export_in(rows: list[Row]) -> tuple[list[Branch], list[Row]]:
    """No branches, if the text is in neither form."""
    tight = "".join("".join(text for _, text in rows).split())
    if any(mark in tight for mark in (";b[", ";r[", ";w[", "(;")):
        return _Sgf().read("\n".join(text for _, text in rows).replace("\\]", ""))
    return _read_dbl(rows) if re.search(r"\(\d\d?,\d\d?\)\-", tight) else ([], rows)


class _Sgf:
    def __init__(self) -> None:
        self._branches = [Branch()]
        self._branch = self._branches[0]
        self._opened: list[tuple[Branch, int]] = []
        # Where the next sequence forks, once the first after a node has closed.
        self._fork: int | None = None
        self._row = 1

    def read(self, text: str) -> tuple[list[Branch], list[Row]]:
        kept, name, parts = [], "", text.split("]")
        for part in parts[:-1]:
            between, bracket, value = part.partition("[")
            named = between.rstrip()
            before = named.rstrip(LETTERS)
            # A property may have several values, but a chat's time is not one.
            goes_on = not (named or any(char in DIGITS for char in value))
            name = named[len(before) :] or (name if goes_on else "")
            kept.append(self._past(before + between[len(named) :], is_whole=bool(bracket)))
            if name == "sz" and (value.strip(DIGITS + ":x ") or not value.strip()):
                raise UnreadableError(say("Row {row} does not give the size.", row=self._row))
            if name in _SGF_PENS or name in _SGF_SETUPS:
                self._read_turn(name, "".join(value.split()))
            self._row += value.count("\n")
            kept.append(" size {} ".format(value.replace(":", "x")) if name == "sz" else "")
            kept.append("\n" * value.count("\n") if name else f"[{value}]")
        kept.append(self._past(parts[-1], is_whole="[" not in parts[-1]))
        if self._opened:
            raise cut_short(self._row)
        return self._branches, list(enumerate("".join(kept).split("\n"), 1))

    def _past(self, text: str, is_whole: bool) -> str:
        """Of the sequences in brackets that follow a node, the first goes on with its line."""
        nodes = text.split(";")[1:]
        if not is_whole or any(one[:1] in _SGF_PENS and not one[1:2].isalpha() for one in nodes):
            raise cut_short(self._row + text.rstrip().count("\n"))
        self._row += text.count("\n")
        if not (nodes or text.lstrip().startswith(")")):
            return text
        for mark in "".join(text.split()).replace("(;", "\0"):
            if mark == "\0":
                self._open()
            elif mark == ")" and self._opened:
                self._branch, self._fork = self._opened.pop()
        return text.replace("(", " ").replace(")", " ")

    def _open(self) -> None:
        fork, self._fork = self._fork, None
        if fork is not None and not self._opened:
            raise _second_game(self._row)
        self._opened.append((self._branch, len(self._branch.mentions) if fork is None else fork))
        if fork is not None:
            self._branch = Branch(self._branch, fork)
            self._branches.append(self._branch)
        if len(self._branches) > MAX_BRANCHES:
            raise too_large()

    def _read_turn(self, name: str, value: str) -> None:
        for at in range(0, 0 if value == "resign" else len(value), 3):
            text = value[at : at + 3]
            if name not in _SGF_PENS or not re.match("[hv][a-z][a-z]", text):
                raise not_a_line(f"{name}[{value[:20]}]", self._row)
            y, x = LETTERS.index(text[1]), LETTERS.index(text[2])
            ends = [(x, y), (x + 1, y) if text[0] == "h" else (x, y + 1)]
            _add(self._branch, self._row, text, ends).pen = _SGF_PENS[name]


def _read_dbl(rows: list[Row]) -> tuple[list[Branch], list[Row]]:
    main, rest = Branch(), []
    for number, text in rows:
        label, bracket, lines = text.partition("(")
        lines = "".join((bracket + lines).split())
        if lines[1:2].isdigit() and not text.lstrip().startswith("#"):
            text = label
            while found := _DBL_LINE.match(lines):
                x, y, far_x, far_y = (int(found.group(group)) for group in (1, 2, 3, 4))
                _add(main, number, found.group(0), [(x, y), (far_x, far_y)])
                lines = lines[len(found.group(0)) :]
            if lines:
                raise not_a_line(lines, number)
        if size := re.match(r" *(\d+) *, *(\d+)(.?.?)", text.split(": ")[-1]):
            if main.mentions:
                raise not_a_line(text.strip(), number) if size.group(3) else _second_game(number)
            text = f"{size.group(1)}x{size.group(2)}"
        rest.append((number, text))
    return [main], rest


def _second_game(row: int) -> UnreadableError:
    return UnreadableError(say("A second game begins on row {row}.", row=row))


def _add(branch: Branch, row: int, text: str, ends: list[tuple[int, int]]) -> Mention:
    mention = Mention(0, row, text, ends)
    mention.is_from_top = True
    branch.mentions.append(mention)
    return mention
