"""A game in notation. The title is part of the format, and so is the same in every language."""

from formats.notation import box_name, line_name
from rules.game import Game
from rules.tree import Path, Tree

LINES_A_ROW = 8
# Says that braces hold comments. In the first version they were brackets like any others.
COMMENTS_TAG = '[Notation "2"]'
ESCAPES = (("\\", "\\\\"), ("{", "\\{"), ("}", "\\}"), ("\n", "\\n"))


def write_game(game: Game) -> str:
    return write_tree(Tree.of(game))


def write_tree(tree: Tree, played: Path = ()) -> str:
    """Each variation is in brackets, after the line that it stands for. So are any lines that
    go on from the end of what was `played`. A comment is in braces, after its line.
    """
    start, board, main = tree.start, tree.start.board, tree.branches[0]
    count = len(played) if played and main[: len(played)] == played else len(main)
    names = _names_on(tree, 0, 0, count) + _bracketed(_names_on(tree, 0, count, len(main)))
    rows = [" ".join(names[at : at + LINES_A_ROW]) for at in range(0, len(names), LINES_A_ROW)]
    pens = "" if start.is_for_two else f"{len(start.pens)} pens, "
    opener = start.opener[0].upper() + start.opener[1:]
    title = [f"Kotha {board.columns}x{board.rows}, {pens}{opener} opens"]
    tags = [COMMENTS_TAG if tree.comments else "", _setup_tag(start) if start.setup.lines else ""]
    return "".join(row + "\n" for row in title + tags + [_comment_on(tree, ())] + rows if row)


def _setup_tag(game: Game) -> str:
    board, owners = game.board, game.setup.owners
    words = [line_name(board, line) for line in game.setup.lines]
    for pen in game.pens:
        boxes = [box_name(board, box) for box in sorted(owners) if owners[box] == pen]
        words += [pen] + boxes if boxes else []
    return '[Setup "{}"]'.format(" ".join(words))


def _names_on(tree: Tree, branch: int, first: int, end: int) -> list[str]:
    path, names = tree.branches[branch], []
    children = [one for one, parent in enumerate(tree.parents) if parent == branch != one]
    for at in range(first, end):
        name = f"{at + 1}.{line_name(tree.start.board, path[at])}"
        names.append(f"{name} {_comment_on(tree, path[: at + 1])}".rstrip())
        for child in [child for child in children if tree.forks[child] == at]:
            names += _bracketed(_names_on(tree, child, at, len(tree.branches[child])))
    return names


def _comment_on(tree: Tree, path: Path) -> str:
    text = tree.comments.get(path, "")
    for char, escape in ESCAPES if text else ():
        text = text.replace(char, escape)
    return text and "{" + text + "}"


def _bracketed(names: list[str]) -> list[str]:
    return ("(" + "\n".join(names) + ")").split("\n") if names else []
