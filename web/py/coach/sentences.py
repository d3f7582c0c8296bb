"""The coach's words about a line. Each result is said straight after the line that leads to it."""

from base.words import say
from coach.findings import Finding
from coach.reasons import chain_with, fault_in, purpose_of
from formats.notation import line_name
from rules.chains import Layout, layout_of
from rules.game import Game, Pen, other
from rules.names import BY_PEN, Names


def outlook(finding: Finding | None, pen: Pen, names: Names = BY_PEN) -> str:
    """How the game should end, from a finding as `pen` sees it."""
    if finding is None or not finding.is_decided:
        return say("Not solved this early.")
    winner, margin = finding.winner(pen), abs(finding.low)
    if winner is None:
        return say("With best play it is a draw.")
    if winner == names.you and finding.is_exact:
        return say("With best play you win by {margin}.", margin=margin)
    if winner == names.you:
        return say("With best play you win.")
    if finding.is_exact:
        return say("With best play {pen} wins by {margin}.", pen=names[winner], margin=margin)
    return say("With best play {pen} wins.", pen=names[winner])


def consequence(finding: Finding, pen: Pen, names: Names = BY_PEN) -> str:
    """The same, of the line that has just been named. Nothing, where the result is open."""
    winner, margin = finding.winner(pen), abs(finding.low)
    if winner is None:
        return say("Best play then gives a draw.") if finding.is_decided else ""
    if winner == names.you and finding.is_exact:
        return say("You can then win by {margin}.", margin=margin)
    if winner == names.you:
        return say("You can then win.")
    if finding.is_exact:
        return say("{pen} can then win by {margin}.", pen=names[winner], margin=margin)
    return say("{pen} can then win.", pen=names[winner])


def joined(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def why_worse(game: Game, played: int, better: int, names: Names = BY_PEN) -> tuple[str, str]:
    """What is wrong with the line played, and what the better one does instead."""
    assert game.turn is not None
    layout = layout_of(game)
    fault = fault_in(layout, played, better)
    facts: dict[str, object] = {
        "line": line_name(game.board, played),
        "better": line_name(game.board, better),
        "rival": _within_a_sentence(other(game.turn), names),
    }
    if layout.captures():
        wrong, remedy = _about_offers(fault, dict(facts, price=_boxes(layout.offers()[0].price)))
    else:
        safe = layout.safe_lines()
        facts["given"] = "" if played in safe else _gift(layout, played)
        facts["instead"] = "" if better in safe else _gift(layout, better)
        wrong, remedy = _about_gifts(fault, facts)
    return wrong, say("Better: {remedy}", remedy=remedy)


def why_best(game: Game, line: int, names: Names = BY_PEN) -> str:
    assert game.turn is not None
    layout = layout_of(game)
    purpose, name = purpose_of(layout, line), line_name(game.board, line)
    if purpose is None:
        return say("{line} is as good as any line.", line=name)
    if purpose == "take":
        return say("{line} takes what is on offer, and costs nothing.", line=name)
    if purpose == "take all":
        return say("{line} goes on taking: handing back would gain nothing.", line=name)
    if purpose == "hand back":
        price = _boxes(layout.offers()[0].price)
        return say("{line} hands back {price} and keeps control.", line=name, price=price)
    if purpose == "safe line":
        return say("No safe line is better than {line}.", line=name)
    if purpose == "middle of two":
        rival = _within_a_sentence(other(game.turn), names)
        return say(
            "{line} opens two in the middle: {rival} cannot hand back.", line=name, rival=rival
        )
    given = _gift(layout, line)
    if purpose == "sacrifice":
        return say("{line} gives {given} early, for a better ending.", line=name, given=given)
    return say("Nothing is safe. {line} gives {given}, and costs least.", line=name, given=given)


def what_it_does(game: Game, line: int) -> str:
    """With no verdict."""
    layout, name = layout_of(game), line_name(game.board, line)
    if line in layout.captures():
        return say("{line} takes a box.", line=name)
    if layout.captures():
        return say("{line} takes nothing, and leaves what is on offer.", line=name)
    if line in layout.safe_lines():
        return say("{line} is safe: it gives no box away.", line=name)
    return say("{line} gives {given}.", line=name, given=_gift(layout, line))


def _about_offers(fault: str, facts: dict[str, object]) -> tuple[str, str]:
    if fault == "box left":
        return say("{line} leaves a box untaken.", **facts), say("{better} takes it.", **facts)
    if fault == "took the last":
        return (
            say("{line} goes on taking, and gives up control.", **facts),
            say("{better} hands back the last {price}.", **facts),
        )
    if fault == "took in the wrong order":
        return (
            say("{line} uses up the boxes that could be handed back.", **facts),
            say("{better} takes the others first.", **facts),
        )
    if fault == "dear hand-back":
        return (
            say("{line} hands back {price}, more than control is worth here.", **facts),
            say("{better} takes them.", **facts),
        )
    return (
        say("{line} lets {rival} choose what to do with the boxes on offer.", **facts),
        say("{better} hands them back properly.", **facts),
    )


def _about_gifts(fault: str, facts: dict[str, object]) -> tuple[str, str]:
    if fault == "third side":
        return (
            say("{line} is a needless third side: it gives {given}.", **facts),
            say("{better} is safe.", **facts),
        )
    if fault == "end of two":
        return (
            say("{line} opens a chain of two at its end, so {rival} can hand it back.", **facts),
            say("{better} opens it in the middle.", **facts),
        )
    if fault == "missed sacrifice":
        return (
            say("{line} is safe, but misses an early sacrifice.", **facts),
            say("{better} gives {instead} now.", **facts),
        )
    if fault == "wrong safe line":
        return (
            say("{line} is safe, but a better ending could be had.", **facts),
            say("{better} leads to it.", **facts),
        )
    wrong = say("{line} opens the wrong chain, giving {given}.", **facts)
    if fault == "chain for loop":
        return wrong, say("{better} opens a loop, which costs four to hand back.", **facts)
    if facts["given"] == facts["instead"]:
        return wrong, say("{better} gives as much, but leaves better chains.", **facts)
    return wrong, say("{better} gives {instead}.", **facts)


def _gift(layout: Layout, line: int) -> str:
    chain = chain_with(layout, line)
    count = layout.boxes_given(chain)
    if chain.is_loop:
        return say("a loop of {count}", count=count)
    if more := count - len(chain.boxes):
        return say("a chain of {count} and {more} more behind it", count=count - more, more=more)
    return say("one box") if count == 1 else say("a chain of {count}", count=count)


def _within_a_sentence(pen: Pen, names: Names) -> str:
    return say("you") if pen == names.you else names[pen]


def _boxes(count: int) -> str:
    return say("two boxes") if count == 2 else say("four boxes")
