"""The value of every position that can follow from one, so that a lesson needs no worker.

A table is text. Its Nth character is for the position in which the start's free lines are drawn
as the bits of N say.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.position import Position

MAX_FREE_LINES = 14
_ZERO = ord("a")


def write_margin(margin: int) -> str:
    return chr(_ZERO + margin)


def read_margin(char: str) -> int:
    return ord(char) - _ZERO


def solve(start: Position) -> str:
    """By exhaustive search, from the full board backwards. The site's build calls this."""
    board, free = start.board, start.free_lines
    if len(free) > MAX_FREE_LINES:
        raise ValueError(f"a table is of at most {MAX_FREE_LINES} free lines, not {len(free)}")
    needs = [
        sum(1 << bit for bit, line in enumerate(free) if line in four) for four in board.box_lines
    ]
    beside = [
        (1 << bit, [needs[box] for box in board.line_boxes[line]]) for bit, line in enumerate(free)
    ]
    values = [0] * (1 << len(free))
    for index in range(len(values) - 2, -1, -1):
        best = -board.box_count
        for bit, boxes in beside:
            if not index & bit:
                after = index | bit
                closed = len([need for need in boxes if after & need == need])
                best = max(best, closed + values[after] if closed else -values[after])
        values[index] = best
    return "".join(map(write_margin, values))


def margins_in(table: str, start: Position, position: Position) -> dict[int, int]:
    """The mover's final margin after each free line, with best play from there."""
    bits = {line: 1 << bit for bit, line in enumerate(start.free_lines)}
    index = sum(bit for line, bit in bits.items() if position.drawn >> line & 1)
    margins = {}
    for line in position.free_lines:
        closed = position.boxes_for(line)
        value = read_margin(table[index | bits[line]])
        margins[line] = position.lead + (closed + value if closed else -value)
    return margins
