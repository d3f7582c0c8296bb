"""`kotha review`: the coach's verdicts on a game written in notation."""

import argparse
import sys
from pathlib import Path

from base.charsets import encoding_of
from bots.search.thinker import Thinker
from coach import review as reviews
from coach.commentary import comment_on, label_of, summary_of
from coach.review import Review
from coach.search.examine import review
from formats.notation import line_name
from formats.transcript import MAX_BYTES, SIDES, UnclearSizeError, read_game
from kotha.errors import CommandError
from kotha.options import add_number
from rules.game import BLUE, RED, Game
from rules.names import pen_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the game, or - for standard input")
    parser.add_argument("--board", type=int, choices=SIDES, metavar="N", help="boxes a side")
    add_number(parser, "--nodes", 10**9, reviews.NODES, "how hard to search", least=1)


def run(options: argparse.Namespace) -> None:
    text = _read(options.file)
    try:
        game = _game_in(text, options.board, may_ask=str(options.file) != "-")
    except ValueError as error:
        raise CommandError(f"{options.file}: {error}") from None
    print(report(reviewed(game, options.nodes)))


def reviewed(game: Game, nodes: int) -> Review:
    result = Review(game)
    for part in review(Thinker(), game, nodes):
        if part is not None:
            result.hear(part)
    return result


def report(result: Review) -> str:
    game = result.game
    state = f"{pen_name(game.turn)} to draw" if game.turn else "finished"
    side, score = game.board.rows, f"Red {game.score(RED)}, Blue {game.score(BLUE)}"
    rows = [f"{side} by {side} boxes, {result.length} lines, {state}: {score}", ""]
    for count, stroke in enumerate(game.strokes, 1):
        label = label_of(result, count)
        remark = f"{label + '.' if label else ''} {comment_on(result, count)}".strip()
        name = line_name(game.board, stroke.line)
        rows.append(f"{count:>2}. {pen_name(stroke.pen):<4} {name:<3}  {remark}")
    return "\n".join([*rows, "", summary_of(result)]).rstrip()


def _read(path: Path) -> str:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    return data.decode(encoding_of(data), errors="replace")


def _game_in(text: str, side: int | None, may_ask: bool) -> Game:
    try:
        return read_game(text, side)
    except UnclearSizeError as unclear:
        sides = " or ".join(map(str, unclear.sides))
        if may_ask and sys.stdin.isatty():
            answer = input(f"{unclear} Boxes a side ({sides}): ").strip()
            if answer in map(str, unclear.sides):
                return read_game(text, int(answer))
        raise ValueError(f"{unclear} Say so with --board {sides}.") from None
