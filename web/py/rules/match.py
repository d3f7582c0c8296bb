"""A match: a fixed number of games, all played, and who opens each."""

from __future__ import annotations

from typing import Final

from rules.board import Board
from rules.game import PENS, RED, Game, IllegalLineError, Outcome, Pen


class Match:
    """The games so far. A finished game stays current until `next_game` starts another."""

    def __init__(self, games: tuple[Game, ...], length: int, loser_opens: bool) -> None:
        self.games: Final = games
        self.length: Final = length
        self.loser_opens: Final = loser_opens

    @classmethod
    def start(
        cls, board: Board, length: int, loser_opens: bool = False, pens: tuple[Pen, ...] = PENS
    ) -> Match:
        if length < 1:
            raise ValueError(f"a match needs at least one game, not {length}")
        return cls((Game(board, RED, pens),), length, loser_opens)

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def moves(self) -> list[list[int]]:
        """The lines of each game begun."""
        return [game.moves for game in self.games]

    @property
    def lines_drawn(self) -> int:
        return sum(len(game.strokes) for game in self.games)

    @property
    def is_over(self) -> bool:
        return len(self.games) == self.length and self.game.turn is None

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(*map(self.wins, self.game.pens)) if self.is_over else None

    @property
    def leaders(self) -> list[Pen]:
        """Of the match once it is over, and until then of a game that is.

        Where nobody has won a game, they are those who shared the top of one.
        """
        outcome = self.outcome or self.game.outcome
        if outcome and self.is_over and not any(outcome.counts):
            tops = [game.outcome.leaders for game in self.games if game.outcome]
            return [pen for pen in self.game.pens if any(pen in top for top in tops)]
        return outcome.leaders if outcome else []

    @property
    def next_opener(self) -> Pen:
        """Who opens after the current game, once that is finished.

        Where the loser opens and the fewest boxes are shared, it is the next of those in turn.
        """
        game, outcome = self.game, self.game.outcome
        pen = game.pen_after(game.opener)
        while self.loser_opens and outcome and game.score(pen) > min(outcome.counts):
            pen = game.pen_after(pen)
        return pen

    def wins(self, pen: Pen) -> int:
        outcomes = [game.outcome for game in self.games]
        return sum(1 for outcome in outcomes if outcome and outcome.winner == pen)

    def play(self, line: int) -> Match:
        return self.with_game(self.game.play(line))

    def with_game(self, game: Game) -> Match:
        """In the current game's place."""
        return Match(self.games[:-1] + (game,), self.length, self.loser_opens)

    def next_game(self) -> Match:
        if self.game.turn is not None:
            raise IllegalLineError(f"game {len(self.games)} is not finished")
        if self.is_over:
            raise IllegalLineError("the match is over")
        game = Game(self.game.board, self.next_opener, self.game.pens)
        return Match(self.games + (game,), self.length, self.loser_opens)

    def rewound(self, games: int, lines: int) -> Match:
        """As it stood with that many lines drawn in that game, which may be the next."""
        if games > len(self.games):
            return self.next_game() if self.game.outcome and not self.is_over else self
        game = self.games[games - 1]
        game = game if lines >= len(game.strokes) else game.rewound(lines)
        return Match(self.games[: games - 1] + (game,), self.length, self.loser_opens)

    def replay(self, moves: list[list[int]]) -> Match:
        """This unplayed match after the lines of each game, in the form of `moves`."""
        match = self
        for index, lines in enumerate(moves):
            if index:
                match = match.next_game()
            match = match.with_game(match.game.play_all(lines))
        return match
