"""A box for a pasted list of names, which shows how it has been read."""

from collections.abc import Callable

from base.ports import Action
from base.words import say
from school.roll import MAX_LENGTH, Roll, RollError, told_apart
from ui.browser.dom import Element, make, on, set_text, text_of

NAMES_SHOWN = 100


class RollField:
    """`taken` gives the names that are in use. `names` is None while the text cannot be read."""

    def __init__(
        self, place: Element, label: str, taken: Callable[[], list[str]], changed: Action
    ) -> None:
        self.names: list[str] | None = []
        self._taken = taken
        self._box = make("textarea", rows="4", spellcheck="false", autocapitalize="words")
        self._list, self._words = make("ol", class_="roll"), make("p", role="status")
        field = make("label", label, class_="field")
        field.append(self._box)
        place.append(field, self._words, self._list)

        def edited(_: object) -> None:
            self.read()
            changed()

        on(self._box, "input", edited)

    @property
    def text(self) -> str:
        return text_of(self._box, "value", MAX_LENGTH)

    def fill(self, text: str) -> None:
        self._box.value = text
        self.read()

    def read(self) -> None:
        try:
            roll = Roll(self.text)
        except RollError as error:
            self.names, words = None, str(error)
        else:
            self.names, rows = told_apart(roll.names, self._taken()), "; ".join(roll.passed_over)
            words = say("Not names: {rows}", rows=rows[:200]) if rows else ""
        self._words.className = "trouble" if self.names is None else "roll-note"
        set_text(self._words, words)
        self._list.replaceChildren(*[make("li", one) for one in (self.names or [])[:NAMES_SHOWN]])
