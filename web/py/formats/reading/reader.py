"""The one way in: a text in any accepted form, as a game and its variations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from formats.game_tokens import game_and_tree_in, token_for, token_for_tree
from formats.reading import foreign
from formats.reading.brackets import without_brackets
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import pieces_of, rows_of
from formats.reading.placing import NotLegalError, UnclearSizeError, board_that_fits, paths_of
from formats.reading.remarks import pass_over_remarks, passed_over
from formats.reading.scanning import Scanner
from formats.reading.setup_tag import read_setup, without_setup
from formats.reading.title import Title
from formats.tokens import link_trouble
from rules.board import board_of
from rules.game import ALL_PENS, RED, Game
from rules.tree import Tree

if TYPE_CHECKING:
    from typing import Final

    from formats.reading.mentions import Branch
    from formats.reading.pieces import Piece, Row
    from rules.board import Board

MAX_LENGTH = 20_000
# In any encoding, a file of more bytes than this has too many characters.
MAX_BYTES = 4 * MAX_LENGTH
_ROUTES = ("review", "analysis", "try", "setup", "solve", "better", "mistake", "why")


class Reading:
    """`game` is what was played. `notes` tell the player of whatever was passed over."""

    def __init__(self, tree: Tree, game: Game, notes: list[str]) -> None:
        self.tree: Final = tree
        self.game: Final = game
        self.notes: Final = notes


def read(text: str, board: Board | None = None) -> Reading:
    """The board is the one given, or else the text's, or else the only one that fits."""
    if len(text) > MAX_LENGTH:
        raise too_long()
    # Mail quotes each row, and some sites wrap a link in one of their own.
    text = "\n".join(row.lstrip("> ") for row in text.split("\n"))
    for code, char in (("%23", "#"), ("%3D", "="), ("%26", "&")):
        text = text.replace(code, char)
    link, rest = _without_link(text)
    if link is None:
        return _read_text(text, board)
    game = link.game
    while (found := _without_link(rest))[0]:
        if token_for(found[0].game) != token_for(game):
            raise UnreadableError(say("That has the links of two games. Paste one."))
        rest = found[1]
    rows = rows_of(rest)
    pieces = pieces_of(rows)
    link.notes.extend(pass_over_remarks(pieces))
    title, has_record = Title(pieces), foreign.is_sgf(rows) or foreign.is_dbl(rows)
    agrees = title.board in (None, game.board) and title.opener in (None, game.opener)
    if agrees and (has_record or any(piece.sort == "line" for piece in pieces)):
        agrees = _read_text(rest, game.board).game.moves == game.moves
    if not (agrees and board in (None, game.board)):
        raise UnreadableError(
            say("The link is of one game, and what is said beside it of another.")
        )
    return link


def read_game(text: str, side: int | Board | None = None) -> Game:
    return read(text, board_of(side) if isinstance(side, int) else side).game


def too_long() -> ValueError:
    words = say("That is too long for a game: the most is {most} characters.", most=MAX_LENGTH)
    return UnreadableError(words)


def _without_link(text: str) -> tuple[Reading | None, str]:
    marks = sorted((text.find(f"#{route}="), f"#{route}=") for route in _ROUTES)
    mark = next((mark for at, mark in marks if at >= 0), None)
    if mark is None:
        return None, text
    before, _, after = text.partition(mark)
    own = after.partition("#")[0][: MAX_LENGTH // 2]
    try:
        game, tree = game_and_tree_in(own)
    except ValueError as error:
        raise UnreadableError(link_trouble(error)) from None
    # A messenger may have broken the link over several rows.
    link, length = "", len(token_for_tree(tree))
    length += len(own.split("&tree=")[0]) if "&tree=" in own else 0
    while len(link) < length and after.strip():
        word = after.split(None, 1)[0]
        link, after = link + word, after.partition(word)[2]
    address = "" if before[-1:].isspace() else "".join(before.split()[-1:])
    return Reading(tree, game, []), before[: len(before) - len(address)] + after


def _read_text(text: str, given: Board | None) -> Reading:
    notes: list[str] = []
    rows, setup = without_setup(rows_of(text))
    title, branches, loose_end = _parts_of(rows, notes)
    main, board = branches[0].mentions, given or title.board
    if not main and not (board and (title.opener or setup)):
        if notes and not text.split()[1:]:
            raise UnreadableError(
                say("That link is not of a game to review. Open it in the browser.")
            )
        raise UnreadableError(say("No lines were found. Write them like this: b1 c2 d3"))
    if title.doubt:
        raise title.doubt
    if given and title.board not in (None, given):
        notes.append(say("The size in the text was passed over for the one that you gave."))
    if not board and (setup or main[0].is_from_top):
        raise UnreadableError(say("The record does not give its size. Write it above it: 5x5"))
    board = board or _board_for(branches, title, loose_end)
    pens = ALL_PENS[: title.pens or 2]
    opener = title.opener or (main[0].pen if main and not main[0].is_from_top else None) or RED
    if opener not in pens or (setup and pens[2:]):
        raise NotLegalError(say("The pens that it names are not those of this game."))
    start = read_setup(setup, board, opener) if setup else Game(board, opener, pens)
    paths = paths_of(branches, start)
    game = start.play_all(paths[0])
    if loose_end and game.turn:
        raise loose_end.not_a_line()
    return Reading(Tree(start, paths), game, notes)


def _board_for(branches: list[Branch], title: Title, loose_end: Piece | None) -> Board:
    """Nobody is asked the size of a game that would then be refused."""
    try:
        return board_that_fits(branches, title.may_give_a_large_size)
    except UnclearSizeError:
        if loose_end:
            raise loose_end.not_a_line() from None
        raise


def _parts_of(rows: list[Row], notes: list[str]) -> tuple[Title, list[Branch], Piece | None]:
    is_sgf = foreign.is_sgf(rows)
    record = foreign.Sgf(rows) if is_sgf else foreign.Dbl(rows) if foreign.is_dbl(rows) else None
    pieces = pieces_of(foreign.with_links_spelt_out(record.rest if record else rows, notes))
    notes += pass_over_remarks(pieces)
    title = Title(pieces)
    if record is None:
        pieces, branches = without_brackets(pieces)
        scanner = Scanner(pieces)
        branches[0].mentions = scanner.mentions
        notes += scanner.notes
        return title, branches, scanner.loose_end
    for piece in pieces:
        if piece.sort == "line" and piece.row[1].lstrip().startswith("#"):
            notes.append(passed_over(piece))
        elif piece.sort == "line":
            raise UnreadableError(say("{place} is outside the record.", place=piece.place))
    title.board = title.board or (board_of(foreign.SGF_SIDE) if is_sgf else None)
    return title, record.branches, None
