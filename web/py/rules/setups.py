"""Positions that are set up, and not played."""

from collections.abc import Iterable

from rules.board import Board
from rules.game import NO_SETUP, Game, Pen, Setup, other


def set_up(board: Board, lines: Iterable[int], owners: dict[int, Pen], mover: Pen) -> Game:
    """A closed box with no owner given is the mover's. An open one has none."""
    lines = sorted(set(lines))
    closed = {box: owners.get(box, mover) for box in closed_boxes(board, lines)}
    return Game(board, mover).started_from(Setup(lines, closed) if lines else NO_SETUP)


def closed_boxes(board: Board, lines: list[int]) -> list[int]:
    drawn = sum(1 << line for line in set(lines))
    return [box for box, mask in enumerate(board.box_masks) if drawn & mask == mask]


def as_set_up(game: Game) -> Game:
    """The same position, with its past forgotten."""
    return set_up(game.board, game.setup.lines + game.moves, game.owners, game.turn or game.opener)


def with_line_switched(game: Game, line: int) -> Game:
    return set_up(game.board, set(game.setup.lines) ^ {line}, game.owners, game.opener)


def with_owner_switched(game: Game, box: int) -> Game:
    owners = game.owners
    owners[box] = other(owners[box])
    return set_up(game.board, game.setup.lines, owners, game.opener)


def with_mover_switched(game: Game) -> Game:
    return set_up(game.board, game.setup.lines, game.owners, other(game.opener))


def on_board(game: Game, board: Board) -> Game:
    """As much of it as fits, from the top left."""
    old = game.board
    lines = [board.line_at(*old.line_centre(line)) for line in game.setup.lines]
    boxes = {board.box_centre(box): box for box in range(board.box_count)}
    owners = {boxes.get(old.box_centre(box), -1): pen for box, pen in game.owners.items()}
    return set_up(board, [line for line in lines if line is not None], owners, game.opener)
