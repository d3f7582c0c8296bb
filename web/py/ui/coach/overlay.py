"""What the coach draws over a board: chains, safe lines and coordinates. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import say
from rules.notation import point_name
from ui.board.drawing import HALF_BOX

if TYPE_CHECKING:
    from bots.chains import Layout
    from rules.board import Board

LONG = 3


def overlay_markup(layout: Layout) -> str:
    board = layout.board
    safe = "".join(f"M{_at(board.line_centre(line))}h.01" for line in layout.safe_lines())
    parts = [f'<path class="safe" d="{safe}"/>']
    runs = [(chain.boxes, chain.is_loop) for chain in layout.chains()]
    runs += [(offer.boxes, False) for offer in layout.offers()]
    for boxes, is_loop in runs:
        kind = "loop" if is_loop else "long" if len(boxes) >= LONG else "short"
        path = "L".join(_at(board.box_centre(box)) for box in boxes) + ("Z" if is_loop else "h.01")
        x, y = (HALF_BOX * part for part in board.box_centre(boxes[len(boxes) // 2]))
        length = say("{count}", count=len(boxes))
        parts.append(f'<g class="{kind}"><path d="M{path}"/><circle cx="{x}" cy="{y}" r="23"/>')
        parts.append(f'<text x="{x}" y="{y}">{length}</text></g>')
    return "".join(parts)


def overlay_words(layout: Layout) -> str:
    """The same facts, for the eye and for a screen reader."""
    chains = layout.chains()
    sentences = [say("Safe lines left: {count}.", count=len(layout.safe_lines()))]
    for is_loop in (False, True):
        lengths = sorted(len(chain.boxes) for chain in chains if chain.is_loop == is_loop)
        listed = ", ".join(say("{count}", count=length) for length in lengths)
        if listed and is_loop:
            sentences.append(say("Loops: {lengths}.", lengths=listed))
        elif listed:
            sentences.append(say("Chains: {lengths}.", lengths=listed))
    return " ".join(sentences)


def _at(point: tuple[int, int]) -> str:
    return f"{point[0] * HALF_BOX} {point[1] * HALF_BOX}"


def coordinates_markup(board: Board) -> str:
    """The letters and numbers by which the coach names a line."""
    across, down = 2 * board.columns, 2 * board.rows
    labels = [
        (x * HALF_BOX, down * HALF_BOX + 20, point_name(board, x, 0)[0]) for x in range(across + 1)
    ]
    labels += [(-22, y * HALF_BOX, point_name(board, 0, y)[1:]) for y in range(down + 1)]
    size = 4 + 4 * board.rows
    texts = "".join(f'<text x="{x}" y="{y}">{label}</text>' for x, y, label in labels)
    return f'<g class="coordinates" font-size="{size}">{texts}</g>'
