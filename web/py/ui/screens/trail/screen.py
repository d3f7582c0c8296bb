"""Every lesson and opponent is a stop, and none is locked."""

from base.words import say
from coach.path import next_stop, standing_in
from coach.trail import TRAIL, Stop
from formats.routes import Route
from saves.progress import progress_of
from ui.browser.dom import Element, by_id, make, set_attribute, spawn
from ui.navigation import Navigation, Screen
from ui.screens.trail.land import WIDTH, height_for, land, place_of
from ui.services.history import HistoryService
from ui.services.profiles import Profiles
from ui.widgets.avatar import avatar
from ui.widgets.buttons import Button, ButtonRow
from ui.widgets.stops import STAMP, doodle, stop_picture


class TrailScreen(Screen):
    element_id = "learn"

    def __init__(
        self, navigation: Navigation, profiles: Profiles, histories: HistoryService
    ) -> None:
        super().__init__(navigation)
        self._profiles = profiles
        self._histories = histories
        self._buttons = ButtonRow(by_id("trail-buttons"), "button")
        self._links = [_link(number, stop) for number, stop in enumerate(TRAIL)]
        for link in self._links:
            by_id("trail-stops").append(make("li"))
            by_id("trail-stops").lastChild.append(link)

    def enter(self, route: Route) -> None:
        # It would show its top, and perhaps another person's stamps, before it knows where to be.
        by_id("trail").style.visibility = by_id("trail-buttons").style.visibility = "hidden"
        spawn(self._show())

    def cover(self, covered: bool) -> None:
        if not covered:
            spawn(self._show())

    async def _show(self) -> None:
        person, progress = self._profiles.person, progress_of(self._profiles.current.saves).value
        await self._histories.settle(person.folder)
        standing = await standing_in(self._histories.of(person.folder), progress)
        here = next_stop(standing, progress)
        by_id("trail-land").innerHTML = land(len(TRAIL), TRAIL.index(here))
        for mark in by_id("trail").querySelectorAll(".stamp, .walker"):
            mark.remove()
        for stop, link in zip(TRAIL, self._links):
            is_done = stop.is_done(standing.passed, progress)
            walker = f'<i class="walker">{avatar(person)}</i>'
            link.insertAdjacentHTML("beforeend", STAMP * is_done + walker * (stop is here))
            set_attribute(link, "aria-current", "step" if stop is here else None)
            link.setAttribute("aria-description", say("Finished") if is_done else "")
        go = self.navigation.go
        puzzles = Button(say("Puzzles"), lambda: go(Route("puzzles")), picture=doodle("puzzle"))
        self._buttons.render(
            [puzzles, Button(here.title, lambda: go(here.route), True, picture=stop_picture(here))]
        )
        by_id("trail").style.visibility = by_id("trail-buttons").style.visibility = ""
        self._links[TRAIL.index(here)].scrollIntoView(block="center")


def _link(number: int, stop: Stop) -> Element:
    x, y = place_of(number, len(TRAIL))
    place = f"--x:{100 * x / WIDTH}%;--y:{100 * y / height_for(len(TRAIL))}%"
    link = make("a", href=stop.route.href, style=place)
    link.innerHTML = stop_picture(stop)
    title = say("{count}", count=stop.level.number) + " · " if stop.level else ""
    link.append(make("span", title + stop.title))
    return link
