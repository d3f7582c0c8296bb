"""`#puzzles` lists the themes. `#puzzle=` takes a puzzle's name, a theme, or `today`."""

from base.words import say
from coach.puzzles import (
    THEMES,
    Puzzle,
    grade_label,
    puzzle_of_the_day,
    read_puzzles,
    theme_label,
    theme_of_line,
)
from formats.routes import HOME, Route
from play.exercise import Task
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dates import today
from ui.browser.dom import by_id, on
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation, Screen
from ui.widgets.buttons import Button
from ui.widgets.link_rows import link_row

_puzzles: list[Puzzle] = []


def all_puzzles() -> list[Puzzle]:
    if not _puzzles:
        with open("coach/puzzles.txt") as file:
            _puzzles.extend(read_puzzles(file.read()))
    return _puzzles


def chosen_puzzles(theme: str = "") -> list[Puzzle]:
    """Those of the theme, if any, and of the grade that is ringed in the list."""
    grade = int(by_id("puzzle-grade").querySelector(":checked").value)
    return [one for one in all_puzzles() if theme in ("", one.theme) and grade in (0, one.grade)]


def todays_puzzle() -> Puzzle:
    return puzzle_of_the_day(all_puzzles(), today())


class PuzzlesScreen(Screen):
    element_id = "puzzles"

    def __init__(self, navigation: Navigation, progress: Stored[Progress]) -> None:
        super().__init__(navigation)
        self._progress = progress
        on(by_id("puzzle-grade"), "change", lambda _: self.enter(HOME))

    def enter(self, route: Route) -> None:
        solved = self._progress.value.puzzles
        is_solved = todays_puzzle().name in solved
        row = link_row(Route("puzzle", "today"), "", say("Puzzle of the day"), "", is_solved)
        by_id("puzzle-today").replaceChildren(row)
        rows = []
        for theme in ("",) + THEMES:
            puzzles = chosen_puzzles(theme)
            count = sum(1 for puzzle in puzzles if puzzle.name in solved)
            title = theme_label(theme) if theme else say("All themes")
            detail = say("{number} of {count}", number=count, count=len(puzzles))
            if puzzles:
                rows.append(
                    link_row(Route("puzzle", theme), "", title, detail, count == len(puzzles))
                )
        by_id("puzzle-list").replaceChildren(*rows)


class PuzzleScreen(ExerciseScreen):
    _puzzle: Puzzle
    _theme = ""
    _is_todays = False

    def read(self, route: Route) -> Route | None:
        name = route.value or ""
        self._is_todays = name == "today"
        self._theme = name if name in THEMES else route.choice("theme", THEMES) or ""
        if name == self._theme:
            self._go_on(from_start=True)
        elif self._is_todays:
            self._set(todays_puzzle())
        elif puzzle := next((one for one in all_puzzles() if one.name == name), None):
            self._set(puzzle)
        else:
            self.notices.show(say("There is no such puzzle."))
            return Route("puzzles")
        return None

    def asking(self, view: StudyView) -> StudyView:
        return super().asking(view).but(buttons=[self.show_me(), Button(say("Skip"), self._go_on)])

    def praising(self, view: StudyView) -> StudyView:
        fork = self.exercise.fork
        assert fork is not None
        heading = say("That is the line") if self.was_shown else say("Solved")
        # Another line may win as well, and in another way than the puzzle's theme.
        theme = theme_of_line(fork.start, fork.played.line)
        later = say("It counts if you solve it again in a few days.") if self.was_shown else ""
        view = self.explaining(
            view, f"{heading} · {theme_label(theme)}" if theme else heading, later
        )
        onwards = Button(say("Next puzzle"), self._go_on, True)
        return view.but(buttons=[self.see_why(), self.play_it_out(), onwards])

    def keep_result(self) -> None:
        if self.exercise.state == "won" and not self.was_shown:
            self.earn(Progress(puzzles=[self._puzzle.name]))

    def _go_on(self, from_start: bool = False) -> None:
        """To the next that is not solved, or if all are, simply to the next."""
        of_the_theme = [one for one in all_puzzles() if self._theme in ("", one.theme)]
        puzzles = chosen_puzzles(self._theme) or of_the_theme
        solved = self.progress.value.puzzles
        goes_on = not (from_start or self._is_todays) and self._puzzle in puzzles
        after = puzzles.index(self._puzzle) + 1 if goes_on else 0
        queue = puzzles[after:] + puzzles[:after]
        self._is_todays = False
        self._set(next((puzzle for puzzle in queue if puzzle.name not in solved), queue[0]))

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle, self.note, self.shows_chains = puzzle, grade_label(puzzle.grade), False
        self.title = say("Puzzle of the day") if self._is_todays else say("Puzzle")
        if not self._is_todays:
            self.navigation.rename(Route("puzzle", puzzle.name, theme=self._theme or None))
        self.begin(Task(puzzle.start()), puzzle.name)
