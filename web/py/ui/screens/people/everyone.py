"""Everyone on the phone, against the lessons learned and the class passed."""

from collections.abc import Callable

from base.words import say
from coach.lessons import LESSONS
from formats.person import Person
from ui.browser.dom import Element, by_id, make, on, set_text, spawn
from ui.services.directory import Directory
from ui.widgets.faces import named


class EveryoneTable:
    """It fills a row at a time, since each person's history is a database of its own."""

    def __init__(self, directory: Directory, change: Callable[[Person], None]) -> None:
        self._directory = directory
        self._change = change
        self._fillings = 0
        numbers = [say("{count}", count=number + 1) for number in range(len(LESSONS))]
        by_id("everyone-lessons").colSpan = len(LESSONS)
        for number, lesson in zip(numbers, LESSONS):
            by_id("everyone-numbers").append(
                make("th", number, scope="col", aria_label=lesson.title)
            )
        key = [f"{number}\u00a0{lesson.title}" for number, lesson in zip(numbers, LESSONS)]
        set_text(by_id("everyone-key"), " · ".join(key))

    def show(self) -> None:
        self.stop()
        by_id("everyone").hidden = not self._directory.people.are_several
        by_id("everyone-rows").replaceChildren()
        if self._directory.people.are_several:
            spawn(self._fill(self._fillings))

    def stop(self) -> None:
        self._fillings += 1

    async def _fill(self, filling: int) -> None:
        for person in self._directory.people.present:
            reached = await self._directory.class_reached(person)
            if filling != self._fillings:
                return
            by_id("everyone-rows").append(self._row(person, reached))

    def _row(self, person: Person, reached: int) -> Element:
        learned = self._directory.progress_of(person).value.lessons
        cells = [
            '<td class="learned">✓</td>' if lesson.name in learned else "<td></td>"
            for lesson in LESSONS
        ]
        row, heading = make("tr"), make("th", scope="row")
        row.innerHTML = "".join(cells)
        heading.append(named("button", person, type="button"))
        heading.firstChild.prepend(make("i", say("Change:") + " ", class_="unseen"))
        on(heading.firstChild, "click", lambda _: self._change(person))
        row.prepend(heading)
        row.append(make("td", say("{count}", count=reached) if reached else ""))
        return row
