"""The geometry of a grid: how its lines and boxes are numbered, and which touch which.

Horizontal lines come first, row by row from the top left, then vertical lines row by row.
Boxes are numbered row by row. A set of lines is an int with bit N set for line N.
"""

from typing import Final


class Board:
    """A grid of rows × columns boxes. `board_of` shares one instance for each size."""

    def __init__(self, rows: int, columns: int) -> None:
        if rows < 1 or columns < 1:
            raise ValueError(f"a board needs at least one box, not {rows} by {columns}")
        self.rows: Final = rows
        self.columns: Final = columns
        self.box_count: Final = rows * columns
        self.horizontal_count: Final = (rows + 1) * columns
        self.line_count: Final = self.horizontal_count + rows * (columns + 1)
        self.all_lines: Final = (1 << self.line_count) - 1
        # For each box, its top, bottom, left and right lines; and the same four as a set.
        self.box_lines: Final = tuple(self._lines_round(box) for box in range(self.box_count))
        self.box_masks: Final = tuple(sum(1 << line for line in four) for four in self.box_lines)
        beside: list[list[int]] = [[] for _ in range(self.line_count)]
        for box, lines in enumerate(self.box_lines):
            for line in lines:
                beside[line].append(box)
        # For each line, the one or two boxes that it is a side of.
        self.line_boxes: Final = tuple(tuple(boxes) for boxes in beside)

    def __repr__(self) -> str:
        return f"Board({self.rows}, {self.columns})"

    def _lines_round(self, box: int) -> tuple[int, int, int, int]:
        left = self.horizontal_count + box + box // self.columns
        return box, box + self.columns, left, left + 1

    def is_horizontal(self, line: int) -> bool:
        return line < self.horizontal_count

    def line_centre(self, line: int) -> tuple[int, int]:
        """The middle of a line as (x, y), in half boxes from the top left dot."""
        if self.is_horizontal(line):
            row, column = divmod(line, self.columns)
            return 2 * column + 1, 2 * row
        row, column = divmod(line - self.horizontal_count, self.columns + 1)
        return 2 * column, 2 * row + 1

    def box_centre(self, box: int) -> tuple[int, int]:
        """The middle of a box, in the units of `line_centre`."""
        row, column = divmod(box, self.columns)
        return 2 * column + 1, 2 * row + 1

    def line_at(self, x: int, y: int) -> int | None:
        """The line whose middle is at (x, y), or None at a dot, in a box or off the board."""
        if not (0 <= x <= 2 * self.columns and 0 <= y <= 2 * self.rows) or x % 2 == y % 2:
            return None
        if x % 2:
            return y // 2 * self.columns + x // 2
        return self.horizontal_count + y // 2 * (self.columns + 1) + x // 2

    def free_lines(self, drawn: int) -> list[int]:
        # Each shift of a long number makes another, which is slow on MicroPython.
        digits = bin(drawn | 1 << self.line_count).encode()
        return [line for line in range(self.line_count) if not digits[-1 - line] & 1]

    def closed_by(self, drawn: int, line: int) -> list[int]:
        """The boxes of which the free `line` is the fourth side."""
        after = drawn | 1 << line
        masks = self.box_masks
        return [box for box in self.line_boxes[line] if after & masks[box] == masks[box]]


_boards: dict[tuple[int, int], Board] = {}


def board_of(rows: int, columns: int | None = None) -> Board:
    """The board of that size; square where only one side is given."""
    size = (rows, rows if columns is None else columns)
    if size not in _boards:
        _boards[size] = Board(*size)
    return _boards[size]
