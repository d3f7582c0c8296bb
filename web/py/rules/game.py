"""One game: whose turn it is, who owns each box, and how it ended."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from rules.board import Board
from rules.position import Position

Pen: TypeAlias = Literal["red", "blue", "green", "violet"]

RED: Final = "red"
BLUE: Final = "blue"
PENS: tuple[Pen, Pen] = (RED, BLUE)
# In the order in which they move. A game has the first two, three or four.
ALL_PENS: tuple[Pen, ...] = (RED, BLUE, "green", "violet")


def other(pen: Pen) -> Pen:
    """In a game for two."""
    return BLUE if pen == RED else RED


class IllegalLineError(ValueError):
    """The line does not exist, or cannot be drawn now."""


class Outcome:
    """A final count: of boxes for a game, of games won for a match."""

    def __init__(self, red: int, blue: int, *more: int) -> None:
        self.red: Final = red
        self.blue: Final = blue
        self.counts: Final = (red, blue) + more

    @property
    def leaders(self) -> list[Pen]:
        return [pen for pen, count in zip(ALL_PENS, self.counts) if count == max(self.counts)]

    @property
    def winner(self) -> Pen | None:
        """None for a draw, and wherever the top is shared."""
        leaders = self.leaders
        return None if leaders[1:] else leaders[0]


class Stroke:
    """A line as it was drawn: by which pen, and which boxes it closed."""

    def __init__(self, line: int, pen: Pen, boxes: tuple[int, ...]) -> None:
        self.line: Final = line
        self.pen: Final = pen
        self.boxes: Final = boxes


class Setup:
    """The lines that are there before anyone draws, and the owner of each box that they close."""

    def __init__(self, lines: list[int], owners: dict[int, Pen]) -> None:
        self.lines: Final = lines
        self.owners: Final = owners


NO_SETUP = Setup([], {})


class Game:
    """Made empty, with a board and an opener; `play` returns the game one line on.

    One that `rules.setups` makes begins from its `setup`, and the opener draws first from there.
    """

    def __init__(self, board: Board, opener: Pen = RED, pens: tuple[Pen, ...] = PENS) -> None:
        self.board: Final = board
        self.opener: Final = opener
        self.pens: Final = pens
        self.strokes: tuple[Stroke, ...] = ()
        self.drawn = 0
        # The pen to draw next, or None once the game is over.
        self.turn: Pen | None = opener
        self.setup = NO_SETUP
        self._boxes = [0] * len(pens)

    @property
    def is_for_two(self) -> bool:
        """The search, the coach and online play know no other kind of game."""
        return len(self.pens) == 2

    @property
    def owners(self) -> dict[int, Pen]:
        owners = {box: stroke.pen for stroke in self.strokes for box in stroke.boxes}
        owners.update(self.setup.owners)
        return owners

    @property
    def moves(self) -> list[int]:
        return [stroke.line for stroke in self.strokes]

    @property
    def last_turn(self) -> tuple[Stroke, ...]:
        """The last line, after the earlier lines of the same turn."""
        start = len(self.strokes) - 1
        while start > 0 and self.strokes[start - 1].boxes:
            start -= 1
        return self.strokes[start:]

    @property
    def outcome(self) -> Outcome | None:
        return None if self.turn else Outcome(*self._boxes)

    @property
    def position(self) -> Position:
        """As the mover sees it; as Red sees it once the game is over."""
        mine = self.score(self.turn or RED)
        return Position(self.board, self.drawn, mine, sum(self._boxes) - mine)

    def score(self, pen: Pen) -> int:
        return self._boxes[self.pens.index(pen)]

    def pen_after(self, pen: Pen) -> Pen:
        return self.pens[(self.pens.index(pen) + 1) % len(self.pens)]

    def is_free(self, line: int) -> bool:
        return 0 <= line < self.board.line_count and not self.drawn >> line & 1

    def play(self, line: int) -> Game:
        pen = self.turn
        if pen is None:
            raise IllegalLineError("the game is over")
        if not 0 <= line < self.board.line_count:
            raise IllegalLineError(f"there is no line {line} on this board")
        if self.drawn >> line & 1:
            raise IllegalLineError(f"line {line} is already drawn")
        boxes = tuple(self.board.closed_by(self.drawn, line))
        game = Game(self.board, self.opener, self.pens)
        game.setup = self.setup
        game.strokes = self.strokes + (Stroke(line, pen, boxes),)
        game.drawn = self.drawn | 1 << line
        following = pen if boxes else self.pen_after(pen)
        game.turn = None if game.drawn == self.board.all_lines else following
        game._boxes = self._boxes[:]
        game._boxes[self.pens.index(pen)] += len(boxes)
        return game

    def rewound(self, count: int) -> Game:
        """The game as it stood after its first `count` lines."""
        return self.started_from(self.setup).play_all(self.moves[:count])

    def started_from(self, setup: Setup) -> Game:
        game = Game(self.board, self.opener, self.pens)
        game.setup, game.drawn = setup, sum(1 << line for line in setup.lines)
        game._boxes = [list(setup.owners.values()).count(pen) for pen in self.pens]
        game.turn = None if game.drawn == self.board.all_lines else self.opener
        return game

    def play_all(self, lines: Iterable[int]) -> Game:
        game = self
        for line in lines:
            game = game.play(line)
        return game


def game_for(pen: Pen, board: Board, lines: list[int]) -> Game:
    """Those lines, opened by whichever player leaves `pen` to draw next."""
    game = Game(board, pen).play_all(lines)
    return game if game.turn == pen else Game(board, other(pen)).play_all(lines)
