"""`kotha calibrate`: holds the search's estimates against solved positions."""

import argparse
from typing import Any, NamedTuple

from tqdm import tqdm

from bots.search.estimates import candidates
from bots.search.lookahead import Lookahead
from bots.search.solver import Solver
from bots.search.steps import finish
from kotha.bench import opening_rows, position_of, solved_rows, stage_of
from kotha.options import add_number
from play.messages import ESTIMATE_NODES

STAGES = ("4:10", "4:12", "4:14", "5:20", "5:22", "5:24")
BIN = 20


class Claim(NamedTuple):
    """A chance that was stated, in percent, and whether best play then wins."""

    chance: int
    wins: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_number(parser, "--nodes", 10**8, ESTIMATE_NODES, "nodes for a position", least=1)


def judge(row: dict[str, Any], nodes: int) -> tuple[bool, list[Claim]]:
    """Whether the first candidate keeps the result, with no book and no graph handed to a proof."""
    solver, position = Solver(), position_of(row)
    lookahead = Lookahead(solver, solved_slack=-1)
    found = finish(candidates(solver, lookahead, position, solver.allowance(nodes)))
    claims = [Claim(one.win, position.lead + row["values"][one.lines[0]] > 0) for one in found]
    return found[0].lines[0] in row["keep"], claims


def run(options: argparse.Namespace) -> None:
    kept: dict[str, list[bool]] = {}
    bins: list[list[Claim]] = [[] for _ in range(100 // BIN)]
    for row in tqdm(opening_rows() + solved_rows(*STAGES), unit="position", leave=False):
        keeps, claims = judge(row, options.nodes)
        kept.setdefault(stage_of(row), []).append(keeps)
        for claim in claims:
            bins[claim.chance // BIN].append(claim)
    print(f"{'stage':<8}{'first kept':>11}")
    for stage, results in kept.items():
        print(f"{stage:<8}{f'{sum(results)}/{len(results)}':>11}")
    print(f"{'chance':<8}{'lines':>11}{'stated':>8}{'won':>6}")
    for number, claims in enumerate(bins):
        if claims:
            stated, won = (sum(column) / len(claims) for column in zip(*claims, strict=True))
            span = f"{BIN * number}–{BIN * (number + 1)}"
            print(f"{span:<8}{len(claims):>11}{stated / 100:>8.0%}{won:>6.0%}")
