"""Lists only what the player is ready for."""

from base.words import say
from coach.drills import DRILLS
from coach.kinds import KINDS
from coach.lessons import LESSONS
from coach.puzzles import FIRST_IDEAS, THEMES, offered, shipped, theme_label
from formats.routes import Route
from saves.progress import OwnPuzzle, Progress
from saves.slot import Stored
from ui.browser.dates import today
from ui.browser.dom import Element, by_id, document, on, set_text
from ui.navigation import Navigation, Screen
from ui.screens.puzzles.calendar import Calendar
from ui.widgets.link_rows import link_row

OWN_PUZZLES_SHOWN = 3


class PuzzlesScreen(Screen):
    element_id = "puzzles"

    def __init__(self, navigation: Navigation, progress: Stored[Progress]) -> None:
        super().__init__(navigation)
        self._progress = progress
        self._calendar = Calendar(progress)
        # It may be another day by then.
        on(document, "visibilitychange", lambda _: self.cover(by_id("puzzles").hidden))

    def enter(self, route: Route) -> None:
        progress = self._progress.value
        self._calendar.show(today())
        best = say("Your best: {count}", count=progress.best_run)
        set_text(by_id("run-best"), best if progress.best_run else "")
        waiting = [one for one in progress.own_puzzles if not one.is_solved][::-1]
        by_id("own-title").hidden = by_id("own-list").hidden = not waiting
        by_id("own-list").replaceChildren(*map(_own_row, waiting[:OWN_PUZZLES_SHOWN]))
        _show_themes(progress)
        met = progress.lessons | set(FIRST_IDEAS)
        names = {lesson.drill for lesson in LESSONS if lesson.name in met}
        drills = [drill for drill in DRILLS if drill.name in names]
        by_id("drill-list").replaceChildren(
            *[link_row(Route("drill", one.name), "", one.title, "", False) for one in drills]
        )

    def cover(self, covered: bool) -> None:
        if not covered:
            self.enter(Route("puzzles"))


def _show_themes(progress: Progress) -> None:
    ready, rows = offered(shipped("puzzles"), progress), []
    for theme in ("",) + THEMES:
        puzzles = [puzzle for puzzle in ready if theme in ("", puzzle.theme)]
        count = sum(1 for puzzle in puzzles if puzzle.name in progress.puzzles)
        title = theme_label(theme) if theme else say("All themes")
        detail = say("{number} of {count}", number=count, count=len(puzzles))
        if puzzles:
            rows.append(link_row(Route("puzzle", theme), "", title, detail, count == len(puzzles)))
    by_id("puzzle-list").replaceChildren(*rows)
    by_id("more-puzzles").hidden = len(ready) == len(shipped("puzzles"))


def _own_row(puzzle: OwnPuzzle) -> Element:
    days = puzzle.due - today()
    when = say("In {count} days", count=days) if days > 1 else say("Tomorrow")
    label = next((kind.label for kind in KINDS if kind.name == puzzle.kind), say("From your game"))
    return link_row(puzzle.route, "", label, when if days > 0 else say("Today"), False)
