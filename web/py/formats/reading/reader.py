"""The one way in: a text in any accepted form, as a game and its variations."""

from typing import Final

from base.words import say
from formats.game_tokens import game_and_tree_in, token_for
from formats.pasted_links import links_in
from formats.reading import foreign, remarks
from formats.reading.comments import Comment, attach, located, without_comments
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import Row, by_row, pieces_of, rows_of
from formats.reading.placing import NotLegalError, board_that_fits, comments_on, paths_of
from formats.reading.scanning import main_line, mention_at
from formats.reading.setup_tag import read_setup, without_setup
from formats.reading.title import Title
from formats.routes import GAME_ROUTES, Route
from formats.tokens import link_trouble
from rules.board import Board, board_of
from rules.game import ALL_PENS, RED, Game, Pen
from rules.terms import USUAL_SIDES, allowed_board
from rules.tree import Tree

MAX_LENGTH = 20_000
# In any encoding, a file of more bytes than this has too many characters.
MAX_BYTES = 4 * MAX_LENGTH
MOST_GAMES = 8


class Reading:
    """`game` is what was played. `notes` tell the player of whatever was passed over."""

    def __init__(self, game: Game, tree: Tree, notes: list[str], link: Route | None = None) -> None:
        self.game: Final = game
        self.tree: Final = tree
        self.notes: Final = notes
        self.link: Final = link


class SeveralGamesError(UnreadableError):
    """The text holds `count` games. Reading it again with `which` picks one."""

    def __init__(self, count: int, has_a_lone_link: bool) -> None:
        self.count = count
        if has_a_lone_link:
            words = say("The link is of one game, and what is said beside it of another. Which?")
        else:
            words = say("That holds two games or more. Which one?")
        super().__init__(words)


def read(
    text: str, board: Board | None = None, opener: Pen | None = None, which: int | None = None
) -> Reading:
    """A board or an opener that is given corrects the text's. A link has its own."""
    if len(text) > MAX_LENGTH:
        raise too_long()
    text, written = without_comments(text)
    routes, rest = links_in(text)
    links = [route for route in routes if route.name in GAME_ROUTES]
    if routes and not (links or rest.strip()):
        raise UnreadableError(say("No lines were found: that link is not of a game."))
    notes: list[str] = []
    rows, comments = located(rows_of(rest), written)
    rows = foreign.with_links_spelt_out(rows, notes)
    games: list[Route | list[Row]] = list(links)
    games = (games + list(_games_in(rows)))[:MOST_GAMES] or [rows]
    first = _read_one(games[which or 0], comments, notes, board, opener)
    for other in games[1:] if which is None else ():
        try:
            game = _read_one(other, [], [], first.game.board, first.game.opener).game
        except ValueError:
            game = None
        if not (game and token_for(game) == token_for(first.game)):
            raise SeveralGamesError(len(games), len(links) == 1)
    return first


def read_game(text: str, side: int | Board | None = None) -> Game:
    return read(text, board_of(side) if isinstance(side, int) else side).game


def too_long() -> ValueError:
    words = say("That is too long for a game: the most is {most} characters.", most=MAX_LENGTH)
    return UnreadableError(words)


def _games_in(rows: list[Row]) -> list[list[Row]]:
    """A size among the lines begins another game, unless the moves' numbers go on."""
    if foreign.export_in(rows)[0]:
        return [rows]
    bare = without_setup(rows)[0]
    pieces = pieces_of(bare)
    titles = [piece.row for _, piece in Title(pieces).facts["size"]]
    starts: list[int] = []
    title: Row | None = bare[0]
    for row in by_row(remarks.without_remarks(pieces, [])):
        title = row[0].row if starts and row[0].row in titles else title
        lines = [at for at, piece in enumerate(row) if piece.sort == "line"]
        if lines and title and (not starts or mention_at(row, lines[0]).numbered in (None, 1)):
            starts.append([one is title for one in bare].index(True))
        title = None if lines else title
    return [rows[start:end] for start, end in zip(starts, starts[1:] + [len(rows)])]


def _read_one(
    game: Route | list[Row],
    comments: list[Comment],
    notes: list[str],
    board: Board | None,
    opener: Pen | None,
) -> Reading:
    if isinstance(game, list):
        own = [comment for comment in comments if game[0][0] <= comment[0] <= game[-1][0]]
        return _read_rows(game, own, notes, board, opener)
    try:
        played, tree = game_and_tree_in(game)
    except ValueError as error:
        raise UnreadableError(link_trouble(error)) from None
    if board not in (None, played.board) or opener not in (None, played.opener):
        raise UnreadableError(say("A link has its own size and opener."))
    return Reading(played, tree, [], game)


def _read_rows(
    rows: list[Row],
    comments: list[Comment],
    notes: list[str],
    given: Board | None,
    opener: Pen | None,
) -> Reading:
    rows, setup = without_setup(rows)
    branches, rows = foreign.export_in(rows)
    pieces, is_foreign = pieces_of(rows), bool(branches)
    title, loose_end = Title(pieces), None
    kept = remarks.without_remarks(pieces, notes)
    on_the_start = attach(comments, kept)
    if not is_foreign:
        kept, branches = remarks.without_variations(kept)
        branches[0].mentions, loose_end = main_line(kept)
    elif stray := next((piece for piece in kept if piece.sort == "line"), None):
        raise UnreadableError(say("{place} is outside the record.", place=stray.place))
    main, sizes = branches[0].mentions, [size for size, _ in title.facts["size"]]
    if not (main or ((given or sizes) and (title.facts["opener"] or setup))):
        raise UnreadableError(say("No lines were found. Write them like this: b1 c2 d3"))
    if given and set(sizes) - {(given.columns, given.rows)}:
        notes.insert(0, say("The size in the text was passed over for the one that you gave."))
    if given or sizes:
        board = given or allowed_board(*title.stated("size"))
    elif loose_end and len(main) < board_of(USUAL_SIDES[0]).line_count:
        # Nobody is asked the size of a game that would then be refused.
        raise loose_end.not_a_line()
    else:
        board = board_that_fits(branches, bool(setup) or title.may_give_a_large_size)
    pens = ALL_PENS[: title.stated("pens") or 2]
    claimed = main[0].pen if main and not is_foreign else None
    opener = opener or title.stated("opener") or claimed or RED
    if opener not in pens or (setup and pens[2:]):
        raise NotLegalError(say("The pens that it names are not those of this game."))
    start = read_setup(setup, board, opener) if setup else Game(board, opener, pens)
    paths = paths_of(branches, start)
    game = start.play_all(paths[0])
    if loose_end and game.turn:
        raise loose_end.not_a_line()
    written = comments_on(branches, paths, on_the_start)
    tree = Tree(start, paths, comments=written)
    return Reading(game, tree, notes + remarks.words_passed_over(pieces))
