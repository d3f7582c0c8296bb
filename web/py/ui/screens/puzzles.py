"""`#puzzles` lists what the player is ready for.

`#puzzle=` takes a puzzle's name, a theme or `today`, `#solve=` a position that someone has shared,
and `#drill=` a drill's name.
"""

from base.checks import DamagedError
from base.words import say
from bots.dice import Dice
from coach.drills import DRILLS, DrillRound, drill_named
from coach.lessons import LESSONS
from coach.puzzles import (
    FIRST_IDEAS,
    THEMES,
    Puzzle,
    grade_label,
    next_puzzle,
    offered,
    puzzle_of_the_day,
    shipped,
    theme_label,
)
from formats.game_tokens import game_in, token_for
from formats.routes import Route
from play.exercise import Task
from play.players import Players
from rules.setups import as_set_up
from saves.progress import Progress
from saves.slot import Stored
from ui.browser.dates import now, today
from ui.browser.dom import by_id, new_seed
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.scene_screen import SceneScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation, Screen
from ui.widgets.buttons import Button
from ui.widgets.link_rows import link_row


class PuzzlesScreen(Screen):
    element_id = "puzzles"

    def __init__(self, navigation: Navigation, progress: Stored[Progress]) -> None:
        super().__init__(navigation)
        self._progress = progress

    def enter(self, route: Route) -> None:
        progress = self._progress.value
        ready, todays = offered(shipped("puzzles"), progress), _todays(progress)
        is_done = todays.name in progress.puzzles
        rows = [link_row(Route("puzzle", "today"), "", say("Puzzle of the day"), "", is_done)]
        for theme in ("",) + THEMES:
            puzzles = [puzzle for puzzle in ready if theme in ("", puzzle.theme)]
            count = sum(1 for puzzle in puzzles if puzzle.name in progress.puzzles)
            title = theme_label(theme) if theme else say("All themes")
            detail = say("{number} of {count}", number=count, count=len(puzzles))
            if puzzles:
                rows.append(
                    link_row(Route("puzzle", theme), "", title, detail, count == len(puzzles))
                )
        by_id("puzzle-list").replaceChildren(*rows)
        by_id("more-puzzles").hidden = len(ready) == len(shipped("puzzles"))
        met = progress.lessons | set(FIRST_IDEAS)
        names = {lesson.drill for lesson in LESSONS if lesson.name in met}
        drills = [drill for drill in DRILLS if drill.name in names]
        by_id("drill-list").replaceChildren(
            *[link_row(Route("drill", one.name), "", one.title, "", False) for one in drills]
        )


class PuzzleScreen(ExerciseScreen):
    _puzzle: Puzzle
    _theme = ""
    _is_todays = _is_tried = False

    def read(self, route: Route) -> Route | None:
        name = route.value or ""
        self._is_todays = name == "today"
        self._theme = name if name in THEMES else route.choice("theme", THEMES) or ""
        if name == self._theme:
            self._go_on()
        elif self._is_todays:
            self._set(_todays(self.progress))
        elif puzzle := next((one for one in shipped("puzzles") if one.name == name), None):
            self._set(puzzle)
        else:
            self.services.notices.show(say("There is no such puzzle."))
            return Route("puzzles")
        return None

    def view(self) -> StudyView:
        title = say("Puzzle of the day") if self._is_todays else say("Puzzle")
        ways_out = [self.show_me(), Button(say("Skip"), self._go_on)] * self.has_erred
        view = self.exercise_view(title, [Button(say("Next puzzle"), self._go_on, True)], ways_out)
        return view.but(note=grade_label(self._puzzle.grade))

    def counts_chains(self) -> bool:
        return self._puzzle.theme not in FIRST_IDEAS

    def note_a_miss(self) -> None:
        self._note_the_try(False)

    def note_a_showing(self) -> None:
        self.earn(Progress(shown=[(today(), self._puzzle.name)]))

    def note_a_success(self) -> None:
        self._note_the_try(not self.was_shown)
        if not self.was_shown:
            self.earn(Progress(puzzles=[self._puzzle.name]))

    def _note_the_try(self, is_right: bool) -> None:
        if not self._is_tried:
            self._is_tried, tries = True, self.progress.tries
            self.navigation.remember({"tried": self._puzzle.name})
            # Their order counts, even if the clock has been put back.
            second = max(now(), tries[-1][0] + 1 if tries else 0)
            self.earn(Progress(tries=[(second, self._puzzle.name, is_right)]))

    def _go_on(self) -> None:
        """A link to a theme that the player has yet to meet is followed all the same."""
        self._is_todays, everything = False, shipped("puzzles")
        ready, linked = (
            [one for one in some if self._theme in ("", one.theme)]
            for some in (offered(everything, self.progress), everything)
        )
        self._set(next_puzzle(ready or linked, self.progress))

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle, self._is_tried = puzzle, self.navigation.memo == {"tried": puzzle.name}
        if not self._is_todays:
            self.navigation.rename(Route("puzzle", puzzle.name, theme=self._theme or None))
        self.begin(Task(puzzle.start()))
        self.was_shown = self.progress.was_shown(puzzle.name, today())


class SolveScreen(ExerciseScreen):
    def read(self, route: Route) -> None:
        game = self._start = game_in(route.value or "")
        if not (game.turn and game.is_for_two):
            raise DamagedError("the link is not of a puzzle")
        self.players = Players(you=game.turn)
        self.begin(Task(game))

    def view(self) -> StudyView:
        analyse = self.link(say("Analyse"), Route("analysis", token_for(as_set_up(self._start))))
        more = self.link(say("More puzzles"), Route("puzzles"), is_primary=True)
        return self.exercise_view(say("Puzzle"), [analyse, more], [self.show_me()] * self.has_erred)


class DrillScreen(SceneScreen):
    def read(self, route: Route) -> Route | None:
        if not (drill := drill_named(route.value)):
            self.services.notices.show(say("There is no such puzzle."))
            return Route("puzzles")
        self._drill, self._dice, self._rounds = drill, Dice(new_seed()), 0
        self._deal()
        return None

    def view(self) -> StudyView:
        return self.drill_view(
            self._drill.title, self._round, Button(say("Next"), self._deal, True)
        )

    def _deal(self) -> None:
        self._round = DrillRound(self._drill, self._dice, self._rounds)
        self._rounds += 1
        self.tell([self._round.scene()])


def _todays(progress: Progress) -> Puzzle:
    return puzzle_of_the_day(shipped("puzzles"), today(), progress)
