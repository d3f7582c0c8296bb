"""A game, or the start of one, as the token in a link."""

from __future__ import annotations

from base.checks import DamagedError, one_of
from formats.sizes import board_in_byte, is_usual, size_byte
from formats.tokens import read_token, write_token
from rules.game import ALL_PENS, Game, IllegalLineError

VERSION = 2
KIND = "g"


def token_for(game: Game) -> str:
    """The size, then the pens past two and the opener in one byte, then the lines."""
    pens = len(game.pens) - 2 << 4 | game.pens.index(game.opener)
    version = 1 if is_usual(game.board) and game.is_for_two else VERSION
    return write_token(version, KIND, bytes([size_byte(game.board), pens] + game.moves))


def game_in(token: str) -> Game:
    kind, data = read_token(token, VERSION)
    if kind != KIND or len(data) < 2:
        raise DamagedError("the link is not of a game")
    pens = ALL_PENS[: one_of(2 + (data[1] >> 4), "the number of pens", (2, 3, 4))]
    opener = pens[one_of(data[1] & 15, "the opener", tuple(range(len(pens))))]
    try:
        return Game(board_in_byte(data[0]), opener, pens).play_all(data[2:])
    except IllegalLineError as error:
        raise DamagedError(str(error)) from None
