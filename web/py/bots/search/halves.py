"""A position of a square board in two halves: its inner lines, and its outer ones.

The *inner* half has a bit for each line between two boxes. The *outer* half counts the rim's lines
box by box, since it does not matter which of a corner's two is drawn.
"""

from rules.board import Board


class Halves:
    def __init__(self, board: Board) -> None:
        self.board = board
        lines = range(board.line_count)
        # The central ones are the high bits, so that most moves keep a least image the least.
        self.inner_lines = sorted(
            (line for line in lines if len(board.line_boxes[line]) == 2),
            key=lambda line: (-sum(abs(at - board.rows) for at in board.line_centre(line)), line),
        )
        self.rim_lines = [
            [line for line in four if len(board.line_boxes[line]) == 1] for four in board.box_lines
        ]
        # What one more of each box's rim lines adds to an outer half.
        self.steps, self.outer_count = [], 1
        for rim in self.rim_lines:
            self.steps.append(self.outer_count)
            self.outer_count *= len(rim) + 1
        # Where each line goes, in each of the eight ways of turning and flipping the board.
        self.symmetries: list[list[int]] = []
        places = [board.line_centre(line) for line in lines]
        for _ in range(4):
            places = [(y, 2 * board.rows - x) for x, y in places]
            for image in (places, [(y, x) for x, y in places]):
                self.symmetries.append([board.line_at(x, y) or 0 for x, y in image])
