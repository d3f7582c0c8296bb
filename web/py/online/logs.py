"""A log is the lines of a match, game after game. Two devices' logs may agree, or part."""

from rules.game import IllegalLineError, Pen
from rules.match import Match


class RefusedError(ValueError):
    """A player's snapshot breaks the rules. None of its lines has been taken."""


def extend(match: Match, lines: list[int], only: Pen | None = None) -> Match:
    """The match after these lines. With `only`, they must all be on that pen's turns."""
    try:
        for line in lines:
            if match.game.turn is None:
                match = match.next_game()
            if only and match.game.turn != only:
                raise RefusedError("a line was drawn out of turn")
            match = match.play(line)
    except IllegalLineError as error:
        raise RefusedError(str(error)) from None
    return match


def shared_length(one: list[int], other: list[int]) -> int:
    length = min(len(one), len(other))
    return next((index for index in range(length) if one[index] != other[index]), length)


def pens_from(match: Match, index: int) -> list[Pen]:
    """Who drew that line of the match's log, and each line after it."""
    return [stroke.pen for game in match.games for stroke in game.strokes][index:]


def was_answered(match: Match, index: int) -> bool:
    """Whether the other player went on from that line, and so must have had it."""
    return len(set(pens_from(match, index))) > 1
