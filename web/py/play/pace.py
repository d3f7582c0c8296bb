"""How long bots pause, so that the eye can follow them and a game still takes minutes."""

from rules.game import Game

BEFORE_A_TURN = 700
WITHIN_A_TURN = 420
BETWEEN_GAMES = 3500
# A board of more boxes than this has longer chains and more turns, so its pauses shrink.
UNHURRIED_BOXES = 25
QUICKEST_TURN, QUICKEST_BOX = 400, 110


class Pace:
    """Pauses in milliseconds."""

    def __init__(self, speed: float = 1) -> None:
        self.speed = speed

    def before_line(self, game: Game) -> float:
        goes_on = game.strokes and game.strokes[-1].boxes
        usual, least = (WITHIN_A_TURN, QUICKEST_BOX) if goes_on else (BEFORE_A_TURN, QUICKEST_TURN)
        share = min(1, UNHURRIED_BOXES / game.board.box_count)
        return max(least, usual * share) / self.speed

    def between_games(self) -> float:
        return BETWEEN_GAMES / self.speed
