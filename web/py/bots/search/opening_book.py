"""The exact values of the early positions of 4×4, as `kotha pack` writes them.

The file is deflated. It lists the inner halves that are the least of their images, then has two
bits for each outer half that goes with each, and then two higher bits for each. Together they say
where the network puts the true value among all that it might be. Mostly that is first. It ends
with a checksum of that network's weights.
"""

from typing import Protocol

from bots.search.halves import Halves
from rules.board import board_of

BOARD = board_of(4)
# By the number of inner lines: how many least images there are, and the most outer lines that are
# in the book with them. These are the hardest positions to search, and the likeliest to be met.
INNER_COUNTS = (1, 4, 43, 264, 1381, 5368, 17007)
MOST_OUTER_LINES = (14, 11, 8, 5, 4, 3, 1)
INNER_BYTES, CHECKSUM_BYTES = 3, 4


class Data(Protocol):
    """The inflated file. In a browser it stays outside Python's memory."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> int: ...


class OpeningBook:
    def __init__(self, data: Data) -> None:
        self._data = data
        self._halves = halves = Halves(BOARD)
        self._rim_boxes = [box for box, rim in enumerate(halves.rim_lines) if rim][::-1]
        # For the last so many of those boxes: the ways to draw up to each number of rim lines.
        self._ways = [[1] * (max(MOST_OUTER_LINES) + 1)]
        for box in self._rim_boxes[::-1]:
            ways, most = self._ways[-1], len(halves.rim_lines[box])
            self._ways.append([sum(ways[max(0, n - most) : n + 1]) for n in range(len(ways))])
        self._bits = {line: 1 << bit for bit, line in enumerate(halves.inner_lines)}
        self._sizes = [self._ways[-1][most] for most in MOST_OUTER_LINES]
        self._start = INNER_BYTES * sum(INNER_COUNTS)
        self._plane = (self._entries_before(len(INNER_COUNTS)) + 3) // 4
        if len(data) != self._start + 2 * self._plane + CHECKSUM_BYTES:
            raise ValueError("the opening book is not the size that it should be")

    def rank(self, drawn: int) -> int | None:
        """For `Solver.record_ranked`, if the position is in the book. No box may be on offer."""
        lines = [line for line in range(BOARD.line_count) if drawn >> line & 1]
        inner = [line for line in lines if line in self._bits]
        size, outer_lines = len(inner), len(lines) - len(inner)
        if size >= len(INNER_COUNTS) or outer_lines > MOST_OUTER_LINES[size]:
            return None
        least, goes_to = min(
            (sum(self._bits[goes_to[line]] for line in inner), goes_to)
            for goes_to in self._halves.symmetries
        )
        boxes = [BOARD.line_boxes[goes_to[line]][0] for line in lines if line not in self._bits]
        entry = self._entries_before(size) + self._row(size, least) * self._sizes[size]
        entry += self._column(boxes, MOST_OUTER_LINES[size])
        at, shift = self._start + entry // 4, 2 * (entry % 4)
        return (self._data[at] >> shift & 3) + 4 * (self._data[at + self._plane] >> shift & 3)

    def _entries_before(self, size: int) -> int:
        return sum(INNER_COUNTS[one] * self._sizes[one] for one in range(size))

    def _row(self, size: int, inner: int) -> int:
        """Each byte of the inner halves has a list of its own, which packs better."""
        first, total = sum(INNER_COUNTS[:size]), sum(INNER_COUNTS)
        low, high = 0, INNER_COUNTS[size] - 1
        while low < high:
            middle = (low + high) // 2
            parts = (self._data[first + middle + total * n] << 8 * n for n in range(INNER_BYTES))
            low, high = (middle + 1, high) if sum(parts) < inner else (low, middle)
        return low

    def _column(self, boxes: list[int], most: int) -> int:
        """How many outer halves of no more lines than that come before the one at these boxes."""
        column = 0
        for place, box in enumerate(self._rim_boxes):
            for _ in range(boxes.count(box)):
                column += self._ways[-2 - place][most]
                most -= 1
        return column
