"""What the coach draws over a board: chains, safe lines and coordinates. It needs no browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.words import numerals, say
from coach.reasons import LONG, long_chains
from formats.notation import point_name
from ui.widgets.board.drawing import HALF_BOX

if TYPE_CHECKING:
    from rules.board import Board
    from rules.chains import Chain, Layout

_OF_A_GAP = ' class="of-a-gap"'


def safe_lines_markup(layout: Layout) -> str:
    board = layout.board
    dashes = "".join(
        f"M{_at(board.line_centre(line))}"
        + ("m-13 0h26" if board.is_horizontal(line) else "m0-13v26")
        for line in layout.safe_lines()
    )
    return f'<path class="safe" d="{dashes}"/>'


def chains_markup(layout: Layout) -> str:
    board = layout.board
    parts = []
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
    """What matters most of it, for the eye and for a screen reader."""
    sentences = [say("Safe lines left (green): {count}.", count=len(layout.safe_lines()))]
    if chains := long_chains(layout):
        sentences.append(say("Long chains: {lengths}.", lengths=_lengths(chains)))
    if loops := [chain for chain in layout.chains() if chain.is_loop]:
        sentences.append(say("Loops: {lengths}.", lengths=_lengths(loops)))
    return " ".join(sentences)


def _lengths(chains: list[Chain]) -> str:
    return ", ".join(numerals(str(count)) for count in sorted(len(one.boxes) for one in chains))


def _at(point: tuple[int, int]) -> str:
    return f"{point[0] * HALF_BOX} {point[1] * HALF_BOX}"


def coordinates_markup(board: Board) -> str:
    """The letters and numbers by which the coach names a line."""
    across, down = 2 * board.columns, 2 * board.rows
    labels = [
        (x * HALF_BOX, down * HALF_BOX + 20, point_name(board, x, 0)[0]) for x in range(across + 1)
    ]
    labels += [(-22, y * HALF_BOX, point_name(board, 0, y)[1:]) for y in range(down + 1)]
    # As large as fits in the margin.
    size = min(25, 7 + 3 * max(board.rows, board.columns))
    texts = "".join(
        f'<text x="{x}" y="{y}"{_OF_A_GAP * (HALF_BOX in (x % 100, y % 100))}>{label}</text>'
        for x, y, label in labels
    )
    return f'<g class="coordinates" font-size="{size}">{texts}</g>'
