"""A game in notation: written plainly, and read as people type or save it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.notation import line_name
from formats.scanning import UnreadableError, scan, split_title
from rules.board import board_of
from rules.game import BLUE, RED, Game

if TYPE_CHECKING:
    from formats.scanning import Mention
    from rules.board import Board

SIDES = (3, 4, 5)
MAX_LENGTH = 20_000
# In any encoding, a file of more bytes than this has too many characters.
MAX_BYTES = 4 * MAX_LENGTH
LINES_A_ROW = 8


class NotLegalError(ValueError):
    """The text can be read, but is not a game. The message is for the player."""


class UnclearSizeError(ValueError):
    """The lines fit more than one board."""

    def __init__(self, sides: list[int]) -> None:
        super().__init__(say("These lines fit more than one board. Which was it played on?"))
        self.sides = sides


def write_game(game: Game) -> str:
    """The title is part of the format, and so is the same in every language."""
    board = game.board
    names = [f"{index + 1}.{line_name(board, line)}" for index, line in enumerate(game.moves)]
    rows = [" ".join(names[at : at + LINES_A_ROW]) for at in range(0, len(names), LINES_A_ROW)]
    opener = "Red" if game.opener == RED else "Blue"
    return "\n".join([f"Kotha {board.rows}x{board.columns}, {opener} opens"] + rows) + "\n"


def read_game(text: str, side: int | None = None) -> Game:
    """The board is the one given, or else the title's, or else the only one that fits."""
    if len(text) > MAX_LENGTH:
        raise too_long()
    title, rows = split_title(text)
    mentions = scan(rows)
    side = side or _side_in(title)
    if not mentions and not (_side_in(title) and " opens" in title):
        raise UnreadableError(say("No lines were found. Write them like this: b1 c2 d3"))
    board = board_of(side or _side_that_fits(mentions))
    game = Game(board, BLUE if "blue opens" in title else RED)
    for mention in mentions:
        game = game.play(_line_of(mention, board, mentions))
    return game


def too_long() -> ValueError:
    words = say("That is too long for a game: the most is {most} characters.", most=MAX_LENGTH)
    return UnreadableError(words)


def _side_in(title: str) -> int | None:
    tight = "".join(title.split()).replace("×", "x").replace("by", "x")
    named = [side for side in SIDES if f"{side}x{side}" in tight]
    return named[0] if len(named) == 1 else None


def _side_that_fits(mentions: list[Mention]) -> int:
    """Any fault is looked for on the largest board, before the player is asked anything."""
    for mention in mentions:
        _line_of(mention, board_of(SIDES[-1]), mentions)
    reach = max([0] + [max(mention.across, mention.up) for mention in mentions])
    sides = [side for side in SIDES if reach <= 2 * side]
    if len(sides) > 1 and len(mentions) != board_of(sides[0]).line_count:
        raise UnclearSizeError(sides)
    return sides[0]


def _line_of(mention: Mention, board: Board, mentions: list[Mention]) -> int:
    across, up, place = mention.across, mention.up, mention.place
    if not mention.is_straight:
        raise NotLegalError(say("{place} does not join two neighbouring dots.", place=place))
    if not (across <= 2 * board.columns and 0 <= up <= 2 * board.rows):
        words = say("{place} is off a {side} by {side} board.", place=place, side=board.rows)
        raise NotLegalError(words)
    line = board.line_at(across, 2 * board.rows - up)
    if line is None and across % 2:
        raise NotLegalError(say("{place} is a box, not a line.", place=place))
    if line is None:
        raise NotLegalError(say("{place} is a dot, not a line.", place=place))
    for earlier in mentions[: mention.number - 1]:
        if (earlier.across, earlier.up) == (across, up):
            words = say("{place} repeats move {number}.", place=place, number=earlier.number)
            raise NotLegalError(words)
    return line
