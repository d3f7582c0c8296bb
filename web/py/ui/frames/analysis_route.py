"""The route that opens a game, or a tree of lines, on the analysis board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.game_tokens import token_for_tree
from rules.tree import Tree
from ui.frames.screen import with_options

if TYPE_CHECKING:
    from rules.tree import Path


def analysis_route(tree: Tree, record: Path = (), **options: object) -> str:
    """A game that was played keeps its own token, and its variations follow as an option."""
    if not record:
        return with_options(f"analysis={token_for_tree(tree)}", **options)
    variations = None if tree.branches == [record] else token_for_tree(tree)
    game = token_for_tree(Tree(tree.start, [record]))
    return with_options(f"review={game}", tree=variations, **options)
