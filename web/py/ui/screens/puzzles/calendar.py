"""Today's puzzle, the days that were done, and a result to share. A missed day is only a day."""

from base.words import say
from coach.puzzles import puzzle_of_the_day, shipped
from formats.routes import Route
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dates import civil, day_text, month_name, today
from ui.browser.dom import Element, by_id, make, on_press, set_text, spawn, to_js
from ui.browser.sharing import can_share, copy, share
from ui.widgets.board.sketch import sketch
from ui.widgets.link_box import address_of
from ui.widgets.stops import STAMP

# The week begins on Sunday, and 1970 began on a Thursday.
_THURSDAY, WEEK = 4, 7


class Calendar:
    def __init__(self, progress: Stored[Progress]) -> None:
        self._progress = progress
        self._first = self._next_first = 0
        on_press("month-back", lambda: self.show(self._first - 1))
        on_press("month-on", lambda: self.show(self._next_first))
        on_press("today-share", lambda: spawn(_share()))

    def show(self, day: int) -> None:
        """The month that has that day."""
        progress, (year, month, date) = self._progress.value, civil(day)
        first = self._first = day - date + 1
        self._next_first = first + 32 - civil(first + 31)[2]
        set_text(by_id("month-title"), month_name(month) + " " + say("{count}", count=year))
        by_id("month-back").disabled = not any(one < first for one in progress.days)
        by_id("month-on").disabled = self._next_first > today()
        cells = [make("i", one, aria_hidden="true") for one in say("Su Mo Tu We Th Fr Sa").split()]
        cells += [make("span") for _ in range((first + _THURSDAY) % WEEK)]
        cells += [_cell(one, first, progress) for one in range(first, self._next_first)]
        by_id("month").replaceChildren(*cells)
        _show_today(progress)


def _cell(day: int, first: int, progress: Progress) -> Element:
    cell = make("span", say("{count}", count=day - first + 1))
    cell.toggleAttribute("data-today", day == today())
    if day in progress.days:
        cell.setAttribute("role", "img")
        cell.setAttribute("aria-label", say("{date}: solved", date=day_text(day)))
        cell.insertAdjacentHTML("beforeend", STAMP)
    return cell


def _show_today(progress: Progress) -> None:
    day = today()
    puzzle, tries = puzzle_of_the_day(shipped("puzzles"), day, progress), progress.days.get(day)
    by_id("today-board").innerHTML = sketch(puzzle.start())
    if tries is None:
        result = ""
    elif tries > 1:
        result = say("Solved at try {count}.", count=tries)
    else:
        result = say("Solved at the first try!") if tries else say("Solved with help.")
    set_text(by_id("today-day"), day_text(day))
    set_text(by_id("today-result"), result)
    set_text(by_id("today-shared"), "")
    by_id("today-share").hidden, by_id("today-text").hidden = tries is None, True
    marks = "✗" * ((tries or 1) - 1) + "★" * bool(tries)
    link = address_of(Route("puzzle", puzzle.name))
    heading = say("Kotha, {date}", date=day_text(day))
    by_id("today-text").value = "\n".join([heading, f"{marks} {result}".strip(), link])


async def _share() -> None:
    text, status = by_id("today-text"), by_id("today-shared")
    data = to_js({"text": text.value})
    if not (can_share(data) and await share(data)):
        text.hidden = False
        is_copied = await copy(text)
        set_text(status, say("Copied.") if is_copied else say("If it did not copy, hold the text."))
