"""One puzzle, or a drill.

`#puzzle=` takes a puzzle's name, a theme or `today`, `#solve=` a position that someone has shared,
and `#drill=` a drill's name.
"""

from base.checks import DamagedError
from base.words import say
from bots.dice import Dice
from coach.drills import DrillRound, drill_named
from coach.puzzles import (
    FIRST_IDEAS,
    THEMES,
    Puzzle,
    grade_label,
    next_puzzle,
    offered,
    puzzle_of_the_day,
    shipped,
)
from formats.game_tokens import game_in, token_for
from formats.routes import Route
from play.exercise import Task
from play.players import Players
from rules.setups import as_set_up
from saves.progress import MOST_TRIES, Progress
from ui.browser.dates import day_text, now, today
from ui.browser.dom import new_seed
from ui.layouts.study.exercise_screen import ExerciseScreen
from ui.layouts.study.scene_screen import SceneScreen
from ui.layouts.study.view import StudyView
from ui.widgets.buttons import Button

DAY_SECONDS = 86_400


class PuzzleScreen(ExerciseScreen):
    _puzzle: Puzzle
    _theme = ""
    _is_tried = False
    # For a day's puzzle: that day, which a reload after midnight keeps, and the misses so far.
    _day: int | None = None
    _misses = 0

    def read(self, route: Route) -> Route | None:
        name = route.value or ""
        memo, everything = self.navigation.memo, shipped("puzzles")
        kept = memo if isinstance(memo, dict) and memo.get("day") else {"day": today(), "misses": 0}
        daily = puzzle_of_the_day(everything, kept["day"], self.progress)
        is_daily = name in ("today", daily.name) and not route.text("theme")
        # Leaving it and coming back does not make a second try a first.
        tries = [one[1:] for one in self.progress.tries if one[0] > now() - DAY_SECONDS]
        self._day = kept["day"] if is_daily else None
        self._misses = max(kept["misses"], tries.count((daily.name, False)))
        self._theme = name if name in THEMES else route.choice("theme", THEMES) or ""
        if name == self._theme:
            self._go_on()
        elif self._day:
            self._set(daily)
        elif puzzle := next((one for one in everything if one.name == name), None):
            self._set(puzzle)
        else:
            self.services.notices.show(say("There is no such puzzle."))
            return Route("puzzles")
        return None

    def view(self) -> StudyView:
        if self._day:
            done = Button(say("Done"), lambda: self.navigation.replace(Route("puzzles")), True)
            view = self.exercise_view(
                say("Today’s puzzle"), [done], [self.show_me()] * self.has_erred
            )
            return view.but(note=day_text(self._day))
        ways_out = [self.show_me(), Button(say("Skip"), self._go_on)] * self.has_erred
        view = self.exercise_view(
            say("Puzzle"), [Button(say("Next puzzle"), self._go_on, True)], ways_out
        )
        return view.but(note=grade_label(self._puzzle.grade))

    def counts_chains(self) -> bool:
        return self._puzzle.theme not in FIRST_IDEAS

    def note_a_miss(self) -> None:
        self._misses += 1
        self._note_the_try(False)

    def note_a_showing(self) -> None:
        self.earn(Progress(shown=[(today(), self._puzzle.name)]))

    def note_a_success(self) -> None:
        self._note_the_try(not self.was_shown)
        if not self.was_shown:
            self.earn(Progress(puzzles=[self._puzzle.name]))
        if self._day and self._day not in self.progress.days:
            self.earn(
                Progress(
                    days=[(self._day, 0 if self.was_shown else min(self._misses + 1, MOST_TRIES))]
                )
            )

    def _note_the_try(self, is_right: bool) -> None:
        if not self._is_tried:
            self._is_tried, tries = True, self.progress.tries
            # Their order counts, even if the clock has been put back.
            second = max(now(), tries[-1][0] + 1 if tries else 0)
            self.earn(Progress(tries=[(second, self._puzzle.name, is_right)]))
        self._remember()

    def _remember(self) -> None:
        tried = self._puzzle.name if self._is_tried else ""
        self.navigation.remember({"tried": tried, "day": self._day, "misses": self._misses})

    def _go_on(self) -> None:
        """A link to a theme that the player has yet to meet is followed all the same."""
        self._day, everything = None, shipped("puzzles")
        ready, linked = (
            [one for one in some if self._theme in ("", one.theme)]
            for some in (offered(everything, self.progress), everything)
        )
        self._set(next_puzzle(ready or linked, self.progress))

    def _set(self, puzzle: Puzzle) -> None:
        memo, self._puzzle = self.navigation.memo, puzzle
        self._is_tried = isinstance(memo, dict) and memo.get("tried") == puzzle.name
        self._remember()
        if not self._day:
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
