"""A hint: a line, and its reason in full."""

from base.words import say
from bots.dice import Dice
from bots.hard import counted_line
from coach.endings import Ending
from coach.findings import Finding
from coach.reach import may_be_proved
from coach.sentences import consequence, joined, what_it_does, why_best
from coach.why import why_so
from formats.notation import line_name
from rules.chains import free_capture, layout_of
from rules.game import Game
from rules.names import BY_PEN, Names

NODES = 400_000


def needs_search(game: Game) -> bool:
    return free_capture(layout_of(game).offers()) is None and may_be_proved(game)


def hint_for(
    game: Game, finding: Finding | None = None, names: Names = BY_PEN, play: list[int] | None = None
) -> tuple[int, str]:
    """Where nothing is proved, the line comes from counting chains, and the words say so."""
    assert game.turn is not None
    layout = layout_of(game)
    capture = free_capture(layout.offers())
    if capture is not None:
        return capture, why_best(game, capture)
    if play:
        return play[0], why_so(Ending(game, play), names)
    if finding and finding.best is not None and finding.is_exact:
        reason, result = why_best(game, finding.best, names), consequence(finding, game.turn, names)
        return finding.best, joined(reason, result)
    if finding and finding.best is not None and finding.low > 0:
        words = say("{line} keeps the win.", line=line_name(game.board, finding.best))
        return finding.best, joined(words, say("The margin is not solved this early."))
    line, words = counted_hint(game)
    return line, joined(words, say("Not solved this early."))


def counted_hint(game: Game) -> tuple[int, str]:
    """One that needs no search, and claims no result."""
    line = counted_line(game.position, Dice(len(game.strokes)))
    name = line_name(game.board, line)
    if line in layout_of(game).safe_lines():
        return line, what_it_does(game, line)
    return line, say("Counting chains suggests {line}.", line=name)
