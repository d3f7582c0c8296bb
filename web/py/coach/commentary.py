"""The coach's words about a game in review."""

from base.words import say
from coach.review import Review
from coach.sentences import consequence, joined, outlook, why_worse
from coach.why import why_not
from rules.names import BY_PEN, Names


def comment_on(review: Review, count: int, names: Names = BY_PEN) -> str:
    """On the line that made this position, and on how the game then stands."""
    if count == 0:
        return outlook(review.finding(0, review.game.opener), review.game.opener, names)
    stroke, verdict = review.game.strokes[count - 1], review.verdict(count)
    if fork := review.fork(count):
        return why_not(fork, names)
    if verdict and verdict.is_mistake and verdict.before.best is not None:
        fault, remedy = why_worse(review.games[count - 1], stroke.line, verdict.before.best, names)
        after, before = (
            consequence(one, stroke.pen, names) for one in (verdict.after, verdict.before)
        )
        return joined(fault, after, remedy, before)
    if review.games[count].turn is None:
        return ""
    return outlook(review.finding(count, stroke.pen), stroke.pen, names)


def for_two_only() -> str:
    return say("The coach judges only games between two pens.")


def label_of(review: Review, count: int) -> str:
    """The verdict on a line in a few words, or nothing where none is proved."""
    verdict = review.verdict(count)
    if verdict is None:
        return ""
    if verdict.changed_result:
        if verdict.before.low <= 0:
            return say("Loses a drawn game") if verdict.before.high == 0 else say("Loses the game")
        return say("Lets the win go")
    if verdict.is_mistake:
        return say("Costs boxes")
    return say("Best play") if verdict.is_best else ""


def summary_of(review: Review, names: Names = BY_PEN) -> str:
    first, turns = review.first_solved, len(review.turning_points())
    if first >= review.length and not turns:
        return ""
    if turns > 1:
        found = say("{count} lines changed the result.", count=turns)
    elif turns:
        found = say("One line changed the result.")
    else:
        found = say("No solved line changed the result.")
    if names.you and turns:
        found = joined(found, _share_of(len(review.turning_points(names.you)), turns))
    if first == 0:
        return joined(found, say("The whole game is solved."), _lost_from_the_start(review, names))
    return joined(found, say("It is solved from line {number} on.", number=first))


def _share_of(yours: int, turns: int) -> str:
    if turns == 1:
        return say("You drew it.") if yours else say("Your opponent drew it.")
    if yours == 0:
        return say("Your opponent drew them all.")
    return say("You drew {count} of them.", count=yours)


def _lost_from_the_start(review: Review, names: Names) -> str:
    loser = review.loser_from_the_start()
    if loser is None:
        return ""
    if review.game.setup.lines:
        words = ""
    elif loser == review.game.opener:
        words = say("On this board, whoever opens loses against best play.")
    else:
        words = say("On this board, whoever opens wins with best play.")
    chance = review.best_chance(loser)
    if chance is None:
        return words
    if loser == names.you:
        return joined(words, say("Your best chance was at line {number}.", number=chance))
    return joined(
        words, say("{pen}’s best chance was at line {number}.", pen=names[loser], number=chance)
    )
