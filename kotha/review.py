"""`kotha review`: the coach's verdicts on a game's main line, from any form that is pasted."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from base.encodings import encoding_of
from bots.search.thinker import Thinker
from coach import review as reviews
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.review import Review
from coach.search.examine import review
from formats.notation import line_name
from formats.reading.placing import UnclearSizeError
from formats.reading.reader import MAX_BYTES, Reading, SeveralGamesError, read
from formats.sizes import board_in, size_text
from kotha.errors import CommandError
from kotha.options import add_board, add_number, whole_number
from rules.board import Board
from rules.game import BLUE, PENS, RED, Game
from rules.names import pen_name
from rules.terms import MIN_SIDE

if TYPE_CHECKING:
    from rules.game import Pen


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the game, or - for standard input")
    add_board(parser, None, MIN_SIDE)
    parser.add_argument(
        "--opener",
        choices=PENS,
        help="who drew the first line (default: as the text says, or else red)",
    )
    add_number(parser, "--nodes", 10**9, reviews.NODES, "how hard to search", least=1)


def run(options: argparse.Namespace) -> None:
    text = _read(options.file)
    try:
        reading = _reading_of(text, options.board, options.opener, str(options.file) != "-")
    except ValueError as error:
        raise CommandError(f"{options.file}: {error}") from None
    for note in reading.notes:
        print(f"{options.file}: {note}", file=sys.stderr)
    game = reading.game
    if not game.is_for_two:
        raise CommandError(f"{options.file}: {for_two_only()}")
    print(report(reviewed(game, options.nodes)))


def reviewed(game: Game, nodes: int) -> Review:
    result = Review(game)
    for part in review(Thinker(), result.games[0].position, game.moves, nodes, result.unexamined):
        if part is not None:
            result.hear(part)
    return result


def report(result: Review) -> str:
    game = result.game
    state = f"{pen_name(game.turn)} to draw" if game.turn else "finished"
    board, score = game.board, f"Red {game.score(RED)}, Blue {game.score(BLUE)}"
    rows = [f"{board.columns} by {board.rows} boxes, {result.length} lines, {state}: {score}", ""]
    for count, stroke in enumerate(game.strokes, 1):
        label = label_of(result, count)
        remark = f"{label + '.' if label else ''} {comment_on(result, count)}"
        remark = " ".join(remark.split())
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


def _reading_of(text: str, board: Board | None, opener: Pen | None, may_ask: bool) -> Reading:
    def ask(question: str, answers: str, remedy: str) -> str:
        if may_ask and sys.stdin.isatty() and (answer := input(f"{question} ({answers}): ")):
            return answer.strip()
        raise ValueError(f"{question} {remedy}")

    which = None
    while True:
        try:
            return read(text, board, opener, which)
        except UnclearSizeError as unclear:
            sizes = " or ".join(map(size_text, unclear.boards))
            board = board_in(ask(str(unclear), sizes, f"Say so with --board {sizes}."))
        except SeveralGamesError as several:
            answer = ask(str(several), f"1 to {several.count}", "Leave only that one in the file.")
            which = whole_number(answer, 1, several.count) - 1
