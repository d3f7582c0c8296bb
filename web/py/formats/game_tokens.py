"""A game, or one with a set-up position, variations or comments, as the token in a link."""

from base.checks import DamagedError, one_of
from formats.routes import Route
from formats.sizes import board_in_byte, is_usual, size_byte
from formats.tokens import read_token, write_token
from rules.comments import clean_comment
from rules.game import ALL_PENS, PENS, Game
from rules.setups import closed_boxes, set_up
from rules.tree import MAX_BRANCHES, Path, Tree, too_large

VERSION = 4
GAME, ANALYSIS = "g", "a"
# No line, length or text has this byte.
_BEFORE_A_COMMENT = b"\xff"


def token_for(game: Game) -> str:
    return _token(game, [tuple(game.moves)], [0], b"")


def token_for_tree(tree: Tree) -> str:
    """A comment is its branch, its count of lines along that, and its text."""
    comments = [
        _BEFORE_A_COMMENT + bytes([tree.branch_of(path), len(path)]) + text.encode()
        for path, text in sorted(tree.comments.items())
    ]
    return _token(tree.start, tree.branches, tree.forks, b"".join(comments))


def game_in(token: str) -> Game:
    """Its main line."""
    return tree_in(token).main


def analysis_route(tree: Tree, played: Path = ()) -> Route:
    """A game that was played keeps its own token, and its variations follow as an option."""
    if not played:
        return Route("analysis", token_for_tree(tree))
    variations = token_for_tree(tree) if tree.branches != [played] or tree.comments else None
    return Route("review", token_for_tree(Tree(tree.start, [played])), tree=variations)


def game_and_tree_in(route: Route) -> tuple[Game, Tree]:
    """Of any route whose value is a game's token."""
    tree = tree_in(route.value or "")
    game = tree.main
    if route.text("tree"):
        tree = tree_in(route.text("tree"))
        if token_for(tree.start) != token_for(game.rewound(0)):
            raise DamagedError("the analysis is of another game")
    return game, tree.with_path(tuple(game.moves))


def tree_in(token: str) -> Tree:
    kind, data = read_token(token, VERSION)
    if kind not in (GAME, ANALYSIS) or len(data) < 2:
        raise DamagedError("the link is not of a game")
    pens = ALL_PENS[: one_of(2 + (data[1] >> 4), "the number of pens", (2, 3, 4))]
    opener = pens[one_of(data[1] & 15, "the opener", tuple(range(len(pens))))]
    start = Game(board_in_byte(data[0]), opener, pens)
    if kind == GAME:
        return Tree(start, [_checked(start, tuple(data[2:]))])
    parts = data[2:].split(_BEFORE_A_COMMENT)
    runs = _runs_in(parts[0])
    if len(runs) < 3 or (runs[0] and not start.is_for_two):
        raise DamagedError("the link is not of an analysis")
    if lines := list(_checked(start, runs[0])):
        boxes = closed_boxes(start.board, lines)
        owners = [PENS[one_of(index, "an owner", (0, 1))] for index in runs[1]]
        start = set_up(start.board, lines, dict(zip(boxes, owners)), opener)
    paths: list[Path] = [()]
    for run in runs[2:]:
        kept = run[0] if run else 0
        paths.append(_checked(start, paths[-1][:kept] + run[1:]))
    return Tree(start, paths, comments=dict(_comment_in(part, paths[1:]) for part in parts[1:]))


def _token(start: Game, branches: list[Path], forks: list[int], comments: bytes) -> str:
    """The size, then the pens past two and the opener in one byte, then the lines.

    An analysis has runs there, each after its length: the set-up lines, the owners of their boxes,
    and then for each branch how much it keeps of the one before, and its own lines. Its
    comments come last.
    """
    data = [size_byte(start.board), len(start.pens) - 2 << 4 | start.pens.index(start.opener)]
    setup = start.setup
    if len(branches) == 1 and not (setup.lines or comments):
        version = 1 if is_usual(start.board) and start.is_for_two else 2
        return write_token(version, GAME, bytes(data + list(branches[0])))
    runs = [setup.lines, [PENS.index(setup.owners[box]) for box in sorted(setup.owners)]]
    for run in runs + [[fork] + list(path[fork:]) for fork, path in zip(forks, branches)]:
        data += [len(run)] + run
    return write_token(VERSION if comments else 3, ANALYSIS, bytes(data) + comments)


def _runs_in(data: bytes) -> list[Path]:
    runs: list[Path] = []
    at = 0
    while at < len(data):
        if len(runs) > 2 + MAX_BRANCHES:
            raise too_large()
        runs.append(tuple(data[at + 1 : at + 1 + data[at]]))
        at += 1 + data[at]
    return runs


def _comment_in(data: bytes, branches: list[Path]) -> tuple[Path, str]:
    if len(data) < 3 or data[0] >= len(branches) or data[1] > len(branches[data[0]]):
        raise DamagedError("a comment is on no line")
    return branches[data[0]][: data[1]], clean_comment(data[2:].decode())


def _checked(start: Game, path: Path) -> Path:
    lines = start.setup.lines + list(path)
    if len(set(lines)) < len(lines) or max(lines + [0]) >= start.board.line_count:
        raise DamagedError("a line is drawn twice, or is not on the board")
    return path
