"""`kotha arena`: paired games between two levels or outside engines."""

import argparse
import json
import math
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from tqdm import tqdm

from bots.dice import Dice
from bots.levels import LEVEL_NAMES
from formats.sizes import size_value
from kotha.options import MAX_MS, MAX_SEED, add_board, add_number, new_file
from kotha.players import LevelPlayer, OutsidePlayer, Player
from rules.board import Board
from rules.chains import Layout
from rules.game import BLUE, PENS, RED, Game

MAX_GAMES = 1_000_000
Z_95 = 1.96


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = "easy, medium, hard, master, class-1 to class-12"
    parser.add_argument("first", help=f"{names}, or a command that speaks the engine's protocol")
    parser.add_argument("second", help="its opponent, in the same form")
    add_board(parser, "4", least=1)
    add_number(parser, "--games", MAX_GAMES, 100, "games to play, two to an opening", least=1)
    add_number(parser, "--opening", 220, 4, "random safe lines drawn before the players take over")
    add_number(parser, "--ms", MAX_MS, 500, "thinking time for a move")
    add_number(parser, "--grace", MAX_MS, 10_000, "further ms that an outside command may take")
    add_number(parser, "--seed", MAX_SEED, 0, "fixes the openings and the levels' chance choices")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write the games to a new file, as JSON lines"
    )


@dataclass
class Entrant:
    """A player and the time that it has used."""

    player: Player
    seconds: float = 0.0
    longest: float = 0.0

    def line_for(self, game: Game, ms: int) -> int:
        started = monotonic()
        line = self.player.line_for(game.position, ms)
        elapsed = monotonic() - started
        self.seconds += elapsed
        self.longest = max(self.longest, elapsed)
        return line


@dataclass
class Tally:
    """Results as Red sees them. A draw scores half."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def add(self, game: Game) -> None:
        margin = game.score(RED) - game.score(BLUE)
        self.wins += margin > 0
        self.draws += margin == 0
        self.losses += margin < 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score."""
        weight = Z_95**2 / self.games
        middle = self.score + weight / 2
        reach = math.sqrt(weight * self.score * (1 - self.score) + weight**2 / 4)
        return max(0.0, (middle - reach) / (1 + weight)), (middle + reach) / (1 + weight)

    def __str__(self) -> str:
        return f"+{self.wins} ={self.draws} -{self.losses}"


def run(options: argparse.Namespace) -> None:
    dice = Dice(options.seed)
    tally = Tally()
    with ExitStack() as stack:
        red, blue = (
            Entrant(_player(name, dice.below(MAX_SEED), options.grace, stack))
            for name in (options.first, options.second)
        )
        record = stack.enter_context(new_file(options.record)) if options.record else None
        starts = paired_openings(options.board, options.opening, dice)
        # The games that were finished count, however the run ends.
        stack.callback(_summarise, tally, red, blue)
        progress = stack.enter_context(tqdm(range(options.games), unit="game"))
        for _ in progress:
            game = play(next(starts), red, blue, options.ms)
            tally.add(game)
            progress.set_postfix_str(str(tally), refresh=False)
            if record:
                record(f"{json.dumps(_row(game))}\n".encode())


def _summarise(tally: Tally, red: Entrant, blue: Entrant) -> None:
    if not tally.games:
        return
    low, high = tally.interval
    print(f"{red.player.name} against {blue.player.name}: {tally} in {tally.games} games")
    print(f"score {tally.score:.1%} (95% interval {low:.1%} to {high:.1%})")
    for entrant in (red, blue):
        per_game = entrant.seconds / tally.games
        name, longest = entrant.player.name, entrant.longest
        print(f"{name}: {per_game:.2f} s a game, {longest:.2f} s at most a move")


def paired_openings(board: Board, length: int, dice: Dice) -> Iterator[Game]:
    """Each random opening twice, begun by Red and then by Blue. It stops short of a third side."""
    while True:
        game = Game(board)
        while len(game.moves) < length and (safe := Layout(board, game.drawn).safe_lines()):
            game = game.play(dice.pick(safe))
        for opener in PENS:
            yield Game(board, opener).play_all(game.moves)


def play(game: Game, red: Entrant, blue: Entrant, ms: int) -> Game:
    while game.turn:
        game = game.play((red if game.turn == RED else blue).line_for(game, ms))
    return game


def _player(name: str, seed: int, grace_ms: int, stack: ExitStack) -> Player:
    if name in LEVEL_NAMES:
        return LevelPlayer(name, seed)
    return stack.enter_context(closing(OutsidePlayer(name, grace_ms)))


def _row(game: Game) -> dict[str, object]:
    return {
        "board": size_value(game.board),
        "opener": "first" if game.opener == RED else "second",
        "moves": game.moves,
        "score": [game.score(RED), game.score(BLUE)],
    }
