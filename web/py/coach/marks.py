"""What is drawn over a board, as data. A list of marks can be shown one more at a time."""

from collections import namedtuple
from collections.abc import Iterable

from base.words import numerals, say
from coach.findings import Finding, result_of
from coach.reasons import LONG, is_long, long_chains, runs_on_offer
from rules.chains import Chain, Layout, layout_of
from rules.game import Game, Pen, other

# `places` are lines, boxes or dots, as the kind has it. Equal marks look the same.
Mark = namedtuple("Mark", ("kind", "places", "label", "pen"))


def mark(kind: str, places: Iterable[int], number: int = 0, pen: Pen | None = None) -> Mark:
    return Mark(kind, tuple(places), numerals(str(number)) if number else "", pen)


# The letters and numbers by which the coach names a line.
COORDINATES = mark("coordinates", ())
PASSED = mark("stamp", ())


def suggestion(line: int | None) -> list[Mark]:
    return [] if line is None else [mark("suggested", [line])]


def pointer(line: int, pen: Pen | None) -> list[Mark]:
    """At a line that is to be drawn."""
    return suggestion(line) + [mark("pen", [line], pen=pen)]


def badge(line: int, is_right: bool, pen: Pen | None) -> Mark:
    """A tick or a cross, on a line in that pen's ink."""
    return mark("right" if is_right else "wrong", [line], pen=pen)


def safe_line_marks(layout: Layout) -> list[Mark]:
    return [mark("safe", [line]) for line in layout.safe_lines()]


def offer_marks(layout: Layout) -> list[Mark]:
    """Lights every box that the mover could take in this turn."""
    return [mark("lit", boxes) for boxes in runs_on_offer(layout)]


def side_marks(layout: Layout) -> list[Mark]:
    """On each box that one more side would give away."""
    return [mark("sides", [box], 2) for box, free in enumerate(layout.sides) if len(free) == 2]


def chain_marks(layout: Layout) -> list[Mark]:
    runs = [(chain.boxes, chain.is_loop) for chain in layout.chains()]
    return [_run_mark(*run) for run in runs + [(one.boxes, False) for one in layout.offers()]]


def long_chain_marks(layout: Layout) -> list[Mark]:
    """Loops too."""
    return [_run_mark(one.boxes, one.is_loop) for one in layout.chains() if is_long(one)]


def counting_out(game: Game) -> list[Mark]:
    """The long chain rule with no sum: the dots and then the long chains are counted off to each
    pen in turn, from whoever drew first. The pen that is counted last must give a long chain.
    """
    dots = range((game.board.rows + 1) * (game.board.columns + 1))
    things = [("dot", [dot]) for dot in dots]
    things += [("counted-chain", chain.boxes) for chain in long_chains(layout_of(game))]
    pens = game.opener, other(game.opener)
    marks = [mark(kind, places, pen=pens[at % 2]) for at, (kind, places) in enumerate(things)]
    return marks + [mark("last-" + marks[-1].kind, marks[-1].places, pen=marks[-1].pen)]


def value_marks(values: dict[int, Finding]) -> list[Mark]:
    kinds = ("lost", "level", "won")
    return [
        Mark(kinds[result_of(value.low) + 1], (line,), value_label(value), None)
        for line, value in sorted(values.items())
    ]


def value_label(value: Finding) -> str:
    if not value.is_exact:
        return say("W") if value.low > 0 else say("L")
    return ("−", "", "+")[result_of(value.low) + 1] + numerals(str(abs(value.low)))


def chain_words(layout: Layout) -> str:
    """What matters most of the safe lines and chains, for the eye and for a screen reader."""
    sentences = [say("Safe lines left (green): {count}.", count=len(layout.safe_lines()))]
    if chains := long_chains(layout):
        sentences.append(say("Long chains: {lengths}.", lengths=_lengths(chains)))
    if loops := [chain for chain in layout.chains() if chain.is_loop]:
        sentences.append(say("Loops: {lengths}.", lengths=_lengths(loops)))
    return " ".join(sentences)


def _run_mark(boxes: list[int], is_loop: bool) -> Mark:
    return mark("loop" if is_loop else "long" if len(boxes) >= LONG else "short", boxes, len(boxes))


def _lengths(chains: list[Chain]) -> str:
    return ", ".join(numerals(str(count)) for count in sorted(len(one.boxes) for one in chains))
