"""`kotha puzzles`: finds puzzles in games between bots, and proves the value of every line."""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from bots.chains import Layout, free_capture
from bots.dice import Dice
from bots.levels import level_named
from bots.search.analysis import value_of, value_of_line
from bots.search.solver import Solver
from bots.search.steps import finish
from coach.puzzles import THEMES
from coach.reasons import plainest_best, purpose_of
from coach.tablebase import write_margin
from kotha.options import MAX_SEED, add_number, new_file
from rules.board import Board, board_of
from rules.game import Game
from rules.packing import pack
from rules.position import Position
from rules.transcript import SIDES

THEME_OF = {
    "hand back": "hand-back",
    "take all": "take-all",
    "open": "opening",
    "middle of two": "middle",
    "safe line": "safe-line",
    "sacrifice": "sacrifice",
}
MOST_SAFE_LINES = 7
FEWEST_FREE_LINES = 7
PROOF_NODES = 20_000
# A puzzle's grade goes by the nodes that it takes to solve, with no book: up to each of these.
GRADE_NODES = (4, 60)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the puzzles")
    add_number(parser, "--each", 1000, 9, "puzzles of each board, theme and grade", least=1)
    add_number(parser, "--games", 1_000_000, 1200, "games to look through on each board", least=1)
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the games")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        rows = generate(options.each, options.games, options.seed)
        write("".join(f"{row}\n" for row in rows).encode("ascii"))
    print(f"wrote {len(rows)} puzzles to {options.file}")


def generate(each: int, games: int, seed: int) -> list[str]:
    """The gentlest first. A game gives at most one puzzle, so that no two are near twins."""
    dice = Dice(seed)
    found: dict[str, tuple[int, int, str]] = {}
    counts: Counter[tuple[int, str, int]] = Counter()
    for side in SIDES:
        for _ in tqdm(range(games), unit="game", desc=f"{side}×{side}", leave=False, disable=None):
            solver = Solver(book={})
            for game in _late_choices(board_of(side), dice):
                name = name_of(game.position)
                margins = None if name in found else _margins(solver, game.position)
                theme = margins and theme_of(game.position, margins)
                if not (margins and theme):
                    continue
                grade = _grade(game.position)
                if counts[side, theme, grade] < each:
                    counts[side, theme, grade] += 1
                    values = "".join(map(write_margin, margins.values()))
                    row = f"{name} {side} {theme} {grade} {pack(game.moves)} {values}"
                    found[name] = grade, side, row
                    break
    return [row for _, _, row in sorted(found.values())]


def name_of(position: Position) -> str:
    """The same for all eight ways of turning and flipping a position."""
    board, span = position.board, 2 * position.board.rows
    points = [board.line_centre(line) for line in position.free_lines]
    images = []
    for _ in range(4):
        points = [(y, span - x) for x, y in points]
        images += [sorted(points), sorted((y, x) for x, y in points)]
    return hashlib.sha256(repr((span, min(images))).encode()).hexdigest()[:7]


def theme_of(position: Position, margins: dict[int, int]) -> str | None:
    """None unless there is a win, few lines keep it, and a line that looks as good does not."""
    layout = Layout(position.board, position.drawn)
    winners = {line for line, margin in margins.items() if margin > 0}
    if not 0 < len(winners) <= 0.4 * len(margins):
        return None
    best = plainest_best(layout, margins)
    theme = THEME_OF.get(purpose_of(layout, best) or "")
    if layout.offers():
        tempting = layout.offers()[0].lines[:2]
    elif layout.safe_lines():
        tempting = layout.safe_lines()
    else:
        tempting = [line for chain in layout.cheapest_chains() for line in chain.lines]
    losers = [line for line in tempting if line not in winners]
    if theme == "sacrifice":
        return theme if losers == tempting else None
    return theme if theme in THEMES and 2 * len(losers) >= len(tempting) else None


def _late_choices(board: Board, dice: Dice) -> Iterator[Game]:
    """The positions of one game, the last first, in which there is more to do than take a box."""
    levels = [level_named(dice.pick(("medium", "hard"))) for _ in range(2)]
    game, choices = Game(board), []
    while len(game.position.free_lines) >= FEWEST_FREE_LINES:
        layout = Layout(board, game.drawn)
        if len(layout.safe_lines()) <= MOST_SAFE_LINES and free_capture(layout.offers()) is None:
            choices.append(game)
        game = game.play(levels[game.turn == game.opener].counted_line(game.position, dice))
    return reversed(choices)


def _margins(solver: Solver, position: Position) -> dict[int, int] | None:
    """The mover's final margin after each line, or None unless every one is proved."""
    spent, lead, margins = solver.allowance(PROOF_NODES), position.mine - position.theirs, {}
    if lead + finish(value_of(solver, position, spent)).low <= 0:
        return None
    for line in position.free_lines:
        value = finish(value_of_line(solver, position, line, spent))
        if not value.proved:
            return None
        margins[line] = lead + value.low
    return margins


def _grade(position: Position) -> int:
    solver = Solver(book={})
    finish(value_of(solver, position, solver.allowance(PROOF_NODES)))
    return 1 + sum(solver.nodes > limit for limit in GRADE_NODES)
