"""Short messages at the top of whatever screen is showing."""

from base.words import say
from formats.routes import Route
from saves.slot import Trouble
from ui.browser.dom import Element, by_id, clock, icon, make, on

PASSING_MS = 5000


class Notices:
    def __init__(self) -> None:
        self._shown: dict[str, Element] = {}

    def show(self, text: str, stays: bool = False, link: tuple[str, Route] | None = None) -> None:
        """One that `stays` waits to be dismissed."""
        if text in self._shown:
            return
        notice = self._shown[text] = make("div", class_="notice")
        button = make("button", type="button", class_="tool", aria_label=say("Dismiss"))
        button.innerHTML = icon("icon-close")
        notice.append(make("p", text), button)
        by_id("notice-list").append(notice)

        def dismiss() -> None:
            if notice.isConnected:
                self.withdraw(text)

        on(button, "click", lambda _: dismiss())
        if link:
            button.before(make("a", link[0], href=link[1].href, class_="button small"))
            on(button.previousSibling, "click", lambda _: dismiss())
        if not stays:
            clock.after(PASSING_MS, dismiss)

    def withdraw(self, text: str) -> None:
        if text in self._shown:
            self._shown.pop(text).remove()

    def not_filed(self) -> None:
        text = say("This match could not be stored. To keep it, save a backup from My games now.")
        self.show(text, stays=True)

    def storage_trouble(self, trouble: Trouble) -> None:
        if trouble == "unsaved":
            text = say("Storage is full or blocked. You can play on, but nothing is being saved.")
        elif trouble == "newer":
            text = say("A save comes from a newer Kotha. It is kept aside until you update.")
        else:
            text = say("A save was damaged and could not be opened. It has been kept aside.")
        self.show(text, stays=True)
