"""A game in notation: written plainly, and read as people type or save it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import line_name
from formats.scanning import UnreadableError, scan, split_title
from rules.board import board_of
from rules.game import ALL_PENS, PENS, RED, Game
from rules.terms import MAX_SIDE, MIN_SIDE, USUAL_SIDES, allowed_board

if TYPE_CHECKING:
    from collections.abc import Sequence

    from formats.scanning import Mention
    from rules.board import Board
    from rules.game import Pen

MAX_LENGTH = 20_000
# In any encoding, a file of more bytes than this has too many characters.
MAX_BYTES = 4 * MAX_LENGTH
LINES_A_ROW = 8


class NotLegalError(ValueError):
    """The text can be read, but is not a game. The message is for the player."""


class UnclearSizeError(ValueError):
    """The lines fit more than one board."""

    def __init__(self, sides: Sequence[int | Board]) -> None:
        super().__init__(say("These lines fit more than one board. Which was it played on?"))
        self.boards = [board_of(one) if isinstance(one, int) else one for one in sides]
        self.sides = [board.rows for board in self.boards if board.rows == board.columns]


def write_game(game: Game) -> str:
    """The title is part of the format, and so is the same in every language."""
    board = game.board
    names = [f"{index + 1}.{line_name(board, line)}" for index, line in enumerate(game.moves)]
    rows = [" ".join(names[at : at + LINES_A_ROW]) for at in range(0, len(names), LINES_A_ROW)]
    pens = "" if game.is_for_two else f"{len(game.pens)} pens, "
    opener = game.opener[0].upper() + game.opener[1:]
    return "\n".join([f"Kotha {board.columns}x{board.rows}, {pens}{opener} opens"] + rows) + "\n"


def read_game(text: str, side: int | Board | None = None) -> Game:
    """The board is the one given, or else the title's, or else the only one that fits."""
    if len(text) > MAX_LENGTH:
        raise too_long()
    title, rows = split_title(text)
    mentions = scan(rows)
    given = (board_of(side) if isinstance(side, int) else side) if side else _board_in(title)
    if not mentions and not (given and " opens" in title):
        raise UnreadableError(say("No lines were found. Write them like this: b1 c2 d3"))
    board = given or _board_that_fits(mentions)
    pens = next((ALL_PENS[:count] for count in (3, 4) if f"{count} pens" in title), PENS)
    opener: Pen = next((pen for pen in ALL_PENS if f"{pen} opens" in title), RED)
    if opener not in pens:
        raise NotLegalError(say("The pen that opens is not in this game."))
    return Game(board, opener, pens).play_all(_lines_of(mentions, board))


def too_long() -> ValueError:
    words = say("That is too long for a game: the most is {most} characters.", most=MAX_LENGTH)
    return UnreadableError(words)


def _board_in(title: str) -> Board | None:
    tight = " ".join(title.split()).replace("×", "x").replace("by", "x").replace(" dots", "dots")
    tight = tight.replace(" x", "x").replace("x ", "x")
    runs = "".join(char if char in "0123456789x" else " " for char in tight.replace("dots", "xx"))
    sizes = [run.lstrip("x").split("x") for run in runs.split() if not run.endswith("xx")]
    named = {(int(one[0]), int(one[1])) for one in sizes if len(one) > 1 and one[1]}
    allowed = {size for size in named if MIN_SIDE <= min(size) <= max(size) <= MAX_SIDE}
    named = allowed or named
    return allowed_board(*named.pop()) if len(named) == 1 else None


def _board_that_fits(mentions: list[Mention]) -> Board:
    """Any fault is looked for on the largest board, before the player is asked anything."""
    _lines_of(mentions, board_of(MAX_SIDE))
    columns = max([MIN_SIDE] + [(mention.across + 1) // 2 for mention in mentions])
    rows = max([MIN_SIDE] + [(mention.up + 1) // 2 for mention in mentions])
    least, side = board_of(rows, columns), max(rows, columns)
    if len(mentions) == least.line_count:
        return least
    # Past the usual sizes, a game that is not finished could be on any larger board.
    usual = [board_of(one) for one in USUAL_SIDES if one >= side]
    if len(usual) == 1:
        return usual[0]
    larger = [board_of(one) for one in range(side, MAX_SIDE + 1)]
    boards = usual or ([] if least in larger else [least]) + larger
    if len(boards) > 1:
        raise UnclearSizeError(boards)
    return boards[0]


def _lines_of(mentions: list[Mention], board: Board) -> list[int]:
    numbers: dict[int, int] = {}
    for mention in mentions:
        first = numbers.setdefault(_line_of(mention, board), mention.number)
        if first != mention.number:
            words = say("{place} repeats move {number}.", place=mention.place, number=first)
            raise NotLegalError(words)
    return sorted(numbers, key=lambda line: numbers[line])


def _line_of(mention: Mention, board: Board) -> int:
    across, up, place = mention.across, mention.up, mention.place
    if not mention.is_straight:
        raise NotLegalError(say("{place} does not join two neighbouring dots.", place=place))
    if not (across <= 2 * board.columns and 0 <= up <= 2 * board.rows):
        words = say(
            "{place} is off a {columns} by {rows} board.",
            place=place,
            columns=board.columns,
            rows=board.rows,
        )
        raise NotLegalError(words)
    line = board.line_at(across, 2 * board.rows - up)
    if line is None and across % 2:
        raise NotLegalError(say("{place} is a box, not a line.", place=place))
    if line is None:
        raise NotLegalError(say("{place} is a dot, not a line.", place=place))
    return line
