"""The questions that the page puts to a worker, as JSON.

The worker replies with the question's `id` and its `answer`, which is one part of several if
`more` is set; the last of those is None. Its other messages are `ready`, `error`, `heard` for
a ping or a cancel, and `arrived` for the weights or the book.
"""

from base.ports import Json
from formats.sizes import board_in, size_text
from rules.game import Game
from rules.position import Position

PING = {"do": "ping"}
CANCEL = {"do": "cancel"}
ESTIMATE_NODES = 400_000


def choose(level: str, position: Position, seed: int, ms: int) -> Json:
    """The answer is the lines to draw."""
    return dict(_describe(position), do="choose", level=level, seed=seed, ms=ms)


def ponder(position: Position) -> Json:
    return dict(_describe(position), do="ponder")


def hint(position: Position, nodes: int) -> Json:
    """The answer is a finding's low, high and best, then the best play if that is proved."""
    return dict(_describe(position), do="hint", nodes=nodes)


def plays(position: Position, line: int | None, nodes: int) -> Json:
    """The answer is the best play to the end after that line and without it, or None."""
    return dict(_describe(position), do="plays", line=line, nodes=nodes)


def winning_turn(position: Position, nodes: int) -> Json:
    """The answer has, for each line of the turn, those that will do."""
    return dict(_describe(position), do="winning_turn", nodes=nodes)


def review(game: Game, counts: list[int], nodes: int) -> Json:
    """The parts are reports for `Review.hear`, on the positions after those counts of lines."""
    first = _describe(game.rewound(0).position)
    return dict(first, do="review", moves=game.moves, counts=counts, nodes=nodes)


def values(position: Position, nodes: int) -> Json:
    """A part is a line with the bounds on the mover's final margin after it, or the share done."""
    return dict(_describe(position), do="values", nodes=nodes)


def estimates(position: Position, nodes: int) -> Json:
    """Each part is the share done and some lines, each with its chances and its expected play."""
    return dict(_describe(position), do="estimates", nodes=nodes)


def chances(game: Game, counts: list[int]) -> Json:
    """Each part is one of those counts of lines, with the mover's chances of a win and a draw."""
    return dict(_describe(game.rewound(0).position), do="chances", moves=game.moves, counts=counts)


def position_in(question: Json) -> Position:
    return Position(board_in(question["board"]), int(question["drawn"]), *question["score"])


def _describe(position: Position) -> Json:
    """A number in JSON holds only 53 bits."""
    return {
        "board": size_text(position.board),
        "drawn": str(position.drawn),
        "score": [position.mine, position.theirs],
    }
