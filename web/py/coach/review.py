"""A game, and the verdict on each of its lines as the search's reports come in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from coach.endings import Fork
from coach.findings import Finding, result_of
from coach.reasons import Fault, fault_in
from rules.chains import layout_of
from rules.game import RED, Game, Pen, other
from rules.tree import Path, shared

# Enough for all of a 4×4 game, in some seconds. Looking further multiplies it.
NODES = 5_000_000
FURTHER = 4


class Verdict:
    """On one line, from what its player could have had before it and could still have after."""

    def __init__(self, before: Finding, after: Finding) -> None:
        self.before: Final = before
        self.after: Final = after
        self.is_best: Final = after.low == before.high
        self.is_mistake: Final = after.high < before.low
        self.changed_result: Final = result_of(after.high) < result_of(before.low)


class Review:
    """A position goes by the count of lines drawn, and a line by the position that it makes."""

    def __init__(self, game: Game, sibling: Review | None = None, alike: int = 0) -> None:
        """A `sibling` is of a game whose first lines are `alike`. They share what is proved."""
        self.game: Final = game
        self.games: Final[list[Game]] = sibling.games[: alike + 1] if sibling else [game.rewound(0)]
        self.paths: Final[list[Path]] = sibling.paths[: alike + 1] if sibling else [()]
        for line in game.moves[alike:]:
            self.games.append(self.games[-1].play(line))
            self.paths.append(self.paths[-1] + (line,))
        self.length: Final = len(game.strokes)
        # The share of the present search's nodes that has been used.
        self.effort = 0.0
        # Each is kept under the lines that lead to it. A line that has been judged has two ways
        # to finish the game, if it was a mistake.
        self._findings: dict[Path, Finding] = sibling._findings if sibling else {}
        self._plays: dict[Path, Sequence[list[int]] | None] = sibling._plays if sibling else {}
        self._searched: set[Path] = sibling._searched if sibling else set()
        self._forks: dict[int, Fork] = {}
        if game.outcome and game.is_for_two:
            margin = game.outcome.red - game.outcome.blue
            self._findings[self.paths[-1]] = Finding(margin, margin)

    @property
    def first_solved(self) -> int:
        """From here on every margin is known. One past the end, if none is."""
        count = self.length
        while count >= 0 and self._is_solved(count):
            count -= 1
        return count + 1

    @property
    def unexamined(self) -> list[int]:
        """The positions to search next, the latest first. None lies before one that is unsolved."""
        count = self.length
        while count >= 0 and self._is_examined(count) and self._is_solved(count):
            count -= 1
        first = count
        while first >= 0 and not self._is_examined(first):
            first -= 1
        return list(range(count, first, -1))

    def turned_to(self, path: Path) -> Review:
        """That of another branch from the same start."""
        alike = shared(path, self.paths[-1])
        return Review(self.games[alike].play_all(path[alike:]), self, alike)

    def learn(self, count: int, finding: Finding) -> None:
        """A margin or a result that is proved is never given up for a looser finding."""
        known = self._findings.get(self.paths[count], finding)
        if (finding.is_exact, finding.is_decided) >= (known.is_exact, known.is_decided):
            self._findings[self.paths[count]] = finding

    def reopen(self) -> None:
        """The latest position that is not solved is to be searched again."""
        self._searched.discard(self.paths[self.first_solved - 1])

    def hear(self, report: Sequence[Any] | float) -> None:
        if isinstance(report, (int, float)):
            self.effort = report
        elif len(report) == 2:
            self._plays[self.paths[report[0] + 1]] = report[1]
        else:
            count = report[0]
            self.learn(count, Finding(*report[1:4]))
            self._searched.add(self.paths[count])
            if count < self.length and len(report) == 4:
                self._plays.setdefault(self.paths[count + 1], None)

    def finding(self, count: int, pen: Pen = RED) -> Finding | None:
        """As that pen sees it."""
        found = self._findings.get(self.paths[count])
        return found if found is None or pen == (self.games[count].turn or RED) else found.reversed

    def verdict(self, count: int) -> Verdict | None:
        if count == 0:
            return None
        pen = self.game.strokes[count - 1].pen
        before, after = self.finding(count - 1, pen), self.finding(count, pen)
        return Verdict(before, after) if before and after else None

    def fork(self, count: int) -> Fork | None:
        """The endings after a mistake and after the better line, once they have been played out."""
        if count not in self._forks and (plays := self._plays.get(self.paths[count])):
            self._forks[count] = Fork(self.games[count - 1], *plays)
        return self._forks.get(count)

    def is_played_out(self, count: int) -> bool:
        return bool(self._plays.get(self.paths[count]))

    def fault(self, count: int) -> Fault | None:
        verdict, game = self.verdict(count), self.games[count - 1]
        if not (verdict and verdict.is_mistake and verdict.before.best is not None):
            return None
        line = self.game.strokes[count - 1].line
        return fault_in(layout_of(game), line, verdict.before.best)

    def loser_from_the_start(self) -> Pen | None:
        """The pen that lost, if it was lost against best play before the first line."""
        winner = self.game.outcome.winner if self.game.outcome else None
        if not (winner and self.game.is_for_two):
            return None
        start = self.finding(0, other(winner))
        return other(winner) if start and start.high < 0 else None

    def best_chance(self, pen: Pen) -> int | None:
        """That pen's mistake in the best position that it had, and of several, the last."""
        chances = [(one.before.low, count) for count, one in self._verdicts(pen) if one.is_mistake]
        return max(chances)[1] if chances else None

    def mistakes(self, pen: Pen | None = None) -> list[int]:
        """That pen's, or else both players'."""
        return [count for count, verdict in self._verdicts(pen) if verdict.is_mistake]

    def turning_points(self, pen: Pen | None = None) -> list[int]:
        return [count for count, verdict in self._verdicts(pen) if verdict.changed_result]

    def key_mistakes(self, pen: Pen | None) -> list[int]:
        """That pen's that changed the result, or else its best chance, or else the other's."""
        loser = self.loser_from_the_start()
        chance = self.best_chance(loser) if loser and pen in (None, loser) else None
        return self.turning_points(pen) or ([chance] if chance else self.turning_points())

    def _is_solved(self, count: int) -> bool:
        found = self._findings.get(self.paths[count])
        return found is not None and found.is_exact

    def _is_examined(self, count: int) -> bool:
        """And the line that was drawn there."""
        is_judged = count == self.length or self.paths[count + 1] in self._plays
        return is_judged and (self.paths[count] in self._searched or self._is_solved(count))

    def _verdicts(self, pen: Pen | None) -> list[tuple[int, Verdict]]:
        strokes = enumerate(self.game.strokes, 1)
        counts = [count for count, stroke in strokes if pen in (None, stroke.pen)]
        return [(count, verdict) for count in counts if (verdict := self.verdict(count))]
