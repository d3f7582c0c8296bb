"""`kotha bench`: how often a level keeps the result in solved positions."""

import argparse
import json
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from tqdm import tqdm

from bots.dice import Dice
from bots.levels import LEVEL_NAMES
from bots.search.steps import finish
from bots.search.thinker import Thinker
from kotha.errors import CommandError
from kotha.options import MAX_MS, MAX_SEED, add_number
from rules.board import board_of
from rules.position import Position

POSITIONS = Path(__file__).with_name("solved.jsonl")
OPENINGS = Path(__file__).with_name("openings.jsonl")
SIGNATURE_PROOFS = ("3:7", "4:14", "5:26")
SIGNATURE_CHOICES, SIGNATURE_NODES = ("4:10", "5:20"), 2000


class Grade(NamedTuple):
    """`kept` says whether the line chosen keeps the win or the draw."""

    kept: bool
    nodes: int
    seconds: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", default="master", choices=LEVEL_NAMES, metavar="LEVEL", help="default master"
    )
    add_number(parser, "--ms", MAX_MS, 1000, "thinking time for a position")
    parser.add_argument(
        "--stage",
        action="append",
        metavar="BOARD:LINES",
        help="grade only this stage, such as 4:12 or 5:end; may be repeated",
    )
    parser.add_argument(
        "--openings", action="store_true", help="grade the solved openings of 4×4 instead"
    )
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the level's chance choices")


def solved_rows(*stages: str) -> list[dict[str, Any]]:
    """The solved positions of those stages, or all of them."""
    return _rows_of(POSITIONS, stages)


def opening_rows(*stages: str) -> list[dict[str, Any]]:
    return _rows_of(OPENINGS, stages)


def _rows_of(file: Path, stages: tuple[str, ...]) -> list[dict[str, Any]]:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    known = list(dict.fromkeys(map(stage_of, rows)))
    for stage in stages:
        if stage not in known:
            raise CommandError(f"there is no stage {stage!r}: choose from {', '.join(known)}")
    return [row for row in rows if stage_of(row) in (stages or known)]


def stage_of(row: dict[str, Any]) -> str:
    return f"{row['board']}:{row['stage']}"


def position_of(row: dict[str, Any]) -> Position:
    return Position.from_bits(board_of(row["board"]), row["bits"], *row["score"])


def grade(level_name: str, row: dict[str, Any], seconds: float, seed: int = 0) -> Grade:
    """From empty tables."""
    thinker, started = Thinker(), monotonic()
    lines = finish(thinker.choose(level_name, position_of(row), Dice(seed), seconds))
    return Grade(lines[0] in row["keep"], thinker.nodes, monotonic() - started)


def signature(thinker: Thinker | None = None) -> int:
    """The nodes of some fixed proofs and of some of Master's choices, plus the lines chosen.

    The network orders the proofs and grows Master's tree, so any change to the three moves it.
    """
    thinker, lines = thinker or Thinker(), 0
    for row in solved_rows(*SIGNATURE_PROOFS):
        finish(thinker.value(position_of(row)))
    for row in solved_rows(*SIGNATURE_CHOICES):
        lines += sum(
            finish(thinker.choose("master", position_of(row), Dice(0), 0, SIGNATURE_NODES))
        )
    return thinker.nodes + lines


def run(options: argparse.Namespace) -> None:
    stages: dict[str, list[Grade]] = {}
    rows = (opening_rows if options.openings else solved_rows)(*options.stage or ())
    for row in tqdm(rows, unit="position", leave=False):
        result = grade(options.level, row, options.ms / 1000, options.seed)
        stages.setdefault(stage_of(row), []).append(result)
    stages["all"] = [result for grades in stages.values() for result in grades]
    print(f"{'stage':<6}{'kept':>9}{'':>6}{'nodes':>12}{'seconds':>9}{'longest':>9}{'nodes/s':>9}")
    for stage, grades in stages.items():
        print(_summary(stage, grades))
    print(f"signature {signature()}")


def _summary(stage: str, grades: list[Grade]) -> str:
    kept = sum(result.kept for result in grades)
    nodes = sum(result.nodes for result in grades)
    seconds = sum(result.seconds for result in grades)
    longest = max(result.seconds for result in grades)
    return (
        f"{stage:<6}{f'{kept}/{len(grades)}':>9}{kept / len(grades):>6.0%}"
        f"{nodes:>12}{seconds:>9.2f}{longest:>9.2f}{nodes / seconds if seconds else 0:>9.0f}"
    )
