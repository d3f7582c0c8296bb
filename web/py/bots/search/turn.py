"""A turn as the search sees it: the boxes that cost nothing to take, then one real choice."""

from dataclasses import dataclass

from bots.chains import Layout, free_capture
from bots.dice import Dice
from bots.search.endgame import is_noose, price_of
from bots.search.graph import LENGTH_SHIFT, Graph, cut, graph_of, strands_of
from rules.position import Position


@dataclass(frozen=True)
class Move:
    """One way to finish a turn: take some boxes, give some, and leave the opponent the rest."""

    captures: tuple[int, ...]
    endings: tuple[int, ...]
    taken: int
    given: int
    price: int
    rest: Graph
    hands_back: bool = False

    def lines(self, dice: Dice) -> list[int]:
        """The captures, then any of the equally good last lines. The game's last turn has none."""
        return [*self.captures, dice.pick(self.endings)] if self.endings else [*self.captures]


class Turn:
    """The moves open to the mover, those that give least first, and the values that matter."""

    def __init__(self, position: Position) -> None:
        layout = Layout(position.board, position.drawn)
        self.boxes = _boxes_left(layout)
        captures: list[int] = []
        while (capture := free_capture(offers := layout.offers())) is not None:
            captures.append(capture)
            layout = layout.after([capture])
        last_lines = offers[0].lines if offers else []
        layout = layout.after(last_lines)
        taken = self.boxes - _boxes_left(layout)

        self.graph = graph_of(layout)
        self.has_safe_lines = bool(layout.safe_lines())
        self.moves = _cuts(layout, self.graph, (*captures, *last_lines), taken)
        if offers and layout.free:
            price, line = offers[0].price, offers[0].hand_back
            self.moves.append(
                Move(tuple(captures), (line,), taken - price, price, 0, self.graph, hands_back=True)
            )

        # The least values that win and that do not lose: the same, unless a draw is possible.
        behind = position.theirs - position.mine
        self.to_win = behind + 1 + (behind + 1 + self.boxes) % 2
        self.to_hold = behind + (behind + self.boxes) % 2
        self.targets = sorted({self.to_win, self.to_hold}, reverse=True)


def _boxes_left(layout: Layout) -> int:
    return sum(1 for sides in layout.sides if sides)


def _cuts(layout: Layout, graph: Graph, captures: tuple[int, ...], taken: int) -> list[Move]:
    if not layout.free:
        return [Move(captures, (), taken, 0, 0, ())]
    endings: dict[int, list[int]] = {}
    for strand, lines in sorted(strands_of(layout)):
        if not is_noose(graph, strand):
            endings.setdefault(strand, []).extend(lines)
    return [
        Move(
            captures,
            tuple(lines),
            taken,
            strand >> LENGTH_SHIFT,
            price_of(strand),
            cut(graph, strand),
        )
        for strand, lines in endings.items()
    ]
