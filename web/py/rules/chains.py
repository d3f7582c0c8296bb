"""What a player sees on the board: safe lines, boxes on offer, chains and loops."""

from __future__ import annotations

from rules.board import Board
from rules.game import Game
from rules.position import Position


class Chain:
    """Boxes in a row, each of which opens the next, and their free lines in the same order."""

    def __init__(self, boxes: list[int], lines: list[int], is_loop: bool = False) -> None:
        self.boxes = boxes
        self.lines = lines
        self.is_loop = is_loop

    @property
    def openings(self) -> list[int]:
        """The best lines to give it away by. Opened in the middle, two cannot be handed back."""
        return self.lines[1:2] if len(self.boxes) == 2 else self.lines


class Offer:
    """An opened chain or loop, from the end at which it can be taken."""

    def __init__(self, boxes: list[int], lines: list[int]) -> None:
        self.boxes = boxes
        self.lines = lines
        # The price of keeping control: four where both ends can be taken, as in a loop.
        self.price = 2 if len(lines) == len(boxes) else 4

    @property
    def hand_back(self) -> int:
        """The line that declines the boxes, once only `price` of them are left."""
        return self.lines[1]


class Layout:
    """A board with some lines drawn. `sides` holds the free sides of each box."""

    def __init__(self, board: Board, drawn: int) -> None:
        self.board = board
        self.drawn = drawn
        self.free = board.free_lines(drawn)
        self.sides: list[list[int]] = [[] for _ in range(board.box_count)]
        for line in self.free:
            for box in board.line_boxes[line]:
                self.sides[box].append(line)

    def after(self, lines: list[int]) -> Layout:
        return Layout(self.board, self.drawn | sum(1 << line for line in lines))

    def across(self, line: int, box: int) -> int | None:
        """The box on the other side of a line, or None at the rim."""
        boxes = self.board.line_boxes[line]
        return boxes[0] + boxes[1] - box if len(boxes) == 2 else None

    def captures(self) -> list[int]:
        """The lines that close a box."""
        return sorted({sides[0] for sides in self.sides if len(sides) == 1})

    def safe_lines(self) -> list[int]:
        """The lines that are neither the third nor the fourth side of a box."""
        unsafe = {line for sides in self.sides if len(sides) < 3 for line in sides}
        return [line for line in self.free if line not in unsafe]

    def joints(self) -> list[int]:
        """The boxes with three or four free sides, at which chains meet."""
        return [box for box, sides in enumerate(self.sides) if len(sides) > 2]

    def follow(self, box: int, line: int) -> tuple[list[int], list[int], int | None]:
        """Leaves `box` by `line` and goes on through boxes with two free sides.

        Returns the boxes passed, the lines crossed, and the box reached (None at the rim).
        """
        boxes, lines = [], [line]
        reached = self.across(line, box)
        while reached is not None and reached != box and len(self.sides[reached]) == 2:
            boxes.append(reached)
            line = sum(self.sides[reached]) - line
            lines.append(line)
            reached = self.across(line, reached)
        return boxes, lines, reached

    def offers(self) -> list[Offer]:
        offers = []
        for box, sides in enumerate(self.sides):
            if len(sides) == 1:
                boxes, lines, end = self.follow(box, sides[0])
                if end is None or len(self.sides[end]) > 1:
                    offers.append(Offer([box] + boxes, lines))
                elif box < end:
                    offers.append(Offer([box] + boxes + [end], lines))
        return offers

    def chains(self) -> list[Chain]:
        """The chains and loops that nobody has opened."""
        chains = []
        seen = {box for offer in self.offers() for box in offer.boxes}
        for box, sides in enumerate(self.sides):
            if len(sides) != 2 or box in seen:
                continue
            boxes, lines, end = self.follow(box, sides[0])
            if end == box:
                chain = Chain([box] + boxes, lines, is_loop=True)
            else:
                more_boxes, more_lines, _ = self.follow(box, sides[1])
                chain = Chain(boxes[::-1] + [box] + more_boxes, lines[::-1] + more_lines)
            seen.update(chain.boxes)
            chains.append(chain)
        return chains

    def boxes_given(self, chain: Chain) -> int:
        """What opening a chain gives: more than itself if it leaves a joint with one side."""
        if not chain.is_loop:
            joint = self.across(chain.lines[0], chain.boxes[0])
            returns = joint == self.across(chain.lines[-1], chain.boxes[-1])
            if joint is not None and returns and len(self.sides[joint]) == 3:
                stem = sum(self.sides[joint]) - chain.lines[0] - chain.lines[-1]
                return len(chain.boxes) + 1 + len(self.follow(joint, stem)[0])
        return len(chain.boxes)

    def cheapest_chains(self) -> list[Chain]:
        costs = [(self.boxes_given(chain), chain) for chain in self.chains()]
        fewest = min(cost for cost, _ in costs)
        return [chain for cost, chain in costs if cost == fewest]


def layout_of(position: Game | Position) -> Layout:
    return Layout(position.board, position.drawn)


def free_capture(offers: list[Offer]) -> int | None:
    """A capture that leaves the choice of handing back as it was, and so is never wrong."""
    for offer in offers:
        if len(offer.boxes) != offer.price:
            return offer.lines[0]
    if len(offers) > 1:
        return max(offers, key=lambda offer: offer.price).lines[0]
    return None
