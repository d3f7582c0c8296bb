"""Why a line is better or worse, in facts that can be checked by looking at its ending."""

from base.words import numerals, say
from coach.endings import Ending, Fork
from coach.findings import Finding
from coach.reasons import fault_in
from coach.sentences import consequence, joined, why_best, why_worse
from formats.notation import line_name
from rules.chains import layout_of
from rules.game import Game, other
from rules.names import BY_PEN, Names

# All that can be said of these on the spot is that they turn out badly.
_TOLD_BY_THE_ENDING = ("wrong safe line", "missed sacrifice")


def why_not(fork: Fork, names: Names = BY_PEN, with_answer: bool = True) -> str:
    """Of a mistake: what it leads to, and on a row of its own, what the best line does."""
    played, best, start = fork.played, fork.best, fork.start
    layout = layout_of(start)
    fault, remedy = why_worse(start, played.line, best.line, names)
    if layout.captures():
        answer = joined(remedy, _can_then(best, names)) if with_answer else ""
        return joined(fault, _can_then(played, names), answer)
    if fault_in(layout, played.line, best.line) in _TOLD_BY_THE_ENDING:
        words = ending_words(played, names)
    else:
        words = joined(fault, ending_words(played, names, is_named=True))
    if not with_answer:
        return words
    if played.shape == best.shape:
        return words + "\n" + joined(_alike(fork), result_words(best, names))
    if not layout.safe_lines() or best.line in layout.safe_lines():
        remedy = say("Better: {line}.", line=line_name(start.board, best.line))
    return words + "\n" + joined(remedy, ending_words(best, names, is_named=True))


def why_so(ending: Ending, names: Names = BY_PEN) -> str:
    """Of a best line: what it does, and what it is after."""
    start = ending.start
    layout, reason = layout_of(start), why_best(start, ending.line, names)
    if layout.captures():
        return joined(reason, _can_then(ending, names))
    if ending.line in layout.safe_lines():
        reason = say("{line} is best.", line=line_name(start.board, ending.line))
    return joined(reason, ending_words(ending, names, is_named=True))


def ending_words(ending: Ending, names: Names = BY_PEN, is_named: bool = False) -> str:
    """`is_named` if the sentence before has named the line."""
    name, chains = line_name(ending.start.board, ending.line), _chains_in(ending)
    if is_named:
        shape = say("Best play then leaves {chains}.", chains=chains)
    else:
        shape = say("Best play after {line} leaves {chains}.", line=name, chains=chains)
    fight = joined(_who_opens(ending, names), _control(ending, names), _head_start(ending, names))
    return joined(shape, fight, result_words(ending, names))


def worth_words(ending: Ending, names: Names = BY_PEN) -> str:
    """What the chains bring the player who did not have to open them."""
    if ending.opener is None:
        return ""
    pen = other(ending.opener)
    count = ending.boxes_after_forming(pen)
    left = count + ending.boxes_after_forming(ending.opener)
    if pen == names.you:
        return say("You get {count} of the last {left} boxes.", count=count, left=left)
    return say(
        "{pen} gets {count} of the last {left} boxes.", pen=names[pen], count=count, left=left
    )


def rule_words(fork: Fork, names: Names = BY_PEN) -> str:
    """The rule of the count, only where it is what decides."""
    if not fork.turns_on_the_count:
        return ""
    pen, is_odd = fork.played.pen, len(fork.best.chains) % 2
    count = say("an odd") if is_odd else say("an even")
    if pen == names.you:
        wish = say("So you want {count} number of long chains.", count=count)
    else:
        wish = say("So {pen} wants {count} number of long chains.", pen=names[pen], count=count)
    return joined(who_drew_first(fork.start, names), wish)


def who_drew_first(game: Game, names: Names) -> str:
    if game.setup.lines:
        return ""
    if game.opener == names.you:
        return say("You drew first.")
    return say("{pen} drew first.", pen=names[game.opener])


def result_words(ending: Ending, names: Names) -> str:
    winner, margin = ending.pen if ending.margin > 0 else other(ending.pen), abs(ending.margin)
    if not margin:
        return say("It is a draw.")
    if winner == names.you:
        return say("You win by {margin}.", margin=margin)
    return say("{pen} wins by {margin}.", pen=names[winner], margin=margin)


def _can_then(ending: Ending, names: Names) -> str:
    return consequence(Finding(ending.margin, ending.margin), ending.pen, names)


def _chains_in(ending: Ending) -> str:
    chains, loops = (numerals(", ".join(map(str, one))) for one in (ending.chains, ending.loops))
    if ending.chains[1:]:
        chains = say("{count} long chains ({lengths})", count=len(ending.chains), lengths=chains)
    elif chains:
        chains = say("1 long chain ({length})", length=chains)
    if ending.loops[1:]:
        loops = say("{count} loops ({lengths})", count=len(ending.loops), lengths=loops)
    elif loops:
        loops = say("1 loop ({length})", length=loops)
    if chains and loops:
        return say("{chains} and {loops}", chains=chains, loops=loops)
    if ending.opens_one and not (chains or loops):
        return say("no other long chain or loop to open")
    return chains or loops or say("no long chain or loop to open")


def _who_opens(ending: Ending, names: Names) -> str:
    if ending.opener is None:
        return ""
    is_you, pen = ending.opener == names.you, names[ending.opener]
    if not ending.is_forced:
        return (
            say("You do best to open one.")
            if is_you
            else say("{pen} does best to open one.", pen=pen)
        )
    if ending.opens_one:
        return say("You must open next.") if is_you else say("{pen} must open next.", pen=pen)
    return say("You must open first.") if is_you else say("{pen} must open first.", pen=pen)


def _control(ending: Ending, names: Names) -> str:
    if not (ending.opener and ending.is_handed_back):
        return ""
    pen = other(ending.opener)
    return (
        say("You keep control.")
        if pen == names.you
        else say("{pen} keeps control.", pen=names[pen])
    )


def _head_start(ending: Ending, names: Names) -> str:
    """Why the player who opens the chains does not lose by it."""
    pen = ending.opener
    if pen is None or ending.end.score(pen) < ending.end.score(other(pen)):
        return ""
    mine, theirs = ending.formed.score(pen), ending.formed.score(other(pen))
    if mine <= theirs:
        return ""
    score = numerals(f"{mine}–{theirs}")
    if pen == names.you:
        return say("But you lead {score} by then.", score=score)
    return say("But {pen} leads {score} by then.", pen=names[pen], score=score)


def _alike(fork: Fork) -> str:
    """Where the count does not tell the two apart."""
    played, best = fork.played, fork.best
    name = line_name(fork.start.board, best.line)
    leads = [one.formed.score(one.pen) - one.formed.score(other(one.pen)) for one in (best, played)]
    if not best.opener:
        return say(
            "After {line} there is none either, but the short chains fall better.", line=name
        )
    if leads[0] <= leads[1]:
        return say("After {line} the lengths are the same, but the rest lies better.", line=name)
    scores = [
        numerals(f"{one.formed.score(one.pen)}–{one.formed.score(other(one.pen))}")
        for one in (best, played)
    ]
    return say(
        "After {line} the chains are the same, but the score by then is {better}, not {worse}.",
        line=name,
        better=scores[0],
        worse=scores[1],
    )
