"""Each kind of mark as SVG markup."""

from collections.abc import Callable

from coach.marks import Mark
from formats.notation import point_name
from rules.board import Board
from rules.game import RED
from ui.widgets.board.drawing import HALF_BOX, PENCIL, line_path

_SIGNS = {"right": "M-10 1l7 8L10-8", "wrong": "M-8-8 8 8M8-8-8 8"}
_PEN = '<path class="body" d="M2 0l20-9h52q6 9 0 18H22z"/><path d="M2 0l9-4v8zM22-9h40V9H22z"/>'


def shape_for(board: Board, mark: Mark) -> str:
    return _SHAPES[mark.kind](board, mark)


def badge_icon(kind: str) -> str:
    """A tick or a cross, for off the board."""
    sign = f'<circle r="22"/><path d="{_SIGNS[kind]}"/>'
    return f'<svg class="badge {kind}" aria-hidden="true" viewBox="-24 -24 48 48">{sign}</svg>'


def _suggested(board: Board, mark: Mark) -> str:
    return f'<path class="suggested" d="{line_path(board, mark.places[0])}"/>'


def _safe(board: Board, mark: Mark) -> str:
    dash = "m-13 0h26" if board.is_horizontal(mark.places[0]) else "m0-13v26"
    return f'<path class="safe" d="M{_at(board.line_centre(mark.places[0]))}{dash}"/>'


def _chain(board: Board, mark: Mark) -> str:
    disc = _disc(_middle(board, mark), 23, mark.label) if mark.label else ""
    return f'<g class="{mark.kind}">{_band(board, mark)}{disc}</g>'


def _judged_line(board: Board, mark: Mark) -> str:
    line, ink = mark.places[0], f' data-pen="{mark.pen}"' if mark.pen else ""
    path = line_path(board, line)
    strokes = f'<path class="halo" d="{path}"/><path class="ink" d="{path}"/>' * bool(mark.pen)
    badge = _badge(board, mark.kind, board.line_centre(line)) if mark.kind != "drawn" else ""
    return f'<g class="judged {mark.kind}"{ink}>{strokes}{badge}</g>'


def _judged_box(board: Board, mark: Mark) -> str:
    kind = mark.kind.split("-")[0]
    return f'<g class="judged {kind}">{_badge(board, kind, _middle(board, mark), 1.4)}</g>'


def _counted(board: Board, mark: Mark) -> str:
    """In the shape of its owner's mark."""
    size = 92 if mark.pen == RED else 104
    shape = _pen_mark(mark, size) + f'<text y="{3 * (mark.pen == RED)}">{mark.label}</text>'
    return _placed("counted", mark, _middle(board, mark), shape)


def _sides(board: Board, mark: Mark) -> str:
    return _placed("sides", mark, _middle(board, mark), f"<text>{mark.label}</text>")


def _counted_off(board: Board, mark: Mark) -> str:
    """A dot or a chain, with the mark of the pen to which it is counted."""
    row, column = divmod(mark.places[0], board.columns + 1)
    is_a_dot, is_last = mark.kind.endswith("dot"), mark.kind.startswith("last")
    centre, radius = ((2 * column, 2 * row), 19) if is_a_dot else (_middle(board, mark), 28)
    radius += 9 * is_last
    disc = 9 if mark.kind == "dot" else radius
    shape = f'<circle r="{disc}"/>' + _pen_mark(mark, 2 * radius - 4 - 12 * is_last)
    band = _band(board, mark) if mark.kind == "counted-chain" else ""
    placed = _placed("last" if is_last else "counted-off", mark, centre, shape)
    return f'<g class="long">{band}{placed}</g>'


def _pen(board: Board, mark: Mark) -> str:
    """Its tip is on the line, and it leans over the board."""
    x, y = board.line_centre(mark.places[0])
    across, down = 1 if x <= board.columns else -1, 1 if y >= board.rows else -1
    shape = f'<g transform="scale({across} {down}) rotate(-48)"><g>{_PEN}</g></g>'
    return _placed("pen", mark, (x, y), shape)


def _hand(board: Board, mark: Mark) -> str:
    """It strokes the line from dot to dot."""
    (x, y), is_across = board.line_centre(mark.places[0]), board.is_horizontal(mark.places[0])
    way = "across" if is_across else "down"
    shape = f'<g class="{way}"><use href="#hand" x="-20" y="-3" width="60" height="60"/></g>'
    return _placed("hand", mark, (x, y), shape)


def _tap(board: Board, mark: Mark) -> str:
    shape = '<use href="#hand" x="-20" y="-3" width="60" height="60"/>'
    return _placed("tap", mark, _middle(board, mark), shape)


def _stamp(board: Board, mark: Mark) -> str:
    size = 40 * max(board.rows, board.columns)
    shape = f'<use href="#stamp" x="{-size / 2}" y="{-size / 2}" width="{size}" height="{size}"/>'
    return _placed("stamped", mark, (board.columns, board.rows), shape)


def _value(board: Board, mark: Mark) -> str:
    """A win is a solid disc, a draw a ring and a loss bare, so that no colour is needed."""
    line, radius = mark.places[0], min(34, 16 + 2 * max(board.rows, board.columns))
    start = f'<g class="value {mark.kind}" data-value="{line}" style="font-size:{radius * 1.16}px">'
    return start + _disc(board.line_centre(line), radius, mark.label) + "</g>"


def _estimate(board: Board, mark: Mark) -> str:
    """A dashed tag, where whatever is proved is round or bare."""
    scale = min(1.3, 0.5 + 0.1 * max(board.rows, board.columns))
    tag = f'<rect x="-41" y="-21" width="82" height="42" rx="5"/><text>{mark.label}</text>'
    place = f"translate({_at(board.line_centre(mark.places[0]))}) scale({scale})"
    return f'<g class="estimate {mark.kind}" transform="{place}">{tag}</g>'


def _coordinates(board: Board, mark: Mark) -> str:
    across, down = 2 * board.columns, 2 * board.rows
    labels = [
        (x, x * HALF_BOX, down * HALF_BOX + 20, point_name(board, x, 0)[0])
        for x in range(across + 1)
    ]
    labels += [(y, -22, y * HALF_BOX, point_name(board, 0, y)[1:]) for y in range(down + 1)]
    # As large as fits in the margin.
    size = min(25, 7 + 3 * max(board.rows, board.columns))
    kinds = ("of-a-dot", "of-a-gap")
    texts = "".join(
        f'<text x="{x}" y="{y}" class="{kinds[index % 2]}">{label}</text>'
        for index, x, y, label in labels
    )
    return f'<g class="coordinates" style="font-size:{size}px">{texts}</g>'


def _badge(board: Board, kind: str, centre: tuple[int, int], scale: float = 1) -> str:
    scale *= min(1.7, 0.7 + 0.1 * max(board.rows, board.columns))
    shape = f'<g><circle r="20"/><path d="{_SIGNS[kind]}"/></g>'
    return f'<g class="badge" transform="translate({_at(centre)}) scale({scale})">{shape}</g>'


def _placed(kind: str, mark: Mark, centre: tuple[int, int], shape: str) -> str:
    start = (
        f'<g class="{kind}" data-pen="{mark.pen or PENCIL}" transform="translate({_at(centre)})">'
    )
    return f"{start}<g>{shape}</g></g>"


def _pen_mark(mark: Mark, size: int) -> str:
    box = f'x="{-size / 2}" y="{-size / 2}" width="{size}" height="{size}"'
    return f'<use href="#mark-{mark.pen}" {box}/>'


def _band(board: Board, mark: Mark) -> str:
    path = "L".join(_at(board.box_centre(box)) for box in mark.places)
    return f'<path class="run" d="M{path}{"Z" if mark.kind == "loop" else "h.01"}"/>'


def _middle(board: Board, mark: Mark) -> tuple[int, int]:
    return board.box_centre(mark.places[len(mark.places) // 2])


def _disc(centre: tuple[int, int], radius: int, label: str) -> str:
    x, y = centre[0] * HALF_BOX, centre[1] * HALF_BOX
    return f'<circle cx="{x}" cy="{y}" r="{radius}"/><text x="{x}" y="{y}">{label}</text>'


def _at(point: tuple[int, int]) -> str:
    return f"{point[0] * HALF_BOX} {point[1] * HALF_BOX}"


_SHAPES: dict[str, Callable[[Board, Mark], str]] = {
    "suggested": _suggested,
    "safe": _safe,
    "coordinates": _coordinates,
    "counted": _counted,
    "sides": _sides,
    "pen": _pen,
    "hand": _hand,
    "tap": _tap,
    "stamp": _stamp,
}
_SHAPES.update(dict.fromkeys(("right", "wrong", "drawn"), _judged_line))
_SHAPES.update(dict.fromkeys(("right-box", "wrong-box"), _judged_box))
_SHAPES.update(
    dict.fromkeys(("dot", "counted-chain", "last-dot", "last-counted-chain"), _counted_off)
)
_SHAPES.update(dict.fromkeys(("short", "long", "loop", "lit"), _chain))
_SHAPES.update(dict.fromkeys(("won", "level", "lost"), _value))
_SHAPES.update(dict.fromkeys(("likeliest", "estimated"), _estimate))
