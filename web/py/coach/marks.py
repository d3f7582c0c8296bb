"""What is drawn over a board, as data. A list of marks can be shown one more at a time."""

from collections import namedtuple

from base.words import numerals, say
from coach.findings import Finding, result_of
from coach.reasons import LONG, long_chains
from rules.chains import Chain, Layout

# `places` are lines or boxes, as the kind has it. Equal marks look the same.
Mark = namedtuple("Mark", ("kind", "places", "label"))

# The letters and numbers by which the coach names a line.
COORDINATES = Mark("coordinates", (), "")


def suggestion(line: int | None) -> list[Mark]:
    return [] if line is None else [Mark("suggested", (line,), "")]


def safe_line_marks(layout: Layout) -> list[Mark]:
    return [Mark("safe", (line,), "") for line in layout.safe_lines()]


def chain_marks(layout: Layout) -> list[Mark]:
    runs = [(chain.boxes, chain.is_loop) for chain in layout.chains()]
    runs += [(offer.boxes, False) for offer in layout.offers()]
    return [
        Mark(
            "loop" if is_loop else "long" if len(boxes) >= LONG else "short",
            tuple(boxes),
            numerals(str(len(boxes))),
        )
        for boxes, is_loop in runs
    ]


def value_marks(values: dict[int, Finding]) -> list[Mark]:
    kinds = ("lost", "level", "won")
    return [
        Mark(kinds[result_of(value.low) + 1], (line,), value_label(value))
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


def _lengths(chains: list[Chain]) -> str:
    return ", ".join(numerals(str(count)) for count in sorted(len(one.boxes) for one in chains))
