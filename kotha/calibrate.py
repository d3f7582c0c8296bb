"""`kotha calibrate`: holds the search's estimates against solved positions."""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple

from tqdm import tqdm

from bots.dice import Dice
from bots.search.estimates import Candidate, candidates
from bots.search.lookahead import Lookahead
from bots.search.solver import Solver
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.arena import paired_openings
from kotha.bench import opening_rows, position_of, solved_rows, stage_of
from kotha.options import add_number
from play.messages import ESTIMATE_NODES
from rules.board import board_of
from rules.position import Position

STAGES = ("4:10", "4:12", "4:14", "5:20", "5:22", "5:24")
# A board's side, and the lines drawn.
RANDOM_STAGES = ((4, 4), (4, 7), (4, 10), (5, 20), (5, 21), (5, 22))
FIRST_PROOF_NODES = 10_000
BIN = 20


class Claim(NamedTuple):
    """A chance that was stated, in percent, and whether best play then wins."""

    chance: int
    wins: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_number(parser, "--nodes", 10**8, ESTIMATE_NODES, "nodes for a position", least=1)
    meaning = "take so many random openings: unlike the benchmark's, some of them are lost"
    add_number(parser, "--random", 100_000, None, meaning, least=1)


def judge(row: dict[str, Any], nodes: int) -> tuple[bool, list[Claim]]:
    """Whether the first candidate keeps the result, and what each claims."""
    position = position_of(row)
    found = _estimated(position, nodes)
    claims = [Claim(one.win, position.lead + row["values"][one.lines[0]] > 0) for one in found]
    return found[0].lines[0] in row["keep"], claims


def wins(prover: Thinker, position: Position, line: int) -> bool:
    """Stops once the result is proved, since the margin costs far more."""
    nodes = FIRST_PROOF_NODES
    while True:
        low, high = finish(prover.line_value(position, line, nodes))
        if not low <= -position.lead < high:
            return bool(position.lead + low > 0)
        nodes *= 2


def run(options: argparse.Namespace) -> None:
    count, nodes = options.random, options.nodes
    _print_bins(list(_at_random(count, nodes) if count else _on_the_benchmark(nodes)))


def _estimated(position: Position, nodes: int) -> list[Candidate]:
    """With no book, and no graph handed to a proof."""
    solver = Solver()
    lookahead = Lookahead(solver, solved_slack=-1)
    return finish(candidates(solver, lookahead, position, solver.allowance(nodes)))


def _at_random(count: int, nodes: int) -> Iterator[Claim]:
    prover, dice = Thinker(), Dice(0)
    for number in tqdm(range(count), unit="position", leave=False):
        side, lines = RANDOM_STAGES[number % len(RANDOM_STAGES)]
        position = next(paired_openings(board_of(side), lines, dice)).position
        for one in _estimated(position, nodes):
            yield Claim(one.win, wins(prover, position, one.lines[0]))


def _on_the_benchmark(nodes: int) -> Iterator[Claim]:
    kept: dict[str, list[bool]] = {}
    for row in tqdm(opening_rows() + solved_rows(*STAGES), unit="position", leave=False):
        keeps, claims = judge(row, nodes)
        kept.setdefault(stage_of(row), []).append(keeps)
        yield from claims
    print(f"{'stage':<8}{'first kept':>11}")
    for stage, results in kept.items():
        print(f"{stage:<8}{f'{sum(results)}/{len(results)}':>11}")


def _print_bins(every_claim: list[Claim]) -> None:
    print(f"{'chance':<8}{'lines':>11}{'stated':>8}{'won':>6}")
    for number in range(100 // BIN):
        if claims := [claim for claim in every_claim if claim.chance // BIN == number]:
            stated, won = (sum(column) / len(claims) for column in zip(*claims, strict=True))
            span = f"{BIN * number}–{BIN * (number + 1)}"
            print(f"{span:<8}{len(claims):>11}{stated / 100:>8.0%}{won:>6.0%}")
