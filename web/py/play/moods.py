"""A bot's face. It follows what is on the board, and so gives nothing of the search away."""

from rules.game import Game, Pen

SURPRISING_BOXES = 2


def mood_of(game: Game, pen: Pen) -> str:
    if game.outcome:
        winner = game.outcome.winner
        return "pleased" if winner == pen else "beaten" if winner else "calm"
    turn = game.last_turn
    taken = sum(len(stroke.boxes) for stroke in turn)
    if taken and turn[0].pen == pen:
        return "pleased"
    if taken >= SURPRISING_BOXES:
        return "surprised"
    return "thinking" if game.turn == pen else "calm"
