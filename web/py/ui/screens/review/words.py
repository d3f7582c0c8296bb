"""What is said of the position in view. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.sentences import joined, why_best
from formats.notation import line_name
from rules.game import RED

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


def suggestion_for(analysis: Analysis) -> int | None:
    """The better line after a mistake, or else at the end of a branch the best one."""
    review, at = analysis.review, len(analysis.path)
    verdict, finding = review.verdict(at), review.finding(at, analysis.game.turn or RED)
    if analysis.game.turn is None or not (review.length or analysis.game.setup.lines):
        return None
    if verdict and verdict.is_mistake:
        return verdict.before.best
    return finding.best if at == review.length and finding and finding.is_exact else None


def comment_for(analysis: Analysis, cast: Cast, has_failed: bool) -> str:
    review, game, at = analysis.review, analysis.game, len(analysis.path)
    is_unfinished = bool(review.unexamined)
    is_looking = is_unfinished and analysis.analyst.is_searching and not has_failed
    looking = say("The coach is still looking…") if is_looking else ""
    if not (review.length or game.setup.lines):
        return say("Draw for both sides. Step back and draw another line to branch.")
    if not game.is_for_two:
        return for_two_only()
    if game.turn is None:
        is_told = review.turning_points() or not is_unfinished
        return joined(summary_of(review, cast) if is_told else "", looking)
    if is_unfinished and review.finding(at) is None:
        return looking
    text, verdict, best = comment_on(review, at, cast), review.verdict(at), suggestion_for(analysis)
    if verdict and verdict.is_mistake:
        return joined(text, looking if verdict.changed_result else "")
    return text if best is None else joined(text, why_best(game, best, cast))
