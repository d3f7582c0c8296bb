"""`#review=TOKEN`: a game to step through, with the coach's verdicts as they are proved.

The route may add the player's pen (`you`), the bot's `level`, and the line on show (`at`).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from base.timers import Timers
from base.words import say
from bots.levels import LEVEL_NAMES
from coach.commentary import comment_on, for_two_only, label_of, summary_of
from coach.kinds import kind_of
from coach.review import FURTHER, NODES, Review
from coach.sentences import joined, why_best
from formats.game_tokens import game_in, token_for
from formats.notation import line_name
from play import messages
from play.cast import Cast
from rules.terms import Terms, facing
from saves.progress import FIRST_WAIT, Mistake, Progress
from ui.browser.dates import today
from ui.browser.dom import by_id, on, on_press
from ui.frames.screen import option_in, with_options
from ui.frames.study import StudyScreen
from ui.frames.why_route import why_route
from ui.screens.review.chart import chart_markup, unsolved_share
from ui.screens.review.share_dialog import ShareDialog

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from base.ports import Clock, Store
    from play.search_link import SearchLink
    from rules.game import Game
    from saves.saves import Kept
    from ui.ports import Navigation
    from ui.widgets.study import Button, Study

# Reports can come faster than a slow phone can draw them.
REDRAW_MS = 120
# Safari allows only a few changes of address a second.
RENAME_MS = 400


class ReviewScreen(StudyScreen):
    is_overlay = True

    def __init__(
        self,
        navigation: Navigation,
        study: Study,
        clock: Clock,
        search: SearchLink,
        session: Store,
        progress: Kept[Progress],
    ) -> None:
        super().__init__(navigation, study)
        self._coach = search
        self._session = session
        self._progress = progress
        self._review: Review | None = None
        self._route = ""
        self._cast = Cast()
        self._level: str | None = None
        self._at = 0
        self._nodes = NODES
        self._is_searching = self._is_showing = False
        self._timers = Timers(clock)
        self._share = ShareDialog(navigation)
        study.add("bar", by_id("review-share"))
        study.add("middle", by_id("chart"))
        scrubber = by_id("scrubber")
        on(scrubber, "input", lambda _: self._go_to(int(scrubber.value)))
        on_press("review-share", self._open_share)
        search.watchers.append(self._redraw)

    def open(self, game: Game, cast: Cast, level: str | None) -> None:
        token = token_for(game)
        cast.remember(self._session, token)
        self.navigation.go(with_options(f"review={token}", you=cast.you, level=level))

    def enter(self, route: str) -> None:
        try:
            game = game_in(route[len("review=") :])
        except ValueError as error:
            self.refuse_link(error)
            return
        review = self._review = Review(game)
        self._route, self._level = route, option_in(route, "level", LEVEL_NAMES)
        you = option_in(route, "you", game.pens)
        usual = Cast(you=you)
        if you and self._level and game.is_for_two:
            usual = Cast.of(Terms(game.board, facing(you, self._level)), {})
        self._cast = Cast.recall(self._session, token_for(game), usual)
        counts = tuple(str(count) for count in range(review.length))
        self._at = int(option_in(route, "at", counts) or review.length)
        self._nodes, self._is_searching = NODES, game.is_for_two
        self.take_up()

    def take_up(self) -> None:
        assert self._review is not None
        self._is_showing = True
        self.study.open("review", say("Review"), step=lambda by: self._go_to(self._at + by))
        by_id("scrubber").max = self._review.length
        if self._is_searching:
            self._search(self._review)
        self._redraw()

    def leave(self) -> None:
        super().leave()
        self._is_showing = False
        self._timers.cancel_all()
        self._coach.cancel(self)

    def _search(self, review: Review) -> None:
        def hear(report: Sequence[Any] | float | None) -> None:
            if report is None:
                self._is_searching = False
            else:
                review.hear(report)
            if not self._timers.is_set("redraw"):
                self._timers.set("redraw", REDRAW_MS, self._redraw)

        review.effort = 0
        question = messages.review(review.game, max(0, review.first_solved - 1), self._nodes)
        self._coach.ask(self, question, hear)

    def _look_further(self) -> None:
        if self._review and not self._is_searching:
            self._nodes, self._is_searching = self._nodes * FURTHER, True
            self._search(self._review)
            self._redraw()
            by_id("scrubber").focus()

    def _go_to(self, count: int) -> None:
        if self._review and (count := max(0, min(count, self._review.length))) != self._at:
            self._at = count
            self._show_position(self._review)
            route = with_options(self._route, you=self._cast.you, level=self._level, at=count)
            self._timers.set("rename", RENAME_MS, lambda: self.navigation.rename(route))

    def _redraw(self) -> None:
        review = self._review
        if not (review and self._is_showing):
            return
        self.study.search.wait_for_coach(self._is_searching)
        unsolved, chart = unsolved_share(review), by_id("chart")
        by_id("chart-bars").innerHTML = chart_markup(review)
        chart.style.setProperty("--unsolved", str(unsolved))
        chart.style.setProperty("--steps", str(review.length + 1))
        by_id("chart-unsolved").hidden = (
            self._is_searching or unsolved < 0.3 or not review.game.is_for_two
        )
        progress = by_id("review-progress")
        progress.hidden = not self._is_searching
        progress.value = max(review.effort, (1 - unsolved) / 2)
        self._keep_the_mistake(review)
        self._show_position(review)

    def _show_position(self, review: Review) -> None:
        at, game, verdict = self._at, review.games[self._at], review.verdict(self._at)
        text, suggested = self._comment(review)
        heading = _heading(review, at, self._cast)
        self.study.show(game, suggested=suggested, cast=self._cast)
        self.study.tell(heading, text, "bad" if verdict and verdict.changed_result else None)
        has_room = review.first_solved > 0 and (at < review.first_solved or game.turn is None)
        may_look = has_room and game.is_for_two and not self._is_searching
        further = (say("Look further back"), self._look_further) if may_look else None
        self.study.point_to(further, *self._ways_to_learn(review))
        by_id("scrubber").value = at
        by_id("scrubber").setAttribute("aria-valuetext", heading)
        self.study.note(say("Line {number} of {lines}", number=at, lines=review.length))
        self._offer_buttons(review)

    def _comment(self, review: Review) -> tuple[str, int | None]:
        """The words on the position, and the line that they recommend."""
        at, game, verdict = self._at, review.games[self._at], review.verdict(self._at)
        if not game.is_for_two:
            return for_two_only(), None
        if self._is_searching and game.turn is None and review.turning_points():
            return joined(summary_of(review, self._cast), say("The coach is still looking…")), None
        if self._is_searching and (at < review.first_solved or game.turn is None):
            has_failed = self._coach.state == "failed"
            return "" if has_failed else say("Working back from the end…"), None
        if game.turn is None:
            return summary_of(review, self._cast), None
        text, finding = comment_on(review, at, self._cast), review.finding(at, game.turn)
        if verdict and verdict.is_mistake:
            return text, verdict.before.best
        if at == review.length and finding and finding.is_exact and finding.best is not None:
            return joined(text, why_best(game, finding.best, self._cast)), finding.best
        return text, None

    def _keep_the_mistake(self, review: Review) -> None:
        """The last of the player's own that changed the result comes back as a puzzle."""
        own = review.turning_points(self._cast.you) if self._cast.you else []
        if own and (fault := review.fault(own[-1])):
            token, progress = token_for(review.games[own[-1]]), self._progress.value
            if not progress.mistake(token):
                mistake = Mistake(token, kind_of(fault).name, today() + FIRST_WAIT)
                self._progress.save(progress.merged(Progress(mistakes=[mistake])))

    def _button(self, label: str, route: str) -> Button:
        return label, lambda: self.navigation.go(route)

    def _ways_to_learn(self, review: Review) -> list[Button]:
        fault = review.fault(self._at)
        if fault is None:
            return []
        kind = kind_of(fault)
        return [
            self._button(say("Lesson: {kind}", kind=kind.label), f"lesson={kind.name}"),
            self._button(say("Puzzles"), f"puzzle={kind.theme}"),
        ]

    def _offer_buttons(self, review: Review) -> None:
        at, you = self._at, self._cast.you
        lines = review.key_mistakes(you)
        # Backwards: the last is the simplest to understand, and the one that settled the game.
        following = max([count for count in lines if count < at] or lines or [at])
        label = say("Another mistake") if at in lines else say("Key mistake")
        key = (label, lambda: self._go_to(following)) if following != at else None
        # One's own mistake is tried again, and the opponent's is there to be punished.
        start = review.games[at - 1 if at in review.mistakes(you) else at]
        if not (start.turn and start.is_for_two):
            route = f"better={token_for(review.games[following])}"
            self.study.offer(key and self._button(say("Find a better line"), route), key)
            return
        route = with_options(f"try={token_for(start)}", you=you, level=self._level)
        fork = review.fork(at)
        why = self._button(say("See why"), why_route(fork.played, fork.best, you)) if fork else None
        self.study.offer(why, self._button(say("Try again from here"), route), extra=key)

    def _open_share(self) -> None:
        if self._review:
            self._share.open(self._review.game, self._review.games[self._at])


def _heading(review: Review, count: int, cast: Cast) -> str:
    game = review.games[count]
    if game.outcome:
        return cast.game_result(game.outcome)
    if count == 0:
        if game.opener == cast.you:
            return say("You open")
        return say("{pen} opens", pen=cast[game.opener])
    stroke = game.strokes[-1]
    return joined(
        cast.drew(stroke.pen, line_name(game.board, stroke.line)), label_of(review, count)
    )
