"""`kotha engine`: reads `move N BITS MINE THEIRS MS` and answers with a line's number."""

import argparse
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from bots.levels import LEVEL_NAMES
from formats.sizes import board_in
from kotha.options import MAX_MS, MAX_SEED, add_number, whole_number
from kotha.players import LevelPlayer
from rules.board import Board
from rules.position import Position

MAX_QUESTION_BYTES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        required=True,
        choices=LEVEL_NAMES,
        metavar="LEVEL",
        help="easy to master, or class-1 to class-12",
    )
    add_number(parser, "--seed", MAX_SEED, None, "fixes the bot's chance choices")


def run(options: argparse.Namespace) -> None:
    seed = secrets.randbelow(MAX_SEED) if options.seed is None else options.seed
    player = LevelPlayer(options.level, seed)
    # An asker who has heard enough may hang up.
    with suppress(BrokenPipeError):
        for question in _questions(sys.stdin.buffer):
            try:
                position, ms = read_question(question)
            except ValueError as error:
                print(f"error: {error}", flush=True)
            else:
                print(player.line_for(position, ms), flush=True)


def _questions(stream: BinaryIO) -> Iterator[bytes]:
    """Each line of the input. Only the start of one that is too long is ever held."""
    while question := stream.readline(MAX_QUESTION_BYTES + 1):
        yield question
        while question and not question.endswith(b"\n"):
            question = stream.readline(MAX_QUESTION_BYTES)


def read_question(question: bytes) -> tuple[Position, int]:
    """The position and the thinking time, or a ValueError that says what is wrong."""
    if len(question) > MAX_QUESTION_BYTES:
        raise ValueError(f"a question is at most {MAX_QUESTION_BYTES} bytes")
    try:
        words = question.decode("utf-8-sig").split()
    except UnicodeDecodeError:
        raise ValueError("the question is not UTF-8") from None
    if len(words) != 6 or words[0] != "move":
        raise ValueError("expected: move N BITS MINE THEIRS MS")
    board = _board(words[1])
    mine = _number("MINE", words[3], 0, board.box_count)
    theirs = _number("THEIRS", words[4], 0, board.box_count)
    position = Position.from_bits(board, words[2], mine, theirs)
    closed = sum(position.drawn & mask == mask for mask in board.box_masks)
    if mine + theirs != closed:
        raise ValueError(f"the scores add up to {mine + theirs}, but the closed boxes to {closed}")
    if position.is_over:
        raise ValueError("the game is over")
    return position, _number("MS", words[5], 0, MAX_MS)


def _board(text: str) -> Board:
    try:
        return board_in(text, least=1)
    except ValueError as error:
        raise ValueError(f"N is not a size: {error}") from None


def _number(name: str, text: str, least: int, most: int) -> int:
    try:
        return whole_number(text, least, most)
    except ValueError as error:
        raise ValueError(f"{name} {error}") from None
