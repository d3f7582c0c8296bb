"""The questions that the page puts to a worker, as JSON.

The worker replies with the question's `id` and its `answer`, which is one part of several if
`more` is set. Its other messages are `ready`, `error`, and `heard` for a ping or a cancel.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.board import board_of
from rules.game import Game
from rules.position import Position

if TYPE_CHECKING:
    from base.ports import Json

PING = {"do": "ping"}
CANCEL = {"do": "cancel"}


def choose(level: str, position: Position, seed: int, ms: int) -> Json:
    """The answer is the lines to draw."""
    return dict(_describe(position), do="choose", level=level, seed=seed, ms=ms)


def ponder(position: Position) -> Json:
    return dict(_describe(position), do="ponder")


def hint(position: Position, nodes: int) -> Json:
    """The answer is a finding's low, high and best."""
    return dict(_describe(position), do="hint", nodes=nodes)


def review(game: Game, start: int, nodes: int) -> Json:
    """The parts are reports for `Review.hear`, and the last is None."""
    question = {"board": game.board.rows, "moves": game.moves, "start": start}
    return dict(question, do="review", nodes=nodes)


def position_in(question: Json) -> Position:
    return Position(board_of(question["board"]), int(question["drawn"]), *question["score"])


def game_in(question: Json) -> Game:
    return Game(board_of(question["board"])).play_all(question["moves"])


def _describe(position: Position) -> Json:
    """A number in JSON holds only 53 of a board's 60 bits."""
    return {
        "board": position.board.rows,
        "drawn": str(position.drawn),
        "score": [position.mine, position.theirs],
    }
