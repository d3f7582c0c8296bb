"""The board as SVG markup, a hundred units to a box. It needs no browser: the build uses it too."""

from typing import Final, Literal, TypeAlias

from rules.board import Board
from rules.game import Game, Pen

Ink: TypeAlias = Pen | Literal["pencil"]

HALF_BOX = 50
# Paper beyond the outer dots, where a touch still belongs to the nearest gap.
MARGIN = 36
# A line that was set up is nobody's.
PENCIL: Final = "pencil"
TRACES = ("trail", "band")


def shape_of(board: Board) -> str:
    """The sheet's width over its height, for a style sheet."""
    return str((board.columns * 100 + 2 * MARGIN) / (board.rows * 100 + 2 * MARGIN))


def view_box(board: Board) -> str:
    return f"{-MARGIN} {-MARGIN} {board.columns * 100 + 2 * MARGIN} {board.rows * 100 + 2 * MARGIN}"


def line_path(board: Board, line: int) -> str:
    """A stroke with a slight bow, which differs from line to line as a hand's would."""
    x, y = board.line_centre(line)
    x, y, bow = x * HALF_BOX, y * HALF_BOX, line * 7 % 11 - 5
    if board.is_horizontal(line):
        return f"M{x - HALF_BOX} {y}q50 {bow} 100 0"
    return f"M{x} {y - HALF_BOX}q{bow} 50 0 100"


def lines_path(board: Board, lines: list[int]) -> str:
    return "".join(line_path(board, line) for line in lines)


def dots_path(board: Board) -> str:
    rows, columns = range(board.rows + 1), range(board.columns + 1)
    return "".join(f"M{x}00 {y}00h.01" for y in rows for x in columns)


def inks_of(game: Game) -> dict[int, Ink]:
    inks: dict[int, Ink] = {stroke.line: stroke.pen for stroke in game.strokes}
    inks.update(dict.fromkeys(game.setup.lines, PENCIL))
    return inks


def board_markup(
    board: Board, game: Game | None = None, traces: dict[str, list[int]] | None = None
) -> str:
    """`traces` has the lines, if any, in each of the `TRACES`, and any that are "suggested"."""
    pens, owners = (inks_of(game), game.owners) if game else ({}, {})
    width, height = board.columns * 100 + 2 * MARGIN, board.rows * 100 + 2 * MARGIN
    marked = sorted(dict(dict.fromkeys(TRACES), **(traces or {})).items(), reverse=True)
    parts = [
        f'<svg class="board" data-turn="{(game and game.turn) or ""}"',
        f' viewBox="{view_box(board)}">',
        f'<rect class="sheet" x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}"',
        ' rx="22"/>',
        "".join(_box(board, box, owners.get(box)) for box in range(board.box_count)),
        "".join(_trace(board, name, lines) for name, lines in marked),
        "".join(_line(board, line, pens.get(line)) for line in range(board.line_count)),
        '<path class="dots" pointer-events="none" d="',
        dots_path(board),
        '"/><g class="overlay" aria-hidden="true"></g></svg>',
    ]
    return "".join(parts)


def _trace(board: Board, name: str, lines: list[int] | None) -> str:
    path = f' d="{lines_path(board, lines)}"' if lines else ""
    return f'<path class="{name}"{path}/>'


def _box(board: Board, box: int, owner: Pen | None) -> str:
    x, y = board.box_centre(box)
    x, y = x * HALF_BOX, y * HALF_BOX
    pen, mark = (f' data-pen="{owner}"', f' href="#mark-{owner}"') if owner else ("", "")
    wash = f'<rect x="{x - 41}" y="{y - 41}" width="82" height="82" rx="9"/>'
    use = f'<use x="{x - 24}" y="{y - 24}" width="48" height="48"{mark}/>'
    return f'<g data-box="{box}"{pen}>{wash}{use}</g>'


def _line(board: Board, line: int, pen: Ink | None) -> str:
    x, y = board.line_centre(line)
    x, y = x * HALF_BOX, y * HALF_BOX
    drawn = f' data-pen="{pen}"' if pen else ""
    target = f'<rect x="{x - 25}" y="{y - 25}" width="50" height="50" rx="14"/>'
    return f'<g data-line="{line}"{drawn}>{target}<path d="{line_path(board, line)}"/></g>'
