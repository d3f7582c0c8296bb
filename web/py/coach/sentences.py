"""The coach's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from bots.chains import Layout
from coach.reasons import chain_with, fault_in, purpose_of
from rules.game import other
from rules.notation import line_name, pen_name

if TYPE_CHECKING:
    from coach.findings import Finding
    from coach.review import Review
    from rules.game import Game, Pen


def outlook(finding: Finding | None, pen: Pen) -> str:
    """How the game should end, from a finding as `pen` sees it."""
    if finding is None or not finding.is_decided:
        return say("Not solved this early.")
    winner = finding.winner(pen)
    if winner is None:
        return say("With best play it is a draw.")
    if finding.is_exact:
        name, margin = pen_name(winner), abs(finding.low)
        return say("With best play {pen} wins by {margin}.", pen=name, margin=margin)
    return say("With best play {pen} wins.", pen=pen_name(winner))


def why_worse(game: Game, played: int, better: int) -> str:
    assert game.turn is not None
    layout = Layout(game.board, game.drawn)
    fault = fault_in(layout, played, better)
    facts: dict[str, object] = {
        "line": line_name(game.board, played),
        "better": line_name(game.board, better),
        "rival": pen_name(other(game.turn)),
    }
    if layout.captures():
        facts["price"] = _boxes(layout.offers()[0].price)
    else:
        safe = layout.safe_lines()
        facts["given"] = "" if played in safe else _gift(layout, played)
        facts["instead"] = "" if better in safe else _gift(layout, better)
    return _fault_words(fault, facts)


def _fault_words(fault: str, facts: dict[str, object]) -> str:
    if fault == "box left":
        return say("{line} leaves a box untaken. {better} closes it.", **facts)
    if fault == "took the last":
        return say(
            "{line} starts on the last {price} and loses control. "
            "{better} hands them back, so {rival} has to go on.",
            **facts,
        )
    if fault == "took in the wrong order":
        return say(
            "{line} uses up the boxes that could be handed back. Take {better} first.", **facts
        )
    if fault == "dear hand-back":
        return say(
            "{line} hands back {price}, more than control is worth here. {better} takes them.",
            **facts,
        )
    if fault == "loose hand-back":
        return say(
            "{line} leaves the boxes, but lets {rival} choose what to do with them. "
            "{better} hands them back properly.",
            **facts,
        )
    if fault == "third side":
        return say("{line} is a needless third side: it gives {given}. {better} is safe.", **facts)
    if fault == "end of two":
        return say(
            "{line} opens a chain of two at its end, so {rival} can hand it back. "
            "{better}, in the middle, prevents that.",
            **facts,
        )
    if fault == "wrong chain":
        return say(
            "{line} opens the wrong chain, giving {given}. {better} gives {instead}.", **facts
        )
    if fault == "missed sacrifice":
        return say(
            "{line} is safe, but misses an early sacrifice: "
            "{better} gives {instead} now, for a better ending.",
            **facts,
        )
    return say(
        "{line} is safe, but lets the chains fall better for {rival}. {better} is better.",
        **facts,
    )


def why_best(game: Game, line: int) -> str:
    assert game.turn is not None
    layout = Layout(game.board, game.drawn)
    purpose = purpose_of(layout, line)
    name, rival = line_name(game.board, line), pen_name(other(game.turn))
    if purpose == "take":
        return say("{line} takes a box, and costs nothing.", line=name)
    if purpose == "take all":
        return say("{line} takes the rest: handing back would gain nothing.", line=name)
    if purpose == "hand back":
        price = _boxes(layout.offers()[0].price)
        return say("{line} hands back {price} and keeps control.", line=name, price=price)
    if purpose == "safe line":
        return say("{line} is a safe line that shapes the chains well.", line=name)
    if purpose == "middle of two":
        return say(
            "{line} opens two in the middle: {rival} cannot hand back.", line=name, rival=rival
        )
    given = _gift(layout, line)
    if purpose == "sacrifice":
        return say("{line} gives {given} early, for a better ending.", line=name, given=given)
    return say("Nothing is safe. {line} gives {given}, and costs least.", line=name, given=given)


def comment_on(review: Review, count: int) -> str:
    """On the line that made this position, and on how the game then stands."""
    if count == 0:
        return outlook(review.finding(0, review.game.opener), review.game.opener)
    stroke, verdict = review.game.strokes[count - 1], review.verdict(count)
    sentences = []
    if verdict and verdict.is_mistake and verdict.before.best is not None:
        sentences.append(why_worse(review.games[count - 1], stroke.line, verdict.before.best))
    if review.games[count].turn or sentences:
        sentences.append(outlook(review.finding(count, stroke.pen), stroke.pen))
    return " ".join(sentences)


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


def summary_of(review: Review) -> str:
    first, turns = review.first_solved, len(review.turning_points())
    if first >= review.length and not turns:
        return ""
    if turns > 1:
        found = say("{count} lines changed the result.", count=turns)
    elif turns:
        found = say("One line changed the result.")
    else:
        found = say("No solved line changed the result.")
    if first == 0:
        return found + " " + say("The whole game is solved.")
    return found + " " + say("It is solved from line {number} on.", number=first)


def _gift(layout: Layout, line: int) -> str:
    chain = chain_with(layout, line)
    count = layout.boxes_given(chain)
    if chain.is_loop:
        return say("a loop of {count}", count=count)
    return say("one box") if count == 1 else say("a chain of {count}", count=count)


def _boxes(count: int) -> str:
    return say("two boxes") if count == 2 else say("four boxes")
