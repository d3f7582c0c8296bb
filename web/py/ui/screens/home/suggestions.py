"""What the first page can show only once the coach's code has come: the next step, and today's
puzzle.
"""

from base.words import say
from coach.path import next_step, standing_in
from coach.puzzles import puzzle_of_the_day, shipped
from coach.trail import Stop
from formats.routes import Route
from saves.progress import progress_of
from ui.browser.dates import day_text, today
from ui.browser.dom import by_id, set_text
from ui.screens.home.next_button import show_next
from ui.services.history import HistoryService
from ui.services.profiles import Profiles
from ui.widgets.board.sketch import sketch
from ui.widgets.stops import STAMP, doodle, stop_picture


class Suggestions:
    def __init__(self, profiles: Profiles, histories: HistoryService) -> None:
        self._profiles = profiles
        self._histories = histories
        self._shown: object = None

    async def show(self) -> None:
        profile = self._profiles.current
        await self._histories.settle(profile.folder)
        progress, day = progress_of(profile.saves).value, today()
        standing = await standing_in(self._histories.of(profile.folder), progress)
        if profile is not self._profiles.current:
            return
        step = next_step(standing, progress, day)
        if isinstance(step, Stop):
            show_next(step.route, stop_picture(step), step.title)
        else:
            show_next(step.route, doodle("puzzle"), say("Your puzzle"))
        puzzle, is_done = puzzle_of_the_day(shipped("puzzles"), day, progress), day in progress.days
        if self._shown != (day, puzzle, is_done):
            self._shown, tile = (day, puzzle, is_done), by_id("to-today")
            tile.setAttribute(
                "href", (Route("puzzles") if is_done else Route("puzzle", "today")).href
            )
            tile.firstElementChild.innerHTML = sketch(puzzle.start()) + STAMP * is_done
            tile.setAttribute("aria-description", say("Finished") if is_done else "")
            set_text(by_id("today-date"), day_text(day))
