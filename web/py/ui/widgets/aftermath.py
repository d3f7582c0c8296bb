"""What a game's result gains once the coach's code has come: a picture, a line and a way on."""

from coach.marks import Mark
from rules.board import Board
from ui.browser.dom import Element, by_id, document
from ui.widgets.board.shapes import shape_for
from ui.widgets.buttons import Button, dress

# The boxes are all counted within this time.
COUNT_MS, MOST_STEP_MS = 1200, 130


class Aftermath:
    def __init__(self, board: Board) -> None:
        self.picture: Element = None
        self.lines: list[Element] = []
        self.onward: Button | None = None
        self.counted: list[Mark] = []
        self._board = board

    def show(self, svg: Element) -> None:
        self._count = document.createElementNS(svg.namespaceURI, "g")
        step = min(MOST_STEP_MS, COUNT_MS // max(1, len(self.counted)))
        self._count.setAttribute("class", "overlay count-up")
        self._count.setAttribute("aria-hidden", "true")
        self._count.innerHTML = "".join(
            f'<g style="--wait:{step * at}ms">{shape_for(self._board, mark)}</g>'
            for at, mark in enumerate(self.counted, 1)
        )
        svg.append(self._count)
        by_id("result-picture").replaceChildren(*[self.picture] if self.picture else [])
        by_id("result-more").replaceChildren(*self.lines)
        by_id("result").toggleAttribute("data-tally", bool(by_id("result").querySelector(".tally")))
        if (onward := self.onward) and (action := onward.action):
            dress(by_id("result-onward"), onward)
            by_id("result-onward").onclick = lambda _: action()
            by_id("result-onward").hidden = False

    def clear(self) -> None:
        self._count.remove()
        by_id("result-picture").replaceChildren()
        by_id("result-more").replaceChildren()
        by_id("result").removeAttribute("data-tally")
        by_id("result-onward").hidden = True
