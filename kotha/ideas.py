"""Which lessons it takes to win a position, read off the proved margin of every line."""

import math
from collections.abc import Iterator

from bots.dice import Dice
from bots.levels import level_named
from bots.search.steps import finish
from bots.search.thinker import Thinker
from coach.marks import counting_out
from coach.puzzles import is_carried_out
from coach.reasons import is_long
from rules.board import Board
from rules.chains import free_capture, layout_of
from rules.game import Game

PROOF_NODES = 20_000
MOST_SAFE_LINES = 7


class UnprovedError(Exception):
    """The nodes did not prove the margin of every line."""


class Choice:
    def __init__(self, game: Game, thinker: Thinker) -> None:
        self.game = game
        self.layout = layout_of(game)
        self.offers, self.safe = self.layout.offers(), self.layout.safe_lines()
        self._thinker = thinker
        values = finish(thinker.line_values(game.position, PROOF_NODES))
        if not all(value.proved for value in values.values()):
            raise UnprovedError
        self.margins: dict[int, int] = {
            line: game.position.lead + value.low for line, value in values.items()
        }
        self.winners = {line for line, margin in self.margins.items() if margin > 0}

    @property
    def idea(self) -> str:
        """The lesson that tells a winning line here."""
        if self.offers:
            return self._idea_for_an_offer()
        if self.winners == set(self.layout.free):
            return "closing"
        if not self.safe:
            return self._idea_for_a_gift()
        if self.winners >= set(self.safe):
            return "third-side"
        if not self.winners & set(self.safe):
            return "sacrifice"
        if not self.follows_the_count:
            return "joining"
        return "counting" if self.game.opener == self.game.turn else "which-count"

    @property
    def follows_the_count(self) -> bool:
        """Whether the safe lines that win are just those that make the count end on the rival."""
        return all(
            (counting_out(self.game.play(line))[-1].pen != self.game.turn) == (line in self.winners)
            for line in self.safe
        )

    @property
    def is_best_as_taught(self) -> bool:
        """If not, the coach would show a line that takes a later lesson to understand."""
        return max(self.margins[line] for line in self.taught_lines()) == max(self.margins.values())

    @property
    def tempts_to_hand_back(self) -> bool:
        rest = self.layout.after(self.offers[0].lines)
        return any(is_long(chain) for chain in rest.chains())

    def after(self, line: int, start: Game) -> "Choice | None":
        """The solver's next, after the coach's defence. None once the idea is carried out."""
        game = self.game.play(line)
        if is_carried_out(start, game):
            return None
        defence = finish(self._thinker.best_play(game.position)) if game.turn != start.turn else []
        if defence is None:
            raise UnprovedError
        for reply in defence:
            game = game.play(reply) if game.turn != start.turn else game
        return Choice(game, self._thinker) if game.turn else None

    def taught_lines(self) -> list[int]:
        """The winning lines that someone who knew its idea might draw."""
        if (capture := free_capture(self.offers)) is not None:
            return [capture]
        if self.offers:
            return [line for line in self.offers[0].lines[:2] if line in self.winners][:1]
        chains = [] if self.safe else self.layout.cheapest_chains()
        obvious = self.safe + [line for chain in chains for line in chain.openings]
        plain = [line for line in obvious if line in self.winners]
        return plain or sorted(self.winners)

    def _idea_for_an_offer(self) -> str:
        offer = self.offers[0]
        if free_capture(self.offers) is not None:
            return "closing"
        if offer.lines[0] not in self.winners:
            return "loops" if offer.price == 4 else "hand-back"
        is_a_trap = self.tempts_to_hand_back and offer.hand_back not in self.winners
        return "worth" if is_a_trap else "closing"

    def _idea_for_a_gift(self) -> str:
        cheapest = self.layout.cheapest_chains()
        if all(self.winners >= set(chain.lines) for chain in cheapest):
            return "shortest"
        if all(self.winners >= set(chain.openings) for chain in cheapest):
            return "middle"
        loops = [chain for chain in self.layout.chains() if chain.is_loop]
        is_by_loops = loops and all(self.winners >= set(loop.lines) for loop in loops)
        return "loops" if is_by_loops and is_long(cheapest[0]) else "worth"


def is_won(game: Game, thinker: Thinker) -> bool:
    return bool(game.position.lead + finish(thinker.value(game.position, PROOF_NODES)).low > 0)


def choices_from(first: Choice) -> list[Choice]:
    """All that a solver who draws as taught may meet."""
    found, waiting = {}, [first]
    while waiting:
        choice = waiting.pop()
        if (key := (choice.game.drawn, choice.game.position.lead)) not in found:
            found[key] = choice
            later = [choice.after(line, first.game) for line in choice.taught_lines()]
            waiting += [one for one in later if one]
    return list(found.values())


def main_line(first: Choice) -> list[Choice]:
    choices = [first]
    while later := choices[-1].after(choices[-1].taught_lines()[0], first.game):
        choices.append(later)
    return choices


def chance_of_guessing(first: Choice) -> float:
    """Along the main line."""
    return math.prod(len(one.winners) / len(one.margins) for one in main_line(first))


def late_positions(board: Board, levels: tuple[str, ...], dice: Dice) -> Iterator[Game]:
    """Those of one game between two of those levels, the last first."""
    players = [level_named(dice.pick(levels)) for _ in range(2)]
    game, positions = Game(board), []
    while game.turn:
        if len(layout_of(game).safe_lines()) <= MOST_SAFE_LINES:
            positions.append(game)
        game = game.play(players[game.turn == game.opener].counted_line(game.position, dice))
    return reversed(positions)
