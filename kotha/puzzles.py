"""`kotha puzzles`: finds puzzles in games between bots, and proves the value of every line."""

import argparse
import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from tqdm import tqdm

from bots.dice import Dice
from bots.search.thinker import Thinker
from coach.puzzles import FIRST_IDEAS, read_puzzles
from coach.reasons import plainest_best, purpose_of
from formats.packing import pack
from formats.sizes import size_text
from kotha import WEB
from kotha.ideas import Choice, UnprovedError, choices_from, is_won, late_positions
from kotha.options import MAX_SEED, add_number, new_file
from rules.board import Board, board_of
from rules.chains import free_capture, layout_of
from rules.game import Game
from rules.position import Position
from rules.terms import USUAL_SIDES

FEWEST_FREE_LINES = 7
SHIPPED = WEB / "py/coach/puzzles.txt"
# A puzzle's grade goes by the nodes that it takes to solve: up to each of these.
GRADE_NODES = (35, 110)
# In these themes the obvious line is the right one. Each board gives them just one grade.
_PLAIN = ("closing", "third-side", "shortest")
# By what its best line does: its theme, and the lesson that tells of it.
_THEMES = {
    "hand back": ("hand-back", "hand-back"),
    "take all": ("take-all", "worth"),
    "open": ("opening", "shortest"),
    "middle of two": ("middle", "middle"),
    "safe line": ("safe-line", "counting"),
    "sacrifice": ("sacrifice", "sacrifice"),
}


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
    dice, thinker = Dice(seed), Thinker()
    found: dict[str, tuple[int, int, str]] = {}
    counts: Counter[tuple[int, str, int]] = Counter()

    def take(game: Game, most: float) -> bool:
        name, side = name_of(game.position), game.board.rows
        try:
            is_new_and_won = name not in found and is_won(game, thinker)
            if not (is_new_and_won and (themed := theme_of(choice := Choice(game, thinker)))):
                return False
            theme, grade = themed[0], _grade_of(game, themed[0])
            if counts[side, theme, grade] >= most * (3 if theme in _PLAIN else 1):
                return False
            ideas = _ideas_in(choice, *themed)
        except UnprovedError:
            return False
        if ideas:
            counts[side, theme, grade] += 1
            found[name] = grade, side, row_for(game, theme, grade, ideas)
        return bool(ideas)

    for game in kept:
        take(game, math.inf)
    for side in USUAL_SIDES:
        for _ in tqdm(range(games), unit="game", desc=f"{side}×{side}", leave=False, disable=None):
            any(take(game, each) for game in _turns_in_a_game(board_of(side), dice))
    return [row for _, _, row in sorted(found.values())]


def row_for(game: Game, theme: str, grade: int, ideas: set[str]) -> str:
    needed = "+".join(sorted(ideas - set(FIRST_IDEAS)) or [max(ideas, key=FIRST_IDEAS.index)])
    size = size_text(game.board)
    return f"{name_of(game.position)} {size} {theme} {grade} {needed} {pack(game.moves)}"


def name_of(position: Position) -> str:
    """The same for all eight ways of turning and flipping a position."""
    board = position.board
    points = [board.line_centre(line) for line in position.free_lines]
    images, spans = [], (2 * board.columns, 2 * board.rows)
    for _ in range(4):
        points, spans = [(y, spans[0] - x) for x, y in points], spans[::-1]
        images += [sorted(points), sorted((y, x) for x, y in points)]
    return hashlib.sha256(repr((max(spans), min(images))).encode()).hexdigest()[:7]


def theme_of(choice: Choice) -> tuple[str, str] | None:
    """With its lesson. None unless few lines win. In the plain themes those are the obvious
    ones, and in the others a line that looks as good does not.
    """
    layout, winners = choice.layout, choice.winners
    if not 0 < len(winners) <= 0.4 * len(choice.margins):
        return None
    if free_capture(choice.offers) is not None:
        return ("closing", "closing") if winners <= set(layout.captures()) else None
    if not choice.offers and winners == set(choice.safe):
        return "third-side", "third-side"
    if not choice.offers and not choice.safe and winners == _cheapest_lines(choice):
        return "shortest", "shortest"
    purpose = purpose_of(layout, plainest_best(layout, choice.margins))
    if choice.offers:
        tempting = choice.offers[0].lines[:2]
    else:
        tempting = choice.safe or sorted(_cheapest_lines(choice))
    losers = [line for line in tempting if line not in winners]
    is_tempting = losers == tempting if purpose == "sacrifice" else 2 * len(losers) >= len(tempting)
    return _THEMES.get(purpose or "") if is_tempting else None


def _cheapest_lines(choice: Choice) -> set[int]:
    return {line for chain in choice.layout.cheapest_chains() for line in chain.lines}


def _grade_of(game: Game, theme: str) -> int:
    """A plain one takes no search, and is harder only by there being more to look through."""
    if theme in _PLAIN:
        return 1 + USUAL_SIDES.index(game.board.rows)
    thinker = Thinker()
    is_won(game, thinker)
    return 1 + sum(thinker.nodes > limit for limit in GRADE_NODES)


def _ideas_in(first: Choice, theme: str, lesson: str) -> set[str]:
    """None, for one of a plain theme that turns out to take a later lesson."""
    choices = choices_from(first)
    ideas = {lesson} | {one.idea for one in choices}
    if theme not in _PLAIN:
        return ideas
    is_plain = ideas <= set(_PLAIN)
    return ideas if is_plain and all(one.is_best_as_taught for one in choices) else set()


def _turns_in_a_game(board: Board, dice: Dice) -> Iterator[Game]:
    """Each choice, and the start of each turn that has boxes to take."""
    for game in late_positions(board, ("class-2", "medium", "hard"), dice):
        is_taking = game.strokes[-1].boxes and free_capture(layout_of(game).offers()) is not None
        if len(game.position.free_lines) >= FEWEST_FREE_LINES and not is_taking:
            yield game
