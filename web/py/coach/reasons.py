"""Why one line is worse than another, or what a good line does, read off the position."""

from typing import Literal, TypeAlias

from rules.chains import Chain, Layout, free_capture

Fault: TypeAlias = Literal[
    "box left",
    "took the last",
    "took in the wrong order",
    "dear hand-back",
    "loose hand-back",
    "third side",
    "end of two",
    "chain for loop",
    "wrong chain",
    "missed sacrifice",
    "wrong safe line",
]
Purpose: TypeAlias = Literal[
    "take", "take all", "hand back", "safe line", "sacrifice", "middle of two", "open"
]

LONG = 3


def fault_in(layout: Layout, played: int, better: int) -> Fault:
    """`better` must have been proved better."""
    offers, captures, safe = layout.offers(), layout.captures(), layout.safe_lines()
    if played in captures:
        return "took in the wrong order" if better in captures else "took the last"
    if captures and better not in captures:
        return "loose hand-back"
    if captures:
        is_hand_back = free_capture(offers) is None and played == offers[0].hand_back
        return "dear hand-back" if is_hand_back else "box left"
    if played in safe:
        return "wrong safe line" if better in safe else "missed sacrifice"
    if better in safe:
        return "third side"
    opened, instead = chain_with(layout, played), chain_with(layout, better)
    if better in opened.lines:
        return "end of two"
    is_chain = is_long(opened) and not opened.is_loop
    return "chain for loop" if is_chain and instead.is_loop else "wrong chain"


def purpose_of(layout: Layout, line: int) -> Purpose | None:
    """`line` must be a best one. None if it is best only because the choice does not matter."""
    offers = layout.offers()
    is_choice = offers and free_capture(offers) is None and layout.after(offers[0].lines).free
    if line in layout.captures():
        return "take all" if is_choice else "take"
    if offers:
        return "hand back" if is_choice and line == offers[0].hand_back else None
    safe = layout.safe_lines()
    if safe:
        return "safe line" if line in safe else "sacrifice"
    chain = chain_with(layout, line)
    return "middle of two" if chain.openings == [line] else "open"


def is_long(chain: Chain) -> bool:
    """A loop always is."""
    return len(chain.boxes) >= LONG


def long_chains(layout: Layout) -> list[Chain]:
    return [one for one in layout.chains() if is_long(one) and not one.is_loop]


def runs_on_offer(layout: Layout) -> list[list[int]]:
    """All the boxes that the mover could take in this turn, in the order in which they fall."""
    runs = []
    while offers := layout.offers():
        runs.append(offers[0].boxes)
        layout = layout.after(offers[0].lines)
    return runs


def chain_with(layout: Layout, line: int) -> Chain:
    """The chain or loop that a third side opens."""
    return next(chain for chain in layout.chains() if line in chain.lines)


def plainest_best(layout: Layout, margins: dict[int, int]) -> int:
    """Of the best lines, the one that is easiest to explain."""
    most, offers = max(margins.values()), layout.offers()
    capture = free_capture(offers)
    if capture is not None:
        return capture
    if offers:
        return offers[0].lines[0] if margins[offers[0].lines[0]] == most else offers[0].hand_back
    chains = sorted(layout.chains(), key=lambda chain: (layout.boxes_given(chain), chain.lines))
    lines = layout.safe_lines() + [line for chain in chains for line in chain.openings]
    return next(line for line in lines if margins[line] == most)
