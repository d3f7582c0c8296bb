"""How long bots pause, so that the eye can follow them and a game still takes minutes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.game import Game

BEFORE_A_TURN = 700
WITHIN_A_TURN = 420
BETWEEN_GAMES = 3500


class Pace:
    """Pauses in milliseconds."""

    def __init__(self, speed: float = 1) -> None:
        self.speed = speed

    def before_line(self, game: Game) -> float:
        goes_on = game.strokes and game.strokes[-1].boxes
        return (WITHIN_A_TURN if goes_on else BEFORE_A_TURN) / self.speed

    def between_games(self) -> float:
        return BETWEEN_GAMES / self.speed
