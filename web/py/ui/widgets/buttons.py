"""A button as a value, and a row that shows some."""

from collections.abc import Sequence
from typing import Final

from base.ports import Action
from rules.game import Pen
from ui.browser.dom import Element, make, on, set_attribute


class Button:
    """One with no action only keeps its place. One that `is_help` is never pressed by an echo."""

    def __init__(
        self,
        label: str,
        action: Action | None,
        is_primary: bool = False,
        is_help: bool = False,
        pen: Pen | None = None,
        picture: str = "",
    ) -> None:
        self.picture: Final = picture
        self.label: Final = label
        self.action: Final = action
        self.is_primary: Final = is_primary
        self.is_help: Final = is_help
        self.pen: Final = pen


class ButtonRow:
    """Its elements are kept from the end of the row, so the last stays in focus."""

    def __init__(self, place: Element, class_name: str) -> None:
        self._place = place
        self._class_name = class_name
        self._elements: list[Element] = []
        self._buttons: list[Button] = []

    def render(self, buttons: Sequence[Button | None]) -> None:
        self._buttons = [button for button in buttons if button][::-1]
        while len(self._elements) > len(self._buttons):
            self._elements.pop().remove()
        while len(self._elements) < len(self._buttons):
            self._add(len(self._elements))
        for element, button in zip(self._elements, self._buttons):
            dress(element, button)
            set_attribute(element, "aria-disabled", None if button.action else "true")
            element.classList.toggle("solid", button.is_primary)
            element.toggleAttribute("data-guarded", button.is_help)
            set_attribute(element, "data-pen", button.pen)

    def _add(self, index: int) -> None:
        def press(_: object) -> None:
            if action := self._buttons[index].action:
                action()

        self._elements.append(make("button", type="button", class_=self._class_name))
        on(self._elements[index], "click", press)
        self._place.prepend(self._elements[index])


def dress(element: Element, button: Button) -> None:
    """Gives it that button's label, after its picture's markup."""
    if element.textContent != button.label or bool(button.picture) != bool(
        element.firstElementChild
    ):
        element.innerHTML = button.picture
        element.append(button.label)
