"""What is said of the position in view. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.sentences import joined, why_best
from formats.notation import line_name

if TYPE_CHECKING:
    from play.analysis import Analysis
    from play.cast import Cast


def heading_for(analysis: Analysis, cast: Cast) -> str:
    game = analysis.game
    if game.outcome:
        return cast.game_result(game.outcome)
    if game.strokes:
        stroke = game.strokes[-1]
        drew = cast.drew(stroke.pen, line_name(game.board, stroke.line))
        return joined(drew, label_of(analysis.review, len(game.strokes)))
    if game.setup.lines:
        return cast.turn_of(game.opener)
    return say("You open") if game.opener == cast.you else say("{pen} opens", pen=cast[game.opener])


def comment_for(analysis: Analysis, cast: Cast, has_failed: bool) -> tuple[str, int | None]:
    """And the line that it recommends."""
    review, game, at = analysis.review, analysis.game, len(analysis.path)
    is_looking = analysis.is_searching and bool(review.unexamined) and not has_failed
    looking = say("The coach is still looking…") if is_looking else ""
    if not (review.length or game.setup.lines):
        return say("Draw for both sides. Step back and draw another line to branch."), None
    if not game.is_for_two:
        return for_two_only(), None
    if game.turn is None:
        is_told = review.turning_points() or not review.unexamined
        return joined(summary_of(review, cast) if is_told else "", looking), None
    verdict, finding = review.verdict(at), review.finding(at, game.turn)
    if finding is None and review.unexamined:
        return looking, None
    text = comment_on(review, at, cast)
    if verdict and verdict.is_mistake:
        return joined(text, looking if verdict.changed_result else ""), verdict.before.best
    if at == review.length and finding and finding.is_exact and finding.best is not None:
        return joined(text, why_best(game, finding.best, cast)), finding.best
    return text, None
