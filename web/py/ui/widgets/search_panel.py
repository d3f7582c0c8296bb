"""Says why a bot or the coach is still waiting for the search."""

from collections.abc import Sequence
from typing import Final

from base.words import say
from ui.browser.dom import Element, make, set_attribute, set_text
from ui.widgets.buttons import Button, ButtonRow

# Of work whose share is not known.
UNMEASURED = -1.0


class SearchStatus:
    """`progress` is None while nothing is under way. A bot that `is_stuck` cannot draw."""

    def __init__(
        self,
        words: str,
        progress: float | None,
        buttons: Sequence[Button | None],
        is_stuck: bool = False,
    ) -> None:
        self.words: Final = words
        self.progress: Final = progress
        self.buttons: Final = buttons
        self.is_stuck: Final = is_stuck


class SearchPanel:
    def __init__(self, panel: Element) -> None:
        self._panel, news, buttons = panel, make("div"), make("span")
        self._words = make("p", role="status")
        self._progress = make("progress", aria_label=say("Progress"))
        self._buttons = ButtonRow(buttons, "button small")
        self._is_shown = False
        news.append(self._words, self._progress)
        panel.append(news, buttons)

    def render(self, status: SearchStatus | None) -> None:
        if self._is_shown != bool(status):
            self._is_shown, self._panel.hidden = bool(status), not status
        if status:
            self._panel.toggleAttribute("data-stuck", status.is_stuck)
            set_text(self._words, status.words)
            self._progress.hidden = status.progress is None
            share = None if status.progress in (None, UNMEASURED) else str(status.progress)
            set_attribute(self._progress, "value", share)
            self._buttons.render(status.buttons)
