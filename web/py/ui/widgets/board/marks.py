"""Draws marks over a board, each above the one before. Only those that have changed are touched."""

from collections.abc import Sequence

from coach.marks import Mark
from rules.board import Board
from ui.browser.dom import Element
from ui.widgets.board.shapes import shape_for


class MarkLayer:
    def __init__(self, svg: Element, board: Board) -> None:
        self._layer = svg.querySelector(".overlay")
        self._board = board
        self._elements: dict[Mark, Element] = {}

    def render(self, marks: Sequence[Mark]) -> None:
        for mark in set(self._elements) - set(marks):
            self._elements.pop(mark).remove()
        below = None
        for mark in marks:
            if mark not in self._elements:
                shape, beside = shape_for(self._board, mark), below or self._layer
                beside.insertAdjacentHTML("afterend" if below else "afterbegin", shape)
                self._elements[mark] = below.nextSibling if below else beside.firstChild
            below = self._elements[mark]
        self._layer.toggleAttribute("data-values", bool(self._layer.querySelector(".value")))
