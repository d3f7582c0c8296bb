"""`kotha book`: writes the values of the first lines of 3×3, for other programs to use.

A row is a value and the strands of a position, and stands for all eight ways of turning and
flipping it. `bots.search.book` says how a strand is written.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from bots.search.book import BOX, CLOSED
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.options import new_file
from rules.board import board_of
from rules.chains import Layout
from rules.position import Position

BOARD = board_of(3)
# The free sides that the joints have beyond two each.
LEAST_SLACK = 11
ALL_NODES = 10**9

Strands = tuple[int, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the book")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        thinker, rows = Thinker(), []
        for strands, drawn in tqdm(_early_positions(), unit="graph"):
            value = finish(thinker.value(Position(BOARD, drawn), ALL_NODES))
            rows.append(" ".join(map(str, (value.low, *strands))) + "\n")
        write("".join(rows).encode("ascii"))
    print(f"wrote {len(rows)} graphs to {options.file}")


def _early_positions() -> list[tuple[Strands, int]]:
    """The smallest first."""
    found: dict[Strands, int] = {}
    fresh = [Layout(BOARD, 0)]
    for layout in fresh:
        is_early = sum(max(len(sides) - 2, 0) for sides in layout.sides) >= LEAST_SLACK
        if is_early and not layout.captures() and (strands := min(images(layout))) not in found:
            found[strands] = layout.drawn
            fresh += [layout.after([line]) for line in layout.safe_lines()]
            fresh += [layout.after(chain.lines) for chain in layout.chains()]
    return sorted(found.items(), key=lambda item: (len(item[0]), item[0]))


def images(layout: Layout) -> Iterator[Strands]:
    strands = [(set(BOARD.line_boxes[line]), 0) for line in layout.safe_lines()]
    for chain in layout.chains():
        ends = [layout.across(chain.lines[end], chain.boxes[end]) for end in (0, -1)]
        joints = {end for end in ends if end is not None and not chain.is_loop}
        is_closed = chain.is_loop or (ends[0] is not None and ends[0] == ends[1])
        strands.append((joints, BOX * len(chain.boxes) + CLOSED * is_closed))
    places = [divmod(box, BOARD.rows) for box in range(BOARD.box_count)]
    for _ in range(4):
        places = [(column, BOARD.rows - 1 - row) for row, column in places]
        for image in (places, [(column, row) for row, column in places]):
            bits = [1 << BOARD.rows * row + column for row, column in image]
            yield tuple(sorted(rest + sum(bits[box] for box in joints) for joints, rest in strands))
