"""A small board that is only looked at. It has few nodes, so it is quick to make."""

from collections.abc import Sequence

from coach.marks import Mark
from rules.game import Game
from ui.widgets.board.drawing import HALF_BOX, dots_path, inks_of, lines_path, view_box
from ui.widgets.board.shapes import shape_for


def sketch(game: Game, marks: Sequence[Mark] = ()) -> str:
    board, inks, owners, parts = game.board, inks_of(game), game.owners, []
    for ink in sorted(set(inks.values()) | set(owners.values())):
        centres = [board.box_centre(box) for box in owners if owners[box] == ink]
        corners = [(x * HALF_BOX - 41, y * HALF_BOX - 41) for x, y in centres]
        wash = "".join(f"M{x} {y}h82v82h-82z" for x, y in corners)
        use = f'<use href="#mark-{ink}" width="56" height="56"'
        stamps = "".join(f'{use} x="{x + 13}" y="{y + 13}"/>' for x, y in corners)
        lines = lines_path(board, [line for line in inks if inks[line] == ink])
        parts.append(f'<g class="{ink}"><path class="wash" d="{wash}"/>{stamps}')
        parts.append(f'<path class="lines" d="{lines}"/></g>')
    shapes = "".join(shape_for(board, mark) for mark in marks)
    return (
        f'<svg class="board sketch" aria-hidden="true" viewBox="{view_box(board)}">'
        + "".join(parts)
        + f'<path class="dots" d="{dots_path(board)}"/><g class="overlay">{shapes}</g></svg>'
    )
