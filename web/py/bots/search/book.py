"""Proved values for the first lines of 3×3, so that even a slow phone plays it perfectly.

A row of the file is a value and the strands of a graph. It stands for all eight ways of turning
and flipping that graph.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from bots.search.graph import JOINTS, Graph, Strand

BOOK = Path(__file__).with_name("book.txt")
SIDE = 3

Book = dict[Graph, tuple[int, int]]


@cache
def shipped_book() -> Book:
    """For each graph, its value as both a lower and an upper bound."""
    book: Book = {}
    for row in BOOK.read_text(encoding="ascii").splitlines():
        value, *strands = map(int, row.split())
        book.update(dict.fromkeys(images(tuple(strands)), (value, value)))
    return book


def images(graph: Graph) -> Iterator[Graph]:
    return (tuple(sorted(image)) for image in zip(*map(_strand_images, graph), strict=True))


@cache
def _strand_images(strand: Strand) -> list[Strand]:
    places = [divmod(box, SIDE) for box in range(SIDE * SIDE) if strand >> box & 1]
    found = []
    for _ in range(4):
        places = [(column, SIDE - 1 - row) for row, column in places]
        for image in (places, [(column, row) for row, column in places]):
            found.append(strand & ~JOINTS | sum(1 << SIDE * row + column for row, column in image))
    return found
