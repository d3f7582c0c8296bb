"""What is said of the position in view. It needs no browser."""

from base.words import say
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.findings import Finding
from coach.marks import value_label
from coach.sentences import joined, why_best
from formats.notation import line_name
from play.analysis import Analysis
from play.players import Players
from rules.game import RED, Pen
from ui.screens.analysis.estimates import chance_words


def heading_for(analysis: Analysis, players: Players) -> str:
    game = analysis.game
    if game.outcome:
        return players.game_result(game.outcome)
    if game.strokes:
        stroke = game.strokes[-1]
        drew = players.drew(stroke.pen, line_name(game.board, stroke.line))
        return joined(drew, label_of(analysis.review, len(game.strokes)))
    if game.setup.lines:
        return players.turn_of(game.opener)
    return (
        say("You draw first")
        if game.opener == players.you
        else say("{pen} draws first", pen=players[game.opener])
    )


def suggestion_for(analysis: Analysis) -> int | None:
    """The better line after a mistake, or else at the end of a branch the best one."""
    review, at = analysis.review, len(analysis.path)
    verdict, finding = review.verdict(at), review.finding(at, analysis.game.turn or RED)
    if analysis.game.turn is None or not (review.length or analysis.game.setup.lines):
        return None
    if verdict and verdict.is_mistake:
        return verdict.before.best
    return finding.best if at == review.length and finding and finding.is_exact else None


def comment_for(analysis: Analysis, players: Players, has_failed: bool) -> str:
    review, game, at = analysis.review, analysis.game, len(analysis.path)
    is_unfinished = bool(review.unexamined)
    is_looking = is_unfinished and analysis.analyst.is_searching and not has_failed
    looking = _looking() if is_looking else ""
    if not (review.length or game.setup.lines):
        return say("Draw for both sides. Step back and draw another line to branch.")
    if not game.is_for_two:
        return for_two_only()
    if game.turn is None:
        is_told = review.turning_points() or not is_unfinished
        return joined(summary_of(review, players) if is_told else "", looking)
    if (is_looking or has_failed) and review.finding(at) is None:
        return looking
    text, verdict, best = (
        comment_on(review, at, players),
        review.verdict(at),
        suggestion_for(analysis),
    )
    if verdict and verdict.is_mistake:
        return text
    return text if best is None else joined(text, why_best(game, best, players))


BEST_NAMED = 3


def value_notes(values: dict[int, Finding]) -> dict[int, str]:
    return {line: _spoken(value) for line, value in values.items()}


def key_for(analysis: Analysis, players: Players) -> str:
    """What the marks or the chart mean. That a position is not solved is left to the coach."""
    analyst, mover = analysis.analyst, analysis.game.turn
    if not (mover and analyst.shows_values):
        is_busy_elsewhere = mover and analyst.is_decided and analyst.is_taking_long
        return _looking() if is_busy_elsewhere else estimate_for(analysis, players)
    if not analyst.candidates:
        return _values_words(analysis, mover, players)
    if mover == players.you:
        whose = say("≈ is an estimate of your chance to win.")
    else:
        whose = say("≈ is an estimate of {pen}’s chance to win.", pen=players[mover])
    return joined(whose, say("The other marks are proved.") if analyst.values else "")


def estimate_for(analysis: Analysis, players: Players) -> str:
    chance, mover = analysis.analyst.chance(len(analysis.path)), analysis.game.turn
    return chance_words(chance, mover, players) if chance and mover else ""


def _values_words(analysis: Analysis, mover: Pen, players: Players) -> str:
    """With the best lines, once they are known to be."""
    game, values = analysis.game, analysis.analyst.values
    if mover == players.you:
        whose = say("Your final margin after each line.")
    else:
        whose = say("{pen}’s final margin after each line.", pen=players[mover])
    if analysis.analyst.has_all_values:
        most = max(value.low for value in values.values())
        best = [line for line in sorted(values) if values[line].low == most]
        names = ", ".join(line_name(game.board, line) for line in best[:BEST_NAMED])
        names += "…" if best[BEST_NAMED:] else ""
        return joined(
            whose, say("Best: {lines} ({value}).", lines=names, value=value_label(values[best[0]]))
        )
    if analysis.analyst.is_valuing:
        return joined(whose if values else "", say("Working…"))
    if not values:
        return ""
    blank = say("A blank is not proved.") if analysis.analyst.is_decided else ""
    return joined(whose, say("W wins and L loses."), blank)


def _looking() -> str:
    return say("The coach is still looking…")


def _spoken(value: Finding) -> str:
    if not value.is_exact:
        return say("wins") if value.low > 0 else say("loses")
    if value.low > 0:
        return say("wins by {margin}", margin=value.low)
    return say("loses by {margin}", margin=-value.low) if value.low else say("draws")
