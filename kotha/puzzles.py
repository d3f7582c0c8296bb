"""`kotha puzzles`: finds puzzles in games between bots, and proves the value of every line."""

import argparse
import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from bots.dice import Dice
from bots.levels import level_named
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.puzzles import read_puzzles, theme_of_line
from coach.reasons import plainest_best
from formats.packing import pack
from kotha import WEB
from kotha.options import MAX_SEED, add_number, new_file
from rules.board import Board, board_of
from rules.chains import Layout, free_capture
from rules.game import Game
from rules.position import Position
from rules.terms import USUAL_SIDES

MOST_SAFE_LINES = 7
FEWEST_FREE_LINES = 7
SHIPPED = WEB / "py/coach/puzzles.txt"
PROOF_NODES = 20_000
# A puzzle's grade goes by the nodes that it takes to solve: up to each of these.
GRADE_NODES = (35, 110)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a new file for the puzzles")
    add_number(parser, "--each", 1000, 9, "puzzles of each board, theme and grade", least=1)
    add_number(parser, "--games", 1_000_000, 1200, "games to look through on each board")
    parser.add_argument(
        "--keep", action="store_true", help="begin with the shipped puzzles, proved and graded anew"
    )
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the games")


def run(options: argparse.Namespace) -> None:
    with new_file(options.file) as write:
        kept = read_puzzles(SHIPPED.read_text(encoding="ascii")) if options.keep else []
        rows = generate(options.each, options.games, options.seed, (one.start() for one in kept))
        write("".join(f"{row}\n" for row in rows).encode("ascii"))
    print(f"wrote {len(rows)} puzzles to {options.file}")


def generate(each: int, games: int, seed: int, kept: Iterable[Game] = ()) -> list[str]:
    """The gentlest first. A game gives at most one puzzle, so that no two are near twins."""
    dice = Dice(seed)
    found: dict[str, tuple[int, int, str]] = {}
    counts: Counter[tuple[int, str, int]] = Counter()

    def take(game: Game, most: float) -> bool:
        name, side = name_of(game.position), game.board.rows
        grade, margins = (0, {}) if name in found else _solve(game.position)
        theme = margins and theme_of(game, margins)
        if not theme or counts[side, theme, grade] >= most:
            return False
        counts[side, theme, grade] += 1
        found[name] = grade, side, f"{name} {side} {theme} {grade} {pack(game.moves)}"
        return True

    for game in kept:
        take(game, math.inf)
    for side in USUAL_SIDES:
        for _ in tqdm(range(games), unit="game", desc=f"{side}×{side}", leave=False, disable=None):
            any(take(game, each) for game in _late_choices(board_of(side), dice))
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


def theme_of(game: Game, margins: dict[int, int]) -> str | None:
    """None unless there is a win, few lines keep it, and a line that looks as good does not."""
    layout = Layout(game.board, game.drawn)
    winners = {line for line, margin in margins.items() if margin > 0}
    if not 0 < len(winners) <= 0.4 * len(margins):
        return None
    theme = theme_of_line(game, plainest_best(layout, margins))
    if layout.offers():
        tempting = layout.offers()[0].lines[:2]
    elif layout.safe_lines():
        tempting = layout.safe_lines()
    else:
        tempting = [line for chain in layout.cheapest_chains() for line in chain.lines]
    losers = [line for line in tempting if line not in winners]
    if theme == "sacrifice":
        return theme if losers == tempting else None
    return theme if 2 * len(losers) >= len(tempting) else None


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


def _solve(position: Position) -> tuple[int, dict[int, int]]:
    """Its grade, and the mover's final margin after each line if it is a win and all are proved."""
    thinker, lead = Thinker(), position.lead
    if lead + finish(thinker.value(position, PROOF_NODES)).low <= 0:
        return 0, {}
    grade = 1 + sum(thinker.nodes > limit for limit in GRADE_NODES)
    values = finish(thinker.line_values(position, PROOF_NODES))
    is_proved = all(value.proved for value in values.values())
    return grade, {line: lead + value.low for line, value in values.items() if is_proved}
