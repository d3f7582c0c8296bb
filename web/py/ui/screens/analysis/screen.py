"""`#review=TOKEN` is a game with the coach's verdicts, and `#analysis` the same board with no game.

Either can be drawn on. The address holds all the work: variations and comments (`tree`), the place
(`at` lines along branch `on`), the player's pen (`you`), the bot's `level`, and `values`.
"""

from base.ports import Action
from base.timers import Timers
from base.words import say
from bots.levels import LEVEL_NAMES
from coach.marks import suggestion, value_marks
from coach.sentences import joined
from formats.game_tokens import analysis_route, game_and_tree_in
from formats.routes import Route
from formats.settings import Settings
from play.analysis import Analysis
from play.analyst import Analyst
from play.estimates import EstimatedLine
from play.players import Players
from rules.game import Game
from rules.terms import SizeError
from rules.tree import Tree
from saves.slot import Stored
from ui.browser.dom import after_next_frame, by_id, clock, document, on_press, set_pressed, set_text
from ui.layouts.study.page import StudyPage
from ui.layouts.study.screen import StudyScreen
from ui.layouts.study.view import StudyView
from ui.navigation import Navigation
from ui.screens.analysis.actions import Actions
from ui.screens.analysis.candidate_list import CandidateList
from ui.screens.analysis.chart import Chart
from ui.screens.analysis.comment_dialog import CommentDialog
from ui.screens.analysis.estimates import estimate_marks, estimate_notes
from ui.screens.analysis.share_dialog import ShareDialog
from ui.screens.analysis.tree_view import TreeView
from ui.screens.analysis.words import (
    comment_for,
    estimate_for,
    heading_for,
    key_for,
    suggestion_for,
    value_notes,
)
from ui.services.analyses import AnalysesService
from ui.services.notices import Notices
from ui.services.search import SearchService
from ui.widgets.buttons import ButtonRow

# Reports can come faster than a slow phone can draw them.
REDRAW_MS = 120
# Safari allows only a few changes of address a second.
RENAME_MS = 400
_PARTS = (
    ("bar", "values"),
    ("bar", "share"),
    ("middle", "map"),
    ("top", "status"),
    ("top", "candidates"),
    ("below", "comment"),
)


class AnalysisScreen(StudyScreen):
    covers_the_last = True
    _analysis: Analysis
    # The entry in the list of analyses that the next change replaces.
    _entry: Route | None

    def __init__(
        self,
        navigation: Navigation,
        page: StudyPage,
        *,
        search: SearchService,
        notices: Notices,
        settings: Stored[Settings],
        analyses: AnalysesService,
        qr_library: str,
    ) -> None:
        super().__init__(navigation, page)
        self._search = search
        self._notices = notices
        self._settings = settings
        self._store = analyses
        self._timers = Timers(clock)
        self._revision = 0
        self._share = ShareDialog(navigation, qr_library)
        self._comment = CommentDialog(navigation, self._write)
        self._chart = Chart(lambda count: self._step(count - len(self._analysis.path)))
        self._tree = TreeView(lambda path: self._act(lambda: self._analysis.go_to(path)))
        self._candidates = CandidateList(self._try_out)
        self._search_button = ButtonRow(by_id("analysis-search"), "button small quiet")
        self._parts = [(slot, by_id(f"analysis-{name}")) for slot, name in _PARTS]
        on_press("analysis-values", self._switch_values)
        on_press("analysis-share", self._open_share)
        search.coach.changed.connect(self.redraw)
        search.coach.strengthened.connect(self._try_again)

    def read(self, route: Route) -> None:
        game = Game(self._settings.value.board)
        is_blank = route.name == "analysis" and route.value is None
        game, tree = (game, Tree(game)) if is_blank else game_and_tree_in(route)
        played = tuple(game.moves) if route.name == "review" else ()
        analysis = Analysis(tree, played, Analyst(self._search.coach, self._redraw_soon))
        self._analysis, self._entry, self._is_live = analysis, route, bool(route.text("live"))
        self._pen, self._level = route.choice("you", game.pens), route.choice("level", LEVEL_NAMES)
        self._players = Players.recall(
            self.navigation.memo, Players.against(self._pen, self._level)
        )
        branch = tree.branches[route.number("on", len(tree.branches)) or 0]
        if (at := route.number("at", len(branch) + 1)) is not None:
            analysis.go_to(branch[:at], branch)
        may_value = game.is_for_two and not self._is_live
        by_id("analysis-values").hidden = not may_value
        analysis.analyst.show_values(bool(route.text("values")) and may_value)
        self.shows_chains = bool(route.text("chains"))

    def resume(self) -> None:
        self._analysis.analyst.wake()
        super().resume()

    def leave(self) -> None:
        if self.is_showing:
            self._analysis.analyst.rest()
        self._timers.cancel_all()
        super().leave()

    def _try_again(self) -> None:
        if self.is_showing:
            self._analysis.analyst.try_again()

    def redraw(self) -> None:
        super().redraw()
        self._render_parts()

    def view(self) -> StudyView:
        analysis, players, analyst = self._analysis, self._players, self._analysis.analyst
        at, length = len(analysis.path), analysis.review.length
        verdict, latest = analysis.review.verdict(at), self._store.saved.value.entries[:1]
        actions, candidates = self._actions(), analyst.candidates
        notes = value_notes(analyst.values)
        notes.update(estimate_notes(candidates))
        best = None if analyst.shows_values else suggestion_for(analysis)
        return StudyView(
            "analysis",
            say("Review") if analysis.played else say("Analysis"),
            analysis.game,
            players=players,
            note=say("Line {number} of {lines}", number=at, lines=length) if length else "",
            marks=suggestion(best) + value_marks(analyst.values) + estimate_marks(candidates),
            gap_notes=notes,
            heading=heading_for(analysis, players),
            text=comment_for(analysis, players, self._search.coach.state == "failed"),
            tone="bad" if verdict and verdict.changed_result else None,
            links=actions.links(latest[0].route if latest else None, self._open_comment),
            buttons=actions.buttons(),
            search=self._search.status_of_coach() if analyst.is_searching else None,
            parts=self._parts,
            revision=self._revision,
            on_line=self._draw if analysis.game.turn and not self._is_live else None,
            on_step=self._step,
            on_branch=lambda by: self._act(lambda: analysis.shift(by)),
        )

    def _actions(self) -> Actions:
        options = Route("review", you=self._pen, level=self._level, live=self._is_live)
        return Actions(self, self._analysis, options, self._players, self._act)

    def _render_parts(self) -> None:
        if not self.is_showing:
            return
        analysis, players = self._analysis, self._players
        has_failed = self._search.coach.state == "failed"
        had_focus = document.querySelector("#study-top :focus-visible")
        set_pressed(by_id("analysis-values"), analysis.analyst.shows_values)
        set_text(by_id("analysis-key"), "" if has_failed else key_for(analysis, players))
        self._search_button.render([None if has_failed else self._actions().search_button()])
        self._candidates.show(analysis.game.board, analysis.analyst.candidates)
        by_id("analysis-comment").hidden = not analysis.comment
        set_text(by_id("analysis-comment").lastElementChild, analysis.comment)
        told = joined(heading_for(analysis, players), estimate_for(analysis, players))
        self._chart.draw(analysis, told)
        self._tree.show(analysis)
        if had_focus and not had_focus.offsetParent:
            by_id("study-on").focus()

    def _draw(self, line: int, revision: int) -> None:
        if revision == self._revision:
            self._act(lambda: self._analysis.draw(line))

    def _try_out(self, candidate: EstimatedLine) -> None:
        """The list is drawn a frame after the board, and may still be of the last position."""
        if candidate.path == self._analysis.path:
            self._act(lambda: self._analysis.try_out(candidate.play))

    def _step(self, lines: int) -> None:
        self._act(lambda: self._analysis.step(lines))

    def switch_chains(self) -> None:
        self._act(super().switch_chains)

    def _switch_values(self) -> None:
        analyst = self._analysis.analyst
        self._act(lambda: analyst.show_values(not analyst.shows_values))

    def _open_comment(self) -> None:
        self._rename()
        self._comment.open(self._analysis)

    def _write(self, comment: str) -> None:
        self._act(lambda: self._analysis.write(comment))

    def _open_share(self) -> None:
        self._rename()
        self._share.open(
            self._analysis, self._players, self._route().but(you=None, level=None, live=None)
        )

    def _act(self, action: Action) -> None:
        """Everything that the player does to the analysis passes through here."""
        analysis, before = self._analysis, self._analysis.tree
        try:
            action()
        except SizeError as error:
            self._notices.show(str(error))
        self._revision += 1
        if (analysis.tree.branches, analysis.tree.comments) == (before.branches, before.comments):
            self.redraw()
            self._timers.set("rename", RENAME_MS, self._rename)
            return
        # The line under the finger has this frame to itself.
        super().redraw()
        after_next_frame(self._render_parts)
        route = self._route()
        self.navigation.rename(route)
        kept = route.but(you=self._players.you, live=None, values=None, chains=None)
        self._entry = self._store.keep(self._entry, kept if analysis.is_worth_keeping else None)

    def _route(self) -> Route:
        analysis = self._analysis
        return analysis_route(analysis.tree, analysis.played).but(
            you=self._pen,
            chains=self.shows_chains,
            level=self._level,
            live=self._is_live,
            values=analysis.analyst.shows_values,
            on=analysis.branch or None,
            at=len(analysis.path),
        )

    def _rename(self) -> None:
        self.navigation.rename(self._route())

    def _redraw_soon(self) -> None:
        if self.is_showing and not self._timers.is_set("redraw"):
            self._timers.set("redraw", REDRAW_MS, self.redraw)
