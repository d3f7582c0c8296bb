"""A turn as the search sees it: the boxes that cost nothing to take, then one real choice."""

from collections.abc import Sequence

from bots.dice import Dice
from bots.search.graph import Graph, strands_of
from bots.search.opening_book import BOARD
from bots.search.solver import Solver
from rules.chains import Layout, free_capture, layout_of
from rules.position import Position


class Move:
    """One way to finish a turn: take some boxes, give some, and leave the opponent the rest."""

    def __init__(
        self,
        captures: list[int],
        endings: list[int],
        taken: int,
        given: int,
        price: int,
        rest: Graph,
    ) -> None:
        self.captures = captures
        self.endings = endings
        self.taken = taken
        self.given = given
        self.price = price
        self.rest = rest

    def lines(self, dice: Dice) -> list[int]:
        """The captures, then any of the equally good last lines. The game's last turn has none."""
        return self.captures + ([dice.pick(self.endings)] if self.endings else [])


class Turn:
    """What the mover can take, what is then left, and the values that matter."""

    def __init__(self, position: Position) -> None:
        layout = layout_of(position)
        self.boxes = boxes_left(layout)
        self._captures: list[int] = []
        while (capture := free_capture(offers := layout.offers())) is not None:
            self._captures.append(capture)
            layout = layout.after([capture])
        self._last_lines = offers[0].lines if offers else []
        layout = layout.after(self._last_lines) if offers else layout
        # The boxes on offer, and the board and its graph once they are all taken.
        self.layout = layout
        self.taken = self.boxes - boxes_left(layout)
        self._strands = strands_of(layout)
        self.graph = [strand for strand, _ in self._strands]
        self.has_safe_lines = bool(layout.safe_lines())
        self.slack = sum(max(len(sides) - 2, 0) for sides in layout.sides)
        self.double_deal: Move | None = None
        if offers and layout.free:
            price, line = offers[0].price, offers[0].hand_back
            self.double_deal = Move(
                self._captures, [line], self.taken - price, price, 0, self.graph
            )

        # The least values that win and that do not lose: the same, unless a draw is possible.
        behind = -position.lead
        self.to_win = behind + 1 + (behind + 1 + self.boxes) % 2
        self.to_hold = behind + (behind + self.boxes) % 2
        self.targets = sorted({self.to_win, self.to_hold}, reverse=True)

    def look_up(self, solver: Solver, moves: Sequence[Move] = ()) -> int | None:
        """Gives the solver what its opening book has of this graph and of those moves' graphs.

        Returns this graph's value, if that is there.
        """
        book, layout = solver.opening_book, self.layout
        rank = book.rank(layout.drawn) if book and layout.board is BOARD else None
        if not book or rank is None:
            return None
        for move in moves:
            if move is not self.double_deal:
                rest = layout.after(move.endings[:1])
                while move.given and (captures := rest.captures()):
                    rest = rest.after(captures)
                if (later := book.rank(rest.drawn)) is not None:
                    solver.record_ranked(move.rest, later)
        return solver.record_ranked(self.graph, rank)

    def lines_cutting(self, index: int) -> list[int]:
        """Every capture, and then a line that cuts that strand of the graph."""
        return self._captures + self._last_lines + self._strands[index][1][:1]

    def moves(self, solver: Solver) -> list[Move]:
        """Those that give least first, and last the hand-back."""
        captures = self._captures + self._last_lines
        if not self.graph:
            return [Move(captures, [], self.taken, 0, 0, [])]
        endings: dict[int, list[int]] = {}
        for strand, lines in self._strands:
            endings[strand] = endings.get(strand, []) + lines
        cuts = sorted(solver.cuts(self.graph), key=lambda cut: (cut.given, endings[cut.strand]))
        moves = [
            Move(captures, endings[cut.strand], self.taken, cut.given, cut.price, cut.rest)
            for cut in cuts
        ]
        return moves + ([self.double_deal] if self.double_deal else [])


def boxes_left(state: Position | Layout) -> int:
    return sum(1 for mask in state.board.box_masks if state.drawn & mask != mask)
