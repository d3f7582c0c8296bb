"""A board as the core takes it: a graph of strands."""

from collections.abc import Sequence
from typing import TypeAlias

from bots.search.core.strand import MAX_BOXES, MAX_JOINTS, MAX_STRANDS, RIM, RING, strand_of
from rules.chains import Layout

# To all but the core a strand is only a token.
Graph: TypeAlias = Sequence[int]


class TooLargeError(ValueError):
    """Too much of the board is still open for the search."""


class Strands(tuple):  # type: ignore[type-arg]
    """A graph that can be a book's key. A plain tuple is a graph as `kotha book` writes it."""


def strands_of(layout: Layout) -> list[tuple[int, list[int]]]:
    """Each strand of a board with no box on offer, and the lines by which it is best cut."""
    joints, safe_lines, chains = layout.joints(), layout.safe_lines(), layout.chains()
    if layout.board.box_count > MAX_BOXES:
        raise TooLargeError(f"the search takes {MAX_BOXES} boxes at most")
    if len(joints) > MAX_JOINTS or len(safe_lines) + len(chains) > MAX_STRANDS:
        raise TooLargeError(
            f"the search takes {MAX_JOINTS} joints and {MAX_STRANDS} strands at most"
        )
    ends: dict[int | None, int] = {box: number for number, box in enumerate(joints)}
    ends[None] = RIM
    strands = []
    for line in safe_lines:
        box = layout.board.line_boxes[line][0]
        strands.append((strand_of(ends[box], ends[layout.across(line, box)], 0), [line]))
    for chain in chains:
        first = last = RING
        if not chain.is_loop:
            first, last = (ends[layout.across(chain.lines[i], chain.boxes[i])] for i in (0, -1))
        strands.append((strand_of(first, last, len(chain.boxes)), chain.openings))
    return strands


def graph_of(layout: Layout) -> Graph:
    """The graph of a board with no box on offer."""
    return Strands(strand for strand, _ in strands_of(layout))
