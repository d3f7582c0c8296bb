"""A game as the player to move sees it: all that decides the best line, and no more."""

from __future__ import annotations

from typing import Final

from rules.board import Board


class Position:
    """The lines drawn, the mover's boxes (`mine`) and the opponent's (`theirs`)."""

    def __init__(self, board: Board, drawn: int = 0, mine: int = 0, theirs: int = 0) -> None:
        self.board: Final = board
        self.drawn: Final = drawn
        self.mine: Final = mine
        self.theirs: Final = theirs

    @classmethod
    def from_bits(cls, board: Board, bits: str, mine: int = 0, theirs: int = 0) -> Position:
        """Reads a 0 or a 1 for each line, in the order of their numbers."""
        if len(bits) != board.line_count:
            raise ValueError(f"the board has {board.line_count} lines, not {len(bits)}")
        if bits.strip("01"):
            raise ValueError("each line must be written as 0 or 1")
        drawn = sum(1 << line for line, bit in enumerate(bits) if bit == "1")
        return cls(board, drawn, mine, theirs)

    def __repr__(self) -> str:
        return f"Position({self.board}, {self.bits}, {self.mine}, {self.theirs})"

    @property
    def bits(self) -> str:
        return "".join(str(self.drawn >> line & 1) for line in range(self.board.line_count))

    @property
    def free_lines(self) -> list[int]:
        return self.board.free_lines(self.drawn)

    @property
    def is_over(self) -> bool:
        return self.drawn == self.board.all_lines

    @property
    def lead(self) -> int:
        return self.mine - self.theirs

    def boxes_for(self, line: int) -> int:
        return len(self.board.closed_by(self.drawn, line))

    def play(self, line: int) -> Position:
        """As whoever moves next sees it: the same player, if the line closes a box."""
        drawn, closed = self.drawn | 1 << line, self.boxes_for(line)
        if closed:
            return Position(self.board, drawn, self.mine + closed, self.theirs)
        return Position(self.board, drawn, self.theirs, self.mine)
