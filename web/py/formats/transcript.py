"""A game in notation. The title is part of the format, and so is the same in every language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.notation import line_name
from formats.reading.setup_tag import write_setup
from rules.tree import Tree

if TYPE_CHECKING:
    from rules.game import Game

LINES_A_ROW = 8


def write_game(game: Game) -> str:
    return write_tree(Tree.of(game))


def write_tree(tree: Tree) -> str:
    """Each variation is in brackets, after the line that it stands for."""
    start, board, names = tree.start, tree.start.board, _names_on(tree, 0)
    rows = [" ".join(names[at : at + LINES_A_ROW]) for at in range(0, len(names), LINES_A_ROW)]
    pens = "" if start.is_for_two else f"{len(start.pens)} pens, "
    opener = start.opener[0].upper() + start.opener[1:]
    title = [f"Kotha {board.columns}x{board.rows}, {pens}{opener} opens"]
    return "\n".join(title + ([write_setup(start)] if start.setup.lines else []) + rows) + "\n"


def _names_on(tree: Tree, branch: int) -> list[str]:
    path, names = tree.branches[branch], []
    children = [one for one, parent in enumerate(tree.parents) if parent == branch != one]
    for at in range(tree.forks[branch], len(path)):
        names.append(f"{at + 1}.{line_name(tree.start.board, path[at])}")
        for child in [child for child in children if tree.forks[child] == at]:
            inner = _names_on(tree, child)
            inner[0] = "(" + inner[0]
            inner[-1] += ")"
            names += inner
    return names
