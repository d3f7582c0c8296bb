"""`kotha book`: solves the first lines of 3×3 and writes the search's book."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from bots.chains import Layout
from bots.search.book import SIDE, images
from bots.search.endgame import is_noose
from bots.search.graph import Graph, cut, graph_of, size_of, slack_of
from bots.search.solver import Solver
from bots.search.steps import finish
from kotha.options import new_file
from rules.board import board_of

LEAST_SLACK = 11
TABLE_CAP = 2_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the book")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        graphs = early_graphs()
        write("".join(rows(tqdm(graphs, unit="graph"))).encode("ascii"))
    print(f"wrote {len(graphs)} graphs to {options.file}")


def early_graphs() -> list[Graph]:
    """One of each set of symmetric graphs with slack enough, the smallest first."""
    found: set[Graph] = set()
    fresh = {graph_of(Layout(board_of(SIDE), 0))}
    while fresh:
        found |= fresh
        rests = {
            cut(graph, strand) for graph in fresh for strand in graph if not is_noose(graph, strand)
        }
        fresh = {min(images(rest)) for rest in rests if slack_of(rest) >= LEAST_SLACK} - found
    return sorted(found, key=lambda graph: (len(graph), graph))


def rows(graphs: Iterable[Graph]) -> Iterator[str]:
    """Each value goes into the solver's own book, where it shortens the larger graphs' searches."""
    book: dict[Graph, tuple[int, int]] = {}
    solver = Solver(TABLE_CAP, book)
    for graph in graphs:
        value = size_of(graph)[0] % 2
        while not finish(solver.reaches(graph, value)):
            value -= 2
        while finish(solver.reaches(graph, value + 2)):
            value += 2
        book.update(dict.fromkeys(images(graph), (value, value)))
        yield " ".join(map(str, (value, *graph))) + "\n"
