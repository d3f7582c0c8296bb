"""Why one line is worse than another, or what a good line does, read off the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bots.chains import free_capture

if TYPE_CHECKING:
    from typing import Literal

    from bots.chains import Chain, Layout

    Fault = Literal[
        "box left",
        "took the last",
        "took in the wrong order",
        "dear hand-back",
        "loose hand-back",
        "third side",
        "end of two",
        "wrong chain",
        "missed sacrifice",
        "wrong safe line",
    ]
    Purpose = Literal[
        "take", "take all", "hand back", "safe line", "sacrifice", "middle of two", "open"
    ]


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
    return "end of two" if better in chain_with(layout, played).lines else "wrong chain"


def purpose_of(layout: Layout, line: int) -> Purpose:
    """`line` must be a best one."""
    offers = layout.offers()
    if offers and line not in layout.captures():
        return "hand back"
    if offers:
        is_choice = free_capture(offers) is None and layout.after(offers[0].lines).free
        return "take all" if is_choice else "take"
    safe = layout.safe_lines()
    if safe:
        return "safe line" if line in safe else "sacrifice"
    return "middle of two" if len(chain_with(layout, line).boxes) == 2 else "open"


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
