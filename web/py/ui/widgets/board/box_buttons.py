"""Buttons over the boxes of a board."""

from collections.abc import Callable

from rules.board import Board
from ui.browser.dom import Element, Event, make, on
from ui.widgets.board.aim import RIM


class BoxButtons:
    def __init__(self, svg: Element, board: Board, press: Callable[[int], None]) -> None:
        self._board = board
        self._press = press
        self._labels: dict[int, str] = {}
        self._is_touched = False
        self._element = make("div", class_="box-buttons")
        svg.after(self._element)
        on(self._element, "pointerdown", lambda _: setattr(self, "_is_touched", True))
        on(self._element, "click", self._click)

    def render(self, labels: dict[int, str], share: float) -> None:
        """Each covers that share of its box's side."""
        if labels != self._labels:
            focused = self._element.querySelector(":focus")
            self._labels = labels
            self._element.replaceChildren(*[self._button(box, share) for box in sorted(labels)])
            same = focused and self._element.querySelector(f'[value="{focused.value}"]')
            if same:
                same.focus()

    def _click(self, event: Event) -> None:
        # The touch that closes a box would otherwise press the button that it brings.
        is_meant, self._is_touched = self._is_touched or not event.detail, False
        if is_meant:
            self._press(int(event.target.value))

    def _button(self, box: int, share: float) -> Element:
        across, down = self._board.columns + 2 * RIM, self._board.rows + 2 * RIM
        x, y = self._board.box_centre(box)
        left, top = (x / 2 + RIM - share / 2) / across, (y / 2 + RIM - share / 2) / down
        size = f"width:{100 * share / across}%;height:{100 * share / down}%"
        return make(
            "button",
            type="button",
            value=str(box),
            aria_label=self._labels[box],
            style=f"left:{100 * left}%;top:{100 * top}%;{size}",
        )
