"""A lesson's example: words, and the lines and marks that show them."""

from collections.abc import Callable
from typing import TypeAlias

from coach.marks import Mark, badge
from coach.scenes import Picture, Scene, games_after, played_out
from formats.notation import lines_named
from formats.sizes import board_in
from rules.game import BLUE, PENS, RED, Game

Marker: TypeAlias = Callable[[Game], list[Mark]]


class Example:
    """One scene. It goes on from the last, unless it has a position `on` which to begin.

    A position is a size, who drew first, and the lines. In `draws`, a line after + gets a tick and
    one after - a cross; one after ? gets a tick, and is not yet drawn. Marks come one at a time,
    `before` the lines or `after` them.
    """

    def __init__(
        self,
        words: str,
        draws: str = "",
        on: str = "",
        before: Marker | None = None,
        after: Marker | None = None,
    ) -> None:
        self.words = words
        self.draws = [name for name in draws.split() if name[0] != "?"]
        self.points_at = " ".join(name[1:] for name in draws.split() if name[0] == "?")
        self.on = on
        self.before = before
        self.after = after

    def scene_from(self, game: Game | None) -> Scene:
        start = _position(self.on) if self.on or not game else game
        lines = lines_named(start.board, " ".join(name.lstrip("+-") for name in self.draws))
        games = games_after(start, lines)
        pictures = played_out(games, PENS, since=0)
        for at, name in enumerate(self.draws):
            if name[0] in "+-":
                judged = [badge(lines[at], name[0] == "+", games[at].turn)]
                pictures[at + 1 :] = [_with(one, judged) for one in pictures[at + 1 :]]
        first = _one_by_one(pictures[0], self.before)
        last = _one_by_one(pictures[-1], self.after)[1:]
        ticks = [badge(line, True, start.turn) for line in lines_named(start.board, self.points_at)]
        return Scene(
            self.words, first + [_with(first[-1], ticks)] * len(ticks) + pictures[1:] + last
        )


def _position(text: str) -> Game:
    size, opener, lines = text.split(" ", 2)
    board = board_in(size)
    return Game(board, RED if opener == RED else BLUE).play_all(lines_named(board, lines))


def _with(picture: Picture, marks: list[Mark]) -> Picture:
    return Picture(picture.game, picture.marks + marks)


def _one_by_one(picture: Picture, marker: Marker | None) -> list[Picture]:
    marks = marker(picture.game) if marker else []
    return [_with(picture, marks[:count]) for count in range(len(marks) + 1)]
