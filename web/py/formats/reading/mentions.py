"""The lines that a text names, before there is a board to put them on."""

from __future__ import annotations

from base.words import say
from rules.game import Pen


class UnreadableError(ValueError):
    """The text is not notation. The message is for the player."""


class Mention:
    """What was written as the `number`th move, placed in half boxes from the bottom left dot."""

    # Other programs count down from the top.
    is_from_top = False
    # What the text claims for it, which must turn out true.
    numbered: int | None = None
    pen: Pen | None = None
    sender: str | None = None
    # As in chess, `2...` is the second of a pair.
    is_a_reply = False
    comment = ""

    def __init__(self, number: int, row: int, text: str, points: list[tuple[int, int]]) -> None:
        self.number = number
        self.row = row
        self._text = text
        # A dot's letter and number count whole boxes, so two dots add up to their middle.
        self.across = sum(x for x, _ in points)
        self.up = sum(y for _, y in points)
        (x, y), (far_x, far_y) = points[0], points[-1]
        self.is_straight = len(points) == 1 or abs(x - far_x) + abs(y - far_y) == 1

    @property
    def place(self) -> str:
        words = {"number": self.number, "written": self._text, "row": self.row}
        return say("Move {number} (“{written}”, on row {row} of the text)", **words)


class Branch:
    """A variation follows the first `keeps` of its parent's own lines."""

    def __init__(self, parent: Branch | None = None, keeps: int = 0) -> None:
        self.parent = parent
        self.keeps = keeps
        self.mentions: list[Mention] = []


def not_a_line(word: str, row: int) -> UnreadableError:
    return UnreadableError(say("{place} is not a line.", place=place_of(word, row)))


def never_closed(place: str) -> UnreadableError:
    return UnreadableError(say("{place} opens a bracket that is never closed.", place=place))


def cut_short(row: int) -> UnreadableError:
    return UnreadableError(say("The record is cut short on row {row}.", row=row))


def place_of(word: str, row: int) -> str:
    return say("“{word}”, on row {row} of the text,", word=word[:24], row=row)
