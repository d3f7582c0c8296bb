"""A game, or the start of one, as the fragment of a link that opens it in review."""

from __future__ import annotations

from base.checks import DamagedError, one_of
from formats.tokens import read_token, write_token
from rules.board import board_of
from rules.game import PENS, Game, IllegalLineError

VERSION = 1
KIND = "g"


def token_for(game: Game) -> str:
    return write_token(
        VERSION, KIND, bytes([game.board.rows, PENS.index(game.opener)] + game.moves)
    )


def game_in(token: str) -> Game:
    kind, data = read_token(token, VERSION)
    if kind != KIND or len(data) < 2:
        raise DamagedError("the link is not of a game")
    board = board_of(one_of(data[0], "the board", (3, 4, 5)))
    try:
        return Game(board, PENS[one_of(data[1], "the opener", (0, 1))]).play_all(data[2:])
    except IllegalLineError as error:
        raise DamagedError(str(error)) from None
