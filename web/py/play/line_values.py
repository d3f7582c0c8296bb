"""The margins that are proved after each line of a position."""

from collections.abc import Sequence

from coach.findings import Finding
from coach.reasons import plainest_best
from coach.review import Review
from rules.chains import layout_of
from rules.game import Game


def note_value(values: dict[int, Finding], report: Sequence[int]) -> None:
    """Only one whose result is proved is kept."""
    line, value = report[0], Finding(report[1], report[2])
    if value.is_exact or (value.is_decided and line not in values):
        values[line] = value


def are_complete(values: dict[int, Finding], game: Game) -> bool:
    return sum(value.is_exact for value in values.values()) == len(game.position.free_lines)


def tell_review(values: dict[int, Finding], review: Review, count: int) -> None:
    """They get more nodes than a variation's review, and so may prove more than it has."""
    game, lows = review.games[count], {line: value.low for line, value in values.items()}
    most = game.board.box_count
    known = review.finding(count, game.turn or game.opener) or Finding(-most, most)
    if are_complete(values, game) and not (known.is_exact and known.best is not None):
        best = plainest_best(layout_of(game), lows)
        review.learn(count, Finding(lows[best], lows[best], best))
    elif values and not known.is_decided:
        if len(values) == len(game.position.free_lines):
            most = max(value.high for value in values.values())
        found = Finding(max(known.low, max(lows.values())), min(known.high, most))
        if found.is_decided:
            review.learn(count, found)
