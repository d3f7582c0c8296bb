"""A set-up in notation: `[Setup "b1 a2 c2 b3 red b2"]` has lines, then each pen's boxes."""

from base.words import say
from formats.notation import box_name, lines_by_name
from formats.reading.mentions import UnreadableError
from formats.reading.pieces import Row
from rules.board import Board
from rules.game import PENS, Game, Pen
from rules.setups import closed_boxes, set_up


def without_setup(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """And the words in the tag, which may run over several rows."""
    before, start, rest = "\n".join(text for _, text in rows).partition('[setup "')
    inside, end, after = rest.partition('"]')
    if not (start and end):
        return rows, []
    texts = (before + "\n" * inside.count("\n") + after).split("\n")
    return [(row[0], text) for row, text in zip(rows, texts)], inside.split()


def read_setup(words: list[str], board: Board, mover: Pen) -> Game:
    line_named = lines_by_name(board)
    lines: list[int] = []
    while words and words[0] in line_named:
        lines.append(line_named[words.pop(0)])
    closed = {box_name(board, box): box for box in closed_boxes(board, lines)}
    owners: dict[int, Pen] = {}
    owner: Pen | None = None
    for word in words:
        if word in PENS:
            owner = next(pen for pen in PENS if pen == word)
        elif owner and word in closed:
            owners[closed.pop(word)] = owner
        else:
            text = say("“{word}”, in the set-up, is not a line or a closed box.", word=word[:20])
            raise UnreadableError(text)
    if closed:
        raise UnreadableError(say("The set-up gives box {box} no owner.", box=min(closed)))
    return set_up(board, lines, owners, mover)
