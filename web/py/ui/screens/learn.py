"""`#learn`: one next step, then the lessons, the puzzles and the ladder. Nothing is locked."""

from base.words import say
from bots.levels import LEVELS, Level
from coach.kinds import KINDS
from coach.lessons import LESSONS, Lesson
from coach.path import Standing, next_step, standing_in
from formats.routes import HOME, Route
from formats.settings import Settings
from rules.board import board_of
from rules.terms import Terms, facing
from saves.progress import OwnPuzzle, Progress
from saves.slot import Stored
from ui.browser.dates import today
from ui.browser.dom import Element, by_id, set_text
from ui.navigation import Navigation, Screen
from ui.services.history import HistoryService
from ui.services.new_match import start_match
from ui.services.profiles import Profiles
from ui.widgets.link_rows import link_row

OWN_PUZZLES_SHOWN = 5


class LearnScreen(Screen):
    element_id = "learn"

    def __init__(
        self,
        navigation: Navigation,
        history_service: HistoryService,
        progress: Stored[Progress],
        settings: Stored[Settings],
        profiles: Profiles,
    ) -> None:
        super().__init__(navigation)
        self._history = history_service
        self._progress = progress
        self._settings = settings
        self._profiles = profiles

    def enter(self, route: Route) -> None:
        progress, terms = self._progress.value, self._terms(LEVELS[0])
        done = sum(1 for lesson in LESSONS if lesson.name in progress.lessons)
        lessons = say("{number} of {count}", number=done, count=len(LESSONS))
        solved = say("Solved: {count}", count=len(progress.puzzles))
        by_id("learn-list").replaceChildren(
            link_row(Route("lessons"), "", say("Lessons"), lessons, done == len(LESSONS)),
            link_row(Route("puzzles"), "", say("Puzzles"), solved, False),
            link_row(Route("analysis"), "", say("Analysis board"), "", False),
        )
        waiting = [one for one in progress.own_puzzles if not one.is_solved][::-1][
            :OWN_PUZZLES_SHOWN
        ]
        by_id("own-title").hidden = by_id("own-list").hidden = not waiting
        by_id("own-list").replaceChildren(*map(_own_puzzle, waiting))
        lead = say(
            "Win a match with no hint, chains shown or line taken back to pass a class. "
            "Two losses running suggest the class below. The first page sets the board, "
            "now {columns} by {rows}, and the games, now {games}. "
            "From Class 4 the board is at least 4 by 4.",
            columns=terms.board.columns,
            rows=terms.board.rows,
            games=terms.games,
        )
        set_text(by_id("ladder-lead"), lead)
        self._history.settle().then(lambda *_: self._show_standing())

    def cover(self, covered: bool) -> None:
        if not covered:
            self.enter(HOME)

    async def _show_standing(self) -> None:
        standing = await standing_in(self._history.of(), self._progress.value)
        by_id("ladder").replaceChildren(*[self._class_row(level, standing) for level in LEVELS])
        step = next_step(standing, self._progress.value, today())
        if isinstance(step, Level):
            title = say("Play Class {number}", number=step.number)
            row = link_row(lambda: self._play(step), "", title, "", False, step.knows)
        elif isinstance(step, Lesson):
            row = link_row(
                Route("lesson", step.name), "", step.title, "", False, say("A short lesson")
            )
        else:
            title = say("A puzzle from your game")
            row = link_row(step.route, "", title, "", False, _kind_label(step))
        by_id("next-step").replaceChildren(row)

    def _class_row(self, level: Level, standing: Standing) -> Element:
        is_named, is_next = level.label != level.class_label, level is standing.suggested
        row = link_row(
            lambda: self._play(level),
            "",
            f"{level.class_label} · {level.label}" if is_named else level.label,
            say("Suggested") if is_next else "",
            level.number in standing.passed,
            level.knows,
        )
        if is_next:
            row.firstChild.setAttribute("aria-current", "step")
        return row

    def _play(self, level: Level) -> None:
        start_match(self.navigation, self._profiles, self._terms(level))

    def _terms(self, level: Level) -> Terms:
        settings = self._settings.value
        terms = settings.terms
        is_large = min(terms.board.rows, terms.board.columns) >= level.least_side
        return Terms(
            terms.board if is_large else board_of(level.least_side),
            facing(settings.choices["pen"], level.name),
            terms.games,
            terms.loser_opens,
        )


def _kind_label(puzzle: OwnPuzzle) -> str:
    return next((kind.label for kind in KINDS if kind.name == puzzle.kind), say("From your game"))


def _own_puzzle(puzzle: OwnPuzzle) -> Element:
    days = puzzle.due - today()
    when = say("In {count} days", count=days) if days > 1 else say("Tomorrow")
    detail = when if days > 0 else say("Today")
    return link_row(puzzle.route, "", _kind_label(puzzle), detail, False)
