"""What the coach shows: a few words, over a position with its marks."""

from collections import namedtuple
from collections.abc import Sequence
from typing import Final

from base.words import say
from coach.marks import Mark, mark, offer_marks
from rules.chains import layout_of
from rules.game import Game, Pen

Picture = namedtuple("Picture", ("game", "marks"))


class Scene:
    """Its pictures follow one another, or if it `is_pair` stand side by side.

    Where the words are true only of the last picture, those before it have `meanwhile`.
    """

    def __init__(
        self, words: str, pictures: Sequence[Picture], meanwhile: str = "", is_pair: bool = False
    ) -> None:
        self.words: Final = words
        self.pictures: Final = pictures
        self.meanwhile: Final = meanwhile
        self.is_pair: Final = is_pair

    def words_at(self, step: int) -> str:
        return self.meanwhile if self.meanwhile and step < len(self.pictures) - 1 else self.words


def still(words: str, game: Game, marks: Sequence[Mark] = ()) -> Scene:
    return Scene(words, [Picture(game, list(marks))])


def played_out(
    games: Sequence[Game],
    counted: Sequence[Pen] = (),
    marks: Sequence[Mark] = (),
    since: int | None = None,
) -> list[Picture]:
    """A picture of each of these games, which are a line apart. What is given is lit.

    The boxes that those pens take are counted: after the first picture, or `since` that many lines.
    """
    pictures: list[Picture] = []
    lit: list[Mark] = []
    numbers: list[Mark] = []
    seen = len(games[0].strokes) if since is None else since
    for at, game in enumerate(games):
        for stroke in game.strokes[seen:]:
            for box in stroke.boxes if stroke.pen in counted else ():
                count = 1 + sum(1 for one in numbers if one.pen == stroke.pen)
                numbers.append(mark("counted", [box], count, stroke.pen))
        seen, following = len(game.strokes), games[at + 1 : at + 2]
        if following and not following[0].strokes[-1].boxes:
            lit = []
        elif not (at and following and game.strokes[-1].boxes):
            lit = offer_marks(layout_of(game))
        pictures.append(Picture(game, lit + numbers + list(marks)))
    return pictures


def games_after(game: Game, lines: Sequence[int]) -> list[Game]:
    """That game, and it after each line."""
    games = [game]
    for line in lines:
        games.append(games[-1].play(line))
    return games


def boxes(count: int) -> str:
    return say("1 box") if count == 1 else say("{count} boxes", count=count)
