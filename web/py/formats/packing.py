"""Lines as text, one character each, for wherever room is short."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.board import Board

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"


def pack(lines: list[int]) -> str:
    return "".join(ALPHABET[line] for line in lines)


def unpack(text: str) -> list[int]:
    """A stray character becomes a line that no board has."""
    return [ALPHABET.find(char) for char in text]


def is_whole_game(board: Board, text: str) -> bool:
    """Any order of all the lines is a legal game, so this needs no replay."""
    return len(text) == board.line_count and not ALPHABET[: board.line_count].strip(text)
