"""Now `formats.packing`."""

from formats.packing import ALPHABET, pack, unpack
from rules.board import Board

__all__ = ["ALPHABET", "is_whole_game", "pack", "unpack"]


def is_whole_game(board: Board, text: str) -> bool:
    return sorted(unpack(text)) == list(range(board.line_count))
