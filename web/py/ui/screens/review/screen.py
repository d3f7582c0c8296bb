"""`#review=TOKEN` is a game with the coach's verdicts, and `#analysis` the same board with no game.

Either can be drawn on. The address holds all the work: the variations (`tree`), the place (`at`
lines along branch `on`), the player's pen (`you`), the bot's `level`, and the `values` switch.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from base.words import say
from bots.levels import LEVEL_NAMES
from coach.kinds import kind_of
from formats.game_tokens import analysis_route, game_and_tree_in, token_for
from formats.routes import Route
from play.analysis import Analysis
from play.analyst import Analyst
from play.cast import Cast
from rules.game import Game
from rules.terms import SizeError
from rules.tree import Tree
from saves.progress import FIRST_WAIT, Mistake, Progress
from ui.browser.dates import today
from ui.browser.dom import after_next_frame, by_id, on_press, set_pressed, set_text
from ui.frames.study import StudyScreen
from ui.screens.review.chart import Chart
from ui.screens.review.tree_view import TreeView
from ui.screens.review.values import value_notes, values_markup, values_words
from ui.screens.review.ways_on import WaysOn
from ui.screens.review.words import comment_for, heading_for, suggestion_for

if TYPE_CHECKING:
    from collections.abc import Callable

    from base.ports import Action, Clock
    from play.search_link import SearchLink
    from rules.board import Board
    from rules.game import Pen
    from saves.saves import Kept
    from ui.frames.notebook import Notebook
    from ui.ports import Navigation
    from ui.screens.review.share_dialog import ShareDialog
    from ui.widgets.notices import Notices
    from ui.widgets.study import Study

# Reports can come faster than a slow phone can draw them.
REDRAW_MS = 120
# Safari allows only a few changes of address a second.
RENAME_MS = 400


class ReviewScreen(StudyScreen):
    is_overlay = True
    _analysis: Analysis
    _entry: Route | None

    def __init__(
        self,
        navigation: Navigation,
        study: Study,
        clock: Clock,
        search: SearchLink,
        notices: Notices,
        progress: Kept[Progress],
        notebook: Notebook,
        share: ShareDialog,
        chosen_board: Callable[[], Board],
    ) -> None:
        super().__init__(navigation, study)
        self._search = search
        self._notices = notices
        self._progress = progress
        self._notebook = notebook
        self._chosen_board = chosen_board
        self._share = share
        self._timers = Timers(clock)
        self._cast = Cast()
        # The pen whose play is looked at. It is "You" only in a game of the player's own.
        self._pen: Pen | None = None
        self._level: str | None = None
        self._is_showing = False
        # Between the games of an online match there is a review, but no analysis.
        self._is_live = False
        self._revision = 0
        self._chart = Chart(lambda count: self._step(count - len(self._analysis.path)))
        self._tree = TreeView(lambda path: self._act(lambda: self._analysis.go_to(path)))
        for place, name in (("bar", "values"), ("bar", "share"), ("middle", "map"), ("top", "key")):
            study.add(place, by_id(f"review-{name}"))
        on_press("review-values", self._switch_values)
        on_press("review-share", self._open_share)
        search.watchers.append(self._redraw)

    def open(self, game: Game, cast: Cast, level: str | None, is_live: bool) -> None:
        token = token_for(game)
        tree = self._notebook.saved.value.variations_of(token)
        route = Route("review", token, tree=tree, you=cast.you, level=level, live=is_live)
        self.navigation.go(route, cast.memo)

    def enter(self, route: Route) -> None:
        is_blank = route.name == "analysis" and route.value is None
        try:
            game = Game(self._chosen_board())
            game, tree = (game, Tree(game)) if is_blank else game_and_tree_in(route)
        except ValueError as error:
            self.refuse_link(error)
            return
        record = tuple(game.moves) if route.name == "review" else ()
        analyst = Analyst(self._search, self._redraw_soon)
        analysis = self._analysis = Analysis(tree, record, analyst)
        self._entry = route
        self._level = route.choice("level", LEVEL_NAMES)
        self._is_live = bool(route.text("live"))
        pen = self._pen = route.choice("you", game.pens)
        self._cast = Cast.recall(self.navigation.memo, Cast.against(pen, self._level))
        branch = tree.branches[route.number("on", len(tree.branches)) or 0]
        if (at := route.number("at", len(branch) + 1)) is not None:
            analysis.go_to(branch[:at], branch)
        analyst.show_values(bool(route.text("values")) and self._may_value)
        self.take_up()
        self.study.show_chains(bool(route.text("chains")))

    def take_up(self) -> None:
        analysis, self._is_showing = self._analysis, True
        title = say("Review") if analysis.record else say("Analysis")
        self.study.open(
            "review",
            title,
            self._draw,
            self._step,
            lambda by: self._act(lambda: analysis.shift(by)),
        )
        by_id("review-values").hidden = not self._may_value
        analysis.analyst.wake()
        self._redraw()

    def leave(self) -> None:
        super().leave()
        if self._is_showing:
            self._analysis.analyst.rest()
        self._is_showing = False
        self._timers.cancel_all()

    @property
    def _may_value(self) -> bool:
        return self._analysis.game.is_for_two and not self._is_live

    def _draw(self, line: int, revision: int) -> None:
        if revision == self._revision:
            self._act(lambda: self._analysis.draw(line))

    def _step(self, lines: int) -> None:
        self._act(lambda: self._analysis.step(lines))

    def _switch_values(self) -> None:
        analyst = self._analysis.analyst
        self._act(lambda: analyst.show_values(not analyst.shows_values))

    def _open_share(self) -> None:
        self._rename()
        self._share.open(
            self._analysis, self._cast, self._route().but(you=None, level=None, live=None)
        )

    def _act(self, action: Action) -> None:
        """Everything that the player does to the analysis passes through here."""
        analysis = self._analysis
        tree = analysis.tree
        try:
            action()
        except SizeError as error:
            self._notices.show(str(error))
        self._revision += 1
        self._show_board()
        if analysis.tree.branches == tree.branches:
            self._show_panel()
            self._timers.set("rename", RENAME_MS, self._rename)
        else:
            route = self._route()
            self.navigation.rename(route)
            kept = route.but(you=self._cast.you, live=None, values=None, chains=None)
            is_empty = not (analysis.lines_added or tree.start.setup.lines)
            self._entry = self._notebook.keep(self._entry, None if is_empty else kept)
            # The line under the finger has this frame to itself.
            after_next_frame(self._show_panel)
        self._redraw_soon()

    def _route(self) -> Route:
        analysis = self._analysis
        return analysis_route(analysis.tree, analysis.record).but(
            you=self._pen,
            chains=self.study.shows_chains,
            level=self._level,
            live=self._is_live,
            values=analysis.analyst.shows_values,
            on=analysis.branch or None,
            at=len(analysis.path),
        )

    def _rename(self) -> None:
        self.navigation.rename(self._route())

    def _redraw_soon(self) -> None:
        if self._is_showing and not self._timers.is_set("redraw"):
            self._timers.set("redraw", REDRAW_MS, self._redraw)

    def _redraw(self) -> None:
        if self._is_showing:
            self.study.search.wait_for_coach(self._analysis.analyst.is_searching)
            self._keep_the_mistake()
            self._chart.draw(self._analysis)
            self._show_board()
            self._show_panel()

    def _show_board(self) -> None:
        analysis, game = self._analysis, self._analysis.game
        revision = self._revision if game.turn and not self._is_live else None
        suggested = None if analysis.analyst.shows_values else suggestion_for(analysis)
        marks = values_markup(game.board, analysis.analyst.values)
        self.study.show(game, revision, suggested, self._cast, marks)

    def _show_panel(self) -> None:
        if not self._is_showing:
            return
        analysis, study, cast = self._analysis, self.study, self._cast
        at, length = len(analysis.path), analysis.review.length
        has_failed = self._search.state == "failed"
        heading, verdict = heading_for(analysis, cast), analysis.review.verdict(at)
        tone = "bad" if verdict and verdict.changed_result else None
        study.tell(heading, comment_for(analysis, cast, has_failed), tone)
        study.note(say("Line {number} of {lines}", number=at, lines=length) if length else "")
        study.describe_gaps(value_notes(analysis.analyst.values))
        set_pressed(by_id("review-values"), analysis.analyst.shows_values)
        set_text(by_id("review-key"), "" if has_failed else values_words(analysis, cast))
        self._chart.point_at(analysis, heading)
        self._tree.show(analysis)
        ways = WaysOn(analysis, self.navigation, self._act, self._pen, self._level, cast.memo)
        latest = self._notebook.saved.value.entries[:1]
        ways.offer(study, self._is_live, latest[0].route if latest else None)

    def _keep_the_mistake(self) -> None:
        """The last of the player's own that changed the result comes back as a puzzle."""
        review, you = self._analysis.review, self._cast.you
        if not (you and self._analysis.reviews_the_record):
            return
        played = len(self._analysis.record)
        own = [count for count in review.turning_points(you) if count <= played]
        if own and (fault := review.fault(own[-1])):
            token, progress = token_for(review.games[own[-1]]), self._progress.value
            if not (progress.mistake(token) or review.game.setup.lines):
                mistake = Mistake(token, kind_of(fault).name, today() + FIRST_WAIT)
                self._progress.save(progress.merged(Progress(mistakes=[mistake])))
