"""How the chains fall in one way of finishing a game. Each fact is read off those very lines."""

from collections.abc import Sequence
from typing import Final

from coach.reasons import is_long
from coach.scenes import games_after
from rules.chains import layout_of
from rules.game import Game, Pen, other


class Ending:
    """`lines` finish the game from `start`. The first of them is the line in question.

    The chains have `formed` when the next long chain or loop is about to be opened, or if none
    ever is, when the safe lines and the boxes on offer have run out.
    """

    def __init__(self, start: Game, lines: Sequence[int]) -> None:
        assert start.turn is not None
        self.start: Final = start
        self.line: Final = lines[0]
        self.pen: Final = start.turn
        self.games: Final = games_after(start, lines)
        self.end: Final = self.games[-1]
        self.margin: Final = self.end.score(self.pen) - self.end.score(other(self.pen))
        self.opens_one: Final = self._opens_at(0)
        later = range(1, len(lines))
        opening = next((step for step in later if self._opens_at(step)), None)
        self.formed_at: Final = opening or next(filter(self._is_dry_at, later), len(lines))
        self.formed: Final = self.games[self.formed_at]
        layout = layout_of(self.formed)
        unopened = layout.chains()
        long = [chain for chain in unopened if is_long(chain)] if opening else []
        self.chains: Final = sorted(len(chain.boxes) for chain in long if not chain.is_loop)
        self.loops: Final = sorted(len(chain.boxes) for chain in long if chain.is_loop)
        # Who opens one, whether they had anything else to draw, and whether it is handed back.
        self.opener: Final[Pen | None] = self.formed.turn if opening else None
        self.is_forced: Final = len(long) == len(unopened) and not layout.safe_lines()
        self.is_handed_back: Final = opening is not None and self._hands_back_after(opening)

    @property
    def shape(self) -> tuple[list[int], list[int], Pen | None]:
        return self.chains, self.loops, self.opener

    @property
    def obeys_the_count(self) -> bool:
        """By the rule, the game's opener has control if the dots and long chains add up even."""
        board = self.start.board
        is_even = ((board.rows + 1) * (board.columns + 1) + len(self.chains)) % 2 == 0
        return self.is_forced and self.opener == (
            other(self.start.opener) if is_even else self.start.opener
        )

    def boxes_after_forming(self, pen: Pen) -> int:
        return self.end.score(pen) - self.formed.score(pen)

    def _opens_at(self, step: int) -> bool:
        game, stroke = self.games[step], self.games[step + 1].strokes[-1]
        # Finding the chains is slow, and only a third side can open one.
        sides = [
            game.board.box_masks[box] & game.drawn for box in game.board.line_boxes[stroke.line]
        ]
        is_third = not stroke.boxes and any(bin(drawn).count("1") == 2 for drawn in sides)
        chains = layout_of(game).chains() if is_third else ()
        return any(is_long(chain) and stroke.line in chain.lines for chain in chains)

    def _is_dry_at(self, step: int) -> bool:
        layout = layout_of(self.games[step])
        return not (layout.safe_lines() or layout.captures())

    def _hands_back_after(self, opening: int) -> bool:
        """Whether the other player's turn ends with boxes still on offer."""
        for step in range(opening + 1, len(self.games) - 1):
            if not self.games[step + 1].strokes[-1].boxes:
                return bool(layout_of(self.games[step]).captures())
        return False


class Fork:
    """Two endings from one position: after the line that was played, and after the best."""

    def __init__(self, start: Game, played: Sequence[int], best: Sequence[int]) -> None:
        self.start: Final = start
        self.played: Final = Ending(start, played)
        self.best: Final = self.played if best == played else Ending(start, best)

    @property
    def is_mistake(self) -> bool:
        return self.played.margin < self.best.margin

    @property
    def turns_on_the_count(self) -> bool:
        """Whether the rule of the count tells these two apart, and tells them rightly."""
        played, best = self.played, self.best
        is_won_by_it = played.opener == played.pen and best.opener == other(best.pen)
        # Nobody opened a position that was set up.
        is_won_by_it = is_won_by_it and not self.start.setup.lines
        return is_won_by_it and played.obeys_the_count and best.obeys_the_count
