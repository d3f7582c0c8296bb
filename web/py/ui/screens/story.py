"""`#story=TOKEN`: a finished game in at most three moments, or with `puzzle` the way to that."""

from typing import Any

from base.words import say
from bots.levels import LEVEL_NAMES
from coach.review import Review
from coach.scenes import still
from coach.story import NODES, Story
from coach.why import why_not
from formats.game_tokens import game_in, token_for
from formats.routes import Route
from play import messages
from play.players import Players
from rules.game import PENS, RED, Game
from saves.progress import FIRST_WAIT, OwnPuzzle, Progress
from ui.browser.dates import today
from ui.browser.dom import by_id, on_press
from ui.layouts.study.scene_screen import CoachServices, SceneScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.services.analyses import AnalysesService
from ui.widgets.buttons import Button
from ui.widgets.search_panel import UNMEASURED, SearchStatus


class StoryScreen(SceneScreen):
    covers_the_last = True
    _story: Story | None = None

    def __init__(
        self, navigation: Navigation, services: CoachServices, analyses: AnalysesService
    ) -> None:
        super().__init__(navigation, services)
        self._analyses = analyses
        self._parts = [("bar", by_id("story-chart"))]
        on_press("story-chart", lambda: navigation.go(self._chart_route(), self.players.memo))

    def read(self, route: Route) -> Route | None:
        game, self._route = game_in(route.value or ""), route
        if game.turn or game.setup.lines or not game.is_for_two:
            return self._chart_route()
        pen, level = route.choice("you", PENS), route.choice("level", LEVEL_NAMES)
        self._kept = self.progress.own_puzzle(token_for(game))
        usual = Players.against(pen, level, is_own=self._kept is not None)
        self.players = Players.recall(self.navigation.memo, usual)
        self._review, self._story, self._has_tried = Review(game), None, False
        self.tell([still(say("Let me look at this game…"), game)])
        return None

    def resume(self) -> None:
        if not self._story:
            review = self._review = Review(self._review.game)
            question = messages.review(review.game, review.unexamined, NODES)
            self.services.search.coach.ask(self, question, self._hear)
        super().resume()

    def leave(self) -> None:
        self.services.search.coach.cancel(self)
        super().leave()

    def view(self) -> StudyView:
        if not self._story:
            search = self.services.search.status_of_coach() or SearchStatus("", UNMEASURED, [])
            return self.scene_view(say("Review"), []).but(search=search, parts=self._parts)
        moments = self._story.moments
        note = say("{number} of {count}", number=self._moment + 1, count=len(moments))
        view = self.scene_view(moments[self._moment].title, self._buttons(self._story))
        players = Players(you=RED) if moments[self._moment].lesson else self.players
        return view.but(note=note, parts=self._parts, players=players)

    def _buttons(self, story: Story) -> list[Button]:
        moment, is_last = story.moments[self._moment], self._moment + 1 == len(story.moments)
        fork = moment.fork
        if moment.lesson:
            lesson = self.link(moment.lesson.title, Route("lesson", moment.lesson.name), True)
            return [Button(say("Done"), self.navigation.back), lesson]
        is_own = fork is not None and fork.played.pen == story.pen
        onwards = Button(
            say("Done") if is_last else say("Next"),
            self.navigation.back if is_last else lambda: self._show(self._moment + 1),
            self._has_tried or not is_own,
        )
        if not fork:
            return [onwards]
        again = Button(
            say("Try again"), lambda: self._try_again(fork.played.games[1]), not self._has_tried
        )
        ways = [again, onwards] if self._has_tried else [onwards, again] if is_own else [onwards]
        # Details lead on to the analysis board, which waits until an online match is over.
        return [self.details(fork.played, fork.best)] * (not self._route.text("live")) + ways

    def _try_again(self, game: Game) -> None:
        self._has_tried = True
        self.navigation.go(Route("better", token_for(game)), self.players.memo)

    def _hear(self, report: Any) -> None:
        if report is not None:
            self._review.hear(report)
            # What follows the last verdict is of mistakes too early to be told of.
            if self._review.first_solved:
                return
            self.services.search.coach.cancel(self)
        story = Story(self._review, self.players, self.progress.lessons)
        puzzle = self._keep_the_puzzle(story)
        if self._route.text("puzzle") and not puzzle:
            self.services.notices.show(say("This game has no choice to make a puzzle of."))
        if puzzle and self._route.text("puzzle"):
            self.navigation.replace(puzzle.route)
        elif story.moments:
            self._story = story
            self._show(self._route.number("moment", len(story.moments)) or 0)
        else:
            self.navigation.replace(self._chart_route())

    def _show(self, index: int) -> None:
        assert self._story is not None
        moment, self._moment = self._story.moments[index], index
        self.navigation.rename(self._route.but(moment=index or None))
        self.tell(moment.scenes, why_not(moment.fork, self.players) if moment.fork else "")

    def _keep_the_puzzle(self, story: Story) -> OwnPuzzle | None:
        """It takes the place of the whole game, if that was kept to have one chosen."""
        found, kept = story.puzzle() if self.players.you else None, self._kept
        token = token_for(found[0]) if found else ""
        puzzle = self.progress.own_puzzle(token)
        if kept and kept.is_solved:
            return puzzle
        if found and not puzzle:
            due = kept.due if kept else today() + FIRST_WAIT
            puzzle = OwnPuzzle(
                token, found[1], due, level=self._route.choice("level", LEVEL_NAMES) or ""
            )
        chosen = [puzzle] if puzzle else []
        self.earn(Progress(own_puzzles=chosen + ([kept.but(kept.due, True)] if kept else [])))
        return puzzle

    def _chart_route(self) -> Route:
        options = {name: self._route.text(name) or None for name in ("you", "level", "live")}
        tree = self._analyses.saved.value.variations_of(self._route.value or "")
        return Route("review", self._route.value, tree=tree, **options)
