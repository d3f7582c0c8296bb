"""What can be shown of a finished game at once, with no search."""

from coach.marks import Mark, mark
from coach.scenes import Picture
from rules.game import Game, Pen


def counted_boxes(game: Game, pen: Pen) -> list[Mark]:
    boxes = sorted(box for box, owner in game.owners.items() if owner == pen)
    return [mark("counted", [box], number, pen) for number, box in enumerate(boxes, 1)]


def costliest_gift(game: Game, pen: Pen) -> tuple[Picture, int] | None:
    """Of a game that the pen lost: its line before the longest run, with those boxes and their
    count.
    """
    runs: dict[int, list[int]] = {}
    given = None
    for at, stroke in enumerate(game.strokes):
        if stroke.pen == pen:
            given = at
        elif given is not None and stroke.boxes:
            runs[given] = runs.get(given, []) + list(stroke.boxes)
    if not (runs and game.outcome and game.outcome.winner not in (pen, None)):
        return None
    count, at = max((len(boxes), at) for at, boxes in runs.items())
    marks = [mark("lit", [box]) for box in runs[at]]
    return Picture(
        game.rewound(at + 1), marks + [mark("drawn", [game.strokes[at].line], pen=pen)]
    ), count
