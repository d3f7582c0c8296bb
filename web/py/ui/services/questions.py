"""A dialog that asks before something is done, or only tells."""

from base.ports import Action
from ui.browser.dom import by_id
from ui.navigation import Navigation


def ask(
    navigation: Navigation,
    title: str,
    text: str,
    yes: str,
    no: str = "",
    agreed: Action | None = None,
    declined: Action | None = None,
) -> None:
    dialog = by_id("question")
    for part, words in (("title", title), ("text", text), ("yes", yes), ("no", no)):
        by_id(f"question-{part}").textContent = words
    by_id("question-no").hidden = not no

    def closed() -> None:
        if action := agreed if dialog.returnValue == "yes" else declined:
            action()

    navigation.open_dialog(dialog, closed)
